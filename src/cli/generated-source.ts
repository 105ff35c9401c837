// Source is written for the user to edit. Its last line is a checksum of the rest, which tells whether they have.
import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";

const SEAL = "// Once this file is edited, `port --source` will not write over it. Checksum: ";

export const sealed = (source: string): string =>
  `${source}${SEAL}${createHash("sha256").update(source).digest("hex").slice(0, 16)}\n`;

/** Throws unless `path` is free, or holds source that is just as a command wrote it, or is to be written again. */
export function checkUnedited(path: string, source: string): void {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found?.isFile() || !found.size) return;
  // Version control may have changed the line ends.
  const text = readFileSync(path, "utf8").replaceAll("\r\n", "\n");
  if (text === source || text === sealed(text.slice(0, text.lastIndexOf(SEAL)))) return;
  throw new Error(`That would write over ${path}, which may hold your edits. Choose another name, or delete it.`);
}
