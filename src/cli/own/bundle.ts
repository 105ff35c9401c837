// Joins a user's own game to the libraries, and to the code that plays it.
import { realpath, stat } from "node:fs/promises";
import { createRequire } from "node:module";
import { basename, dirname, extname, resolve } from "node:path";
import { type BuildFailure, build, type Message, type Plugin } from "esbuild";
import { CODE_ROOT, pageBundling } from "../bundle.ts";
import { CompileError, type Mistake } from "./mistake.ts";

const ENTRY = "<page>";

/** Gives a game this very copy of the libraries, so that it needs none installed and always matches its page. */
const libraries: Plugin = {
  name: "libraries",
  setup(build) {
    const { name, exports } = createRequire(import.meta.url)("../../../package.json");
    const names = Object.keys(exports).flatMap((path) => (exports[path].types ? name + path.slice(1) : []));
    build.onResolve({ filter: new RegExp(`^${name}(/|$)`) }, ({ path, kind }) =>
      names.includes(path)
        ? build.resolve(exports[path.replace(name, ".")].default.replace("/dist", ""), { kind, resolveDir: CODE_ROOT })
        : { errors: [{ text: `There is no library "${path}". There are ${names.join(", ")}.` }] },
    );
  },
};

/** What to call a game until it has loaded: its file's name or, if that says nothing, its folder's. */
export function nameOf(file: string): string {
  const name = basename(file, extname(file));
  return (/^(game|index|main)$/i.test(name) && basename(dirname(resolve(file)))) || name;
}

/** What will run the script. Each is a function in standalone/own/entries.ts. */
export type Runner = "page" | "arcade" | "command";

/** One classic script, not yet minified. Paths are from the working folder. */
export interface Bundle {
  readonly code: string;
  readonly sourceMap: string;
  readonly inputs: readonly string[];
  readonly warnings: readonly Mistake[];
}

export const isOwnGame = (file: string): boolean => /\.[cm]?[jt]sx?$/i.test(file);

const exportsNoGame = (file: string): string => `${file} must export its game: add "export default game;".`;

/** A complaint about our entry, which the user never wrote, is reworded as one about their file. */
function mistakeOf({ location, text }: Message, file: string): Mistake {
  if (location && !location.file.endsWith(ENTRY)) return { text, location };
  return { text: text.includes('import "default"') ? exportsNoGame(file) : text };
}

function entryOf(file: string, runner: Runner): string {
  const path = JSON.stringify(resolve(file));
  return `
    import "./standalone/own/fault-notice.js";
    import "./standalone/own/loop-watch.js";
    import { ${runner} as run } from "./standalone/own/entries.js";
    import * as source from ${path};
    import game from ${path};
    run({ ...source, default: game });`;
}

export async function bundleOwnGame(file: string, runner: Runner): Promise<Bundle> {
  const found = await stat(file).catch(() => undefined);
  if (!found?.isFile()) throw new Error(`Cannot read ${file}: ${found ? "it is a folder" : "there is no such file"}.`);
  if (!isOwnGame(file)) throw new Error(`${file} is not a TypeScript or JavaScript file.`);
  const { outputFiles, metafile, warnings } = await build({
    ...pageBundling(entryOf(file, runner), ENTRY),
    absWorkingDir: process.cwd(),
    // Nothing is written, but the source map's paths start from here.
    outfile: "game.js",
    sourcemap: "external",
    metafile: true,
    plugins: [libraries],
    // A program may read the names of its own functions and classes.
    keepNames: true,
    logLevel: "silent",
    // A misspelt name after `import * as` would otherwise fail only when it was reached.
    logOverride: { "import-is-undefined": "error" },
    allowOverwrite: true,
  }).catch(({ errors, message }: BuildFailure) => {
    throw errors ? new CompileError(errors.map((error) => mistakeOf(error, file))) : new Error(message);
  });
  // A file with neither imports nor exports is no kind of module, and the bundler takes any name from it.
  const real = await realpath(file);
  const [, source] = Object.entries(metafile.inputs).find(([input]) => resolve(input) === real) ?? [];
  if (source && !source.format) throw new Error(exportsNoGame(file));
  const [sourceMap, code] = outputFiles.map(({ text }) => text);
  const inputs = Object.keys(metafile.inputs).filter((input) => !input.endsWith(ENTRY));
  return { code, sourceMap, inputs, warnings: warnings.map((warning) => mistakeOf(warning, file)) };
}
