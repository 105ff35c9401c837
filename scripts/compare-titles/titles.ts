// The list of titles, and the keys that both machines are given.
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";

export interface Title {
  /** The image's file name, without its extension. */
  readonly name: string;
  readonly set: string;
  readonly image: string;
}

/** Keys that get most games into play. The machines are compared after each stage. */
export const STAGES = [
  "4s",
  "SPACE:100ms 2s SPACE:100ms 2s",
  "SPACE:100ms 2s SPACE:100ms 2s SPACE:100ms 2s",
  "RETURN:100ms 1s 1:100ms RETURN:100ms 1s N:100ms RETURN:100ms 1s SPACE 2s",
  "SPACE 1s SPACE 1s S:100ms 1s Y:100ms RETURN:100ms 1s f0:100ms 1s 2:100ms RETURN:100ms 2s",
  "SPACE 2s SPACE 2s RETURN 1s SPACE 1s Z:500ms X:500ms RETURN 1s",
];

/**
 * Reads a table with the columns `set`, `repo` and `path`; each image is at `folder/repo/path`. With `wanted`, keeps the
 * titles of those sets, or with any of those words in their names, in that order.
 */
export function readTitles(list: string, folder: string, wanted: readonly string[]): Title[] {
  const [heads, ...rows] = readFileSync(list, "utf8")
    .trim()
    .split(/\r\n?|\n/)
    .filter((line) => line.trim())
    .map((line) => line.split("\t").map((cell) => cell.trim()));
  const columns = ["set", "repo", "path"].map((name) => heads.findIndex((head) => head.toLowerCase() === name));
  if (columns.includes(-1))
    throw new Error(`${list} should begin with a line that names the columns set, repo and path.`);
  const titles = rows.map((row) => {
    const [set, repo, path] = columns.map((column) => row[column] ?? "");
    return { name: basename(path).replace(/\.\w+$/, ""), set, image: join(folder, repo, path) };
  });
  const matching = (word: string): Title[] =>
    titles.filter(({ set, name }) => set === word || name.toLowerCase().includes(word.toLowerCase()));
  return wanted.length ? [...new Set(wanted.flatMap(matching))] : titles;
}
