// How the script of a page is bundled.
import { fileURLToPath } from "node:url";
import { type BuildOptions, build } from "esbuild";

/** The package's code: dist/ for a command, and src/ for the build. */
export const CODE_ROOT = fileURLToPath(new URL("..", import.meta.url));

/** Options for esbuild that make one classic script of `entry`, a module whose imports start from `CODE_ROOT`. */
export const pageBundling = (entry: string, sourcefile?: string): BuildOptions & { write: false } => ({
  stdin: { contents: entry, resolveDir: CODE_ROOT, sourcefile },
  bundle: true,
  format: "iife",
  target: "es2022",
  // Modules are strict, and must stay so when they are joined into a script.
  banner: { js: '"use strict";' },
  charset: "utf8",
  write: false,
});

/** It keeps its names, since a minifier puts a constant in place of its name only if the name is the longer. */
export async function bundleScript(entry: string): Promise<string> {
  const { outputFiles } = await build({ ...pageBundling(entry), minifySyntax: true });
  return outputFiles[0].text;
}
