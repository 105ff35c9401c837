import { build } from "esbuild";
import { minified, shortNames, withoutConst } from "../src/packer/minify.ts";

/** Bundles an entry and all that it uses into the smallest classic script that we can make of it. */
export async function minifiedScript(entry: string): Promise<string> {
  const bundled = await build({ entryPoints: [entry], bundle: true, format: "esm", minifySyntax: true, write: false });
  const script = minified(bundled.outputFiles[0].text, {
    module: true,
    ecma: 2020,
    mangle: shortNames(),
    compress: { passes: 3, pure_getters: true, unsafe_arrows: true, unsafe_methods: true, lhs_constants: false },
  });
  return withoutConst(script);
}
