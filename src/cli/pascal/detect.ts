import { stat } from "node:fs/promises";
import { holdsPascal, namesPascal } from "../../porter/pascal/detect.ts";
import { listFiles, readWithinLimit } from "./folder.ts";

const PASCAL_FLAGS = ["speed", "encoding", "with", "args", "card"];
const BBC_FLAGS = ["first", "load", "exec", "poke", "tiny", "source", "trace"];

/** True of a .PAS file, and of a folder or a zip with one in it and no BBC disc or tape. */
export async function isPascalPath(path: string): Promise<boolean> {
  const found = await stat(path).catch(() => undefined);
  if (found?.isDirectory()) return namesPascal(listFiles(path));
  if (!found || !/\.zip$/i.test(path)) return namesPascal([path]);
  return holdsPascal([{ name: path, bytes: readWithinLimit(path) }]);
}

export function checkFlags(flags: object, isPascal: boolean): void {
  const misplaced = (isPascal ? BBC_FLAGS : PASCAL_FLAGS).find((flag) => flag in flags);
  if (misplaced) throw new Error(`--${misplaced} is only for ${isPascal ? "BBC Micro" : "Pascal"} programs.`);
}
