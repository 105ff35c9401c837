import { readFile, stat } from "node:fs/promises";

/** A text file that the user has named. `tooLarge` is what to say of one with more than `mostBytes`. */
export async function readText(file: string, mostBytes: number, tooLarge: string): Promise<string> {
  const found = await stat(file).catch(() => undefined);
  if (!found?.isFile()) throw new Error(`There is no file "${file}".`);
  if (found.size > mostBytes) throw new Error(tooLarge);
  return readFile(file, "utf8");
}
