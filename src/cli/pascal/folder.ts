// A Pascal project on the host's disk. Nothing outside its folder is read, and nothing inside until it is needed.
import { type Dirent, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { type HostFile, LARGEST_IMAGE } from "../../porter/host-files.ts";

/** A program may lie in a folder with the whole of a disk below it. The nearest files are the ones that are seen. */
const MOST_ENTRIES = 20_000;

function entriesIn(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).sort((one, other) => (one.name < other.name ? -1 : 1));
  } catch {
    return []; // If the program wants a file from there, the compiler will say so.
  }
}

function leadsToFileWithin(folder: string, link: string): boolean {
  try {
    return realpathSync(link).startsWith(join(realpathSync(folder), sep)) && statSync(link).isFile();
  } catch {
    return false; // It leads nowhere.
  }
}

/** The paths within a folder of all its files, but for hidden ones and for links that lead out of it. */
export function listFiles(folder: string): string[] {
  const names: string[] = [];
  const folders = [""];
  for (const inner of folders) {
    if (names.length + folders.length > MOST_ENTRIES) break;
    for (const entry of entriesIn(join(folder, inner))) {
      const name = inner + entry.name;
      if (entry.name.startsWith(".") || entry.name === "node_modules") continue;
      if (entry.isDirectory()) folders.push(`${name}/`);
      else if (entry.isFile() || (entry.isSymbolicLink() && leadsToFileWithin(folder, join(folder, name)))) {
        names.push(name);
      }
    }
  }
  return names;
}

/** Throws an error for the user. `room` is what is left of the limit. */
export function readWithinLimit(path: string, room = LARGEST_IMAGE): Uint8Array {
  try {
    const details = statSync(path);
    if (!details.isFile()) throw new Error(`${path} is not a file.`);
    if (details.size > room) throw new Error(`${path} is over the limit of 16 MiB for an image or a project.`);
    return new Uint8Array(readFileSync(path));
  } catch (error) {
    const { syscall, code } = error as NodeJS.ErrnoException;
    throw syscall ? new Error(`Cannot read ${path}: ${code === "ENOENT" ? "there is no such file" : code}.`) : error;
  }
}

export interface Watched {
  readonly files: readonly HostFile[];
  /** Those whose bytes have been looked at so far. */
  readonly used: readonly HostFile[];
}

/** Files whose bytes are fetched when they are first looked at, and count against the limit only then. */
export function onDemand(names: readonly string[], read: (name: string, room: number) => Uint8Array): Watched {
  const used: HostFile[] = [];
  let room = LARGEST_IMAGE;
  const files = names.map((name) => {
    let bytes: Uint8Array | undefined;
    return {
      name,
      get bytes() {
        if (!bytes) {
          bytes = read(name, room);
          room -= bytes.length;
          used.push({ name, bytes });
        }
        return bytes;
      },
    };
  });
  return { files, used };
}
