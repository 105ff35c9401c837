// How a user's own game is joined to the page that plays it.
import { stat } from "node:fs/promises";
import { createRequire } from "node:module";
import { basename, dirname, extname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { BuildOptions, Message, Plugin } from "esbuild";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const ENTRY = "<page>";

/** Gives a game this very copy of the libraries, so that it needs none installed and always matches its page. */
const libraries: Plugin = {
  name: "libraries",
  setup(build) {
    const { name, exports } = createRequire(import.meta.url)("../../package.json");
    const names = Object.keys(exports).flatMap((path) => (exports[path].types ? name + path.slice(1) : []));
    build.onResolve({ filter: new RegExp(`^${name}(/|$)`) }, ({ path, kind }) =>
      names.includes(path)
        ? build.resolve(exports[path.replace(name, ".")].default.replace("/dist", ""), { kind, resolveDir: ROOT })
        : { errors: [{ text: `There is no library "${path}". There are ${names.join(", ")}.` }] },
    );
  },
};

/** What to call a game until it has loaded: its file's name or, if that says nothing, its folder's. */
export function nameOf(file: string): string {
  const name = basename(file, extname(file));
  return (/^(game|index|main)$/i.test(name) && basename(dirname(resolve(file)))) || name;
}

/** Options for esbuild that make one classic script of the game in `file`. */
export async function bundling(file: string): Promise<BuildOptions & { write: false }> {
  const found = await stat(file).catch(() => undefined);
  if (!found?.isFile()) throw new Error(`Cannot read ${file}: ${found ? "it is a folder" : "there is no such file"}.`);
  if (!/\.[cm]?[jt]sx?$/.test(file)) throw new Error(`${file} is not a TypeScript or JavaScript file.`);
  const path = JSON.stringify(resolve(file));
  const contents = `
    import "./standalone/fault.js";
    import { runOwnGame } from "./standalone/own.js";
    import * as source from ${path};
    import game from ${path};
    runOwnGame({ ...source, default: game });`;
  return {
    stdin: { contents, resolveDir: ROOT, sourcefile: ENTRY },
    plugins: [libraries],
    bundle: true,
    format: "iife",
    target: "es2022",
    write: false,
    logLevel: "silent",
    // A misspelt name after `import * as` would otherwise fail only when it was reached.
    logOverride: { "import-is-undefined": "error" },
  };
}

export const exportsNoGame = (file: string): string => `${file} must export its game: add "export default game;".`;

/** Rewords a complaint about our entry, which the user never wrote, as one about their file. */
export function inUsersTerms(message: Message, file: string): Message {
  if (!message.location?.file.endsWith(ENTRY)) return message;
  const text = message.text.includes('import "default"') ? exportsNoGame(file) : message.text;
  return { ...message, text, location: null, notes: [] };
}
