import { build } from "esbuild";
import { minify } from "terser";

/** Bundles an entry and all that it uses into the smallest classic script that we can make of it. */
export async function minifiedScript(entry: string): Promise<string> {
  const bundled = await build({ entryPoints: [entry], bundle: true, format: "esm", minifySyntax: true, write: false });
  const { code = "" } = await minify(bundled.outputFiles[0].text, {
    module: true,
    ecma: 2020,
    compress: { passes: 3, pure_getters: true, unsafe_arrows: true, unsafe_methods: true, lhs_constants: false },
  });
  return code;
}
