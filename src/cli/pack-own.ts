import { readFile, realpath } from "node:fs/promises";
import { resolve } from "node:path";
import { type BuildFailure, build, type Message, type Metafile } from "esbuild";
import { minify } from "terser";
import { packPage } from "../packer/page.ts";
import { bundling, exportsNoGame, inUsersTerms, nameOf } from "./bundle.ts";

const asLine = ({ location, text }: Message): string =>
  location ? `${location.file}:${location.line}:${location.column + 1}: ${text}` : text;

/** The page for the game in `file`, which is to be written to `output`. */
export async function packOwn(file: string, output: string): Promise<Uint8Array> {
  const options = await bundling(file);
  const { outputFiles, metafile, warnings } = await build({ ...options, minifySyntax: true, metafile: true }).catch(
    ({ errors, message }: BuildFailure) => {
      if (!errors) throw new Error(message);
      const more = errors.length > 1 ? ` (and ${errors.length - 1} more)` : "";
      throw new Error(asLine(inUsersTerms(errors[0], file)) + more);
    },
  );
  const inputAt = async (path: string): Promise<Metafile["inputs"][string] | undefined> => {
    const real = await realpath(path).catch(() => path);
    return Object.entries(metafile.inputs).find(([input]) => resolve(input) === real)?.[1];
  };
  // A file with neither imports nor exports is no kind of module, and the bundler takes any name from it.
  const source = await inputAt(file);
  if (source && !source.format) throw new Error(exportsNoGame(file));
  if (await inputAt(output)) {
    throw new Error(`That would write over ${output}, which is part of the game. Choose another name.`);
  }
  for (const warning of warnings) console.log(`Warning: ${asLine(inUsersTerms(warning, file))}`);

  console.log(`Packing ${file}`);
  const { code = "" } = await minify(outputFiles[0].text, { ecma: 2020, compress: { passes: 2 } });
  const unpacker = await readFile(new URL("../site/parts/unpack.js", import.meta.url), "utf8");
  return packPage({ title: nameOf(file), script: code }, unpacker);
}
