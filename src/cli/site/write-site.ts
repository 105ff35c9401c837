// Writes a site into a folder that may hold other things. A record there says which files are this command's own.
import { lstatSync, mkdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { listOf, mapOf, parserOf, text } from "../../core/schema.ts";
import { writeWhole } from "../write-file.ts";
import { checksumOf, type SiteFiles } from "./offline.ts";

const RECORD = ".bedroom-arcade-site.json";

/** Each path's checksums. While a site is being replaced, a file may have the old one or the new. */
type Written = Record<string, string[]>;

function readRecord(folder: string): Written {
  const path = join(folder, RECORD);
  if (!lstatSync(path, { throwIfNoEntry: false })) return {};
  const written = parserOf((json) => mapOf(listOf(text()))(JSON.parse(`${json}`)))(readFileSync(path));
  const staysInside = (file: string): boolean => !file.split(/[/\\]/).includes("..");
  if (written && Object.keys(written).every(staysInside)) return written;
  throw new Error(`${path} is damaged, so it is not known which files may be replaced. Choose an empty folder.`);
}

/** Gives `undefined` where there is nothing, and "" for a folder or a link. */
function checksumAt(path: string): string | undefined {
  const found = lstatSync(path, { throwIfNoEntry: false });
  return found && (found.isFile() ? checksumOf(readFileSync(path)) : "");
}

function checkFolder(path: string): void {
  if (dirname(path) !== path) checkFolder(dirname(path));
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory() === false) {
    throw new Error(`Cannot write into ${path}: it is a file.`);
  }
}

/** Refuses, before it writes anything, if a file would be lost that it did not write, or that has been edited since. */
export function writeSite(folder: string, site: SiteFiles): void {
  for (const parent of new Set([...site.keys()].map((file) => dirname(join(folder, file))))) checkFolder(parent);
  const before = readRecord(folder);
  const isOurs = (file: string): boolean => before[file]?.includes(checksumAt(join(folder, file)) ?? "") ?? false;
  const after: Written = {};
  const meanwhile = { ...before };

  for (const [file, contents] of site) {
    const found = checksumAt(join(folder, file));
    after[file] = [checksumOf(contents)];
    meanwhile[file] = [...(before[file] ?? []), ...after[file]];
    if (found === undefined || meanwhile[file].includes(found)) continue;
    const why = before[file] ? "has been changed since this command wrote it" : "was not written by this command";
    throw new Error(`${join(folder, file)} ${why}. Move it away, or choose another folder.`);
  }

  function write(file: string, contents: Uint8Array | string): void {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeWhole(join(folder, file), contents);
  }

  write(RECORD, JSON.stringify(meanwhile));
  for (const [file, contents] of site) write(file, contents);
  for (const file of Object.keys(before)) if (!site.has(file) && isOurs(file)) rmSync(join(folder, file));
  write(RECORD, `${JSON.stringify(after, null, 2)}\n`);
}
