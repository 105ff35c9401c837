// The virtual disk: the program's data files, under whatever it has written. It never touches the host's.
import { isRecord, type SaveFormat } from "../../../core/save.ts";
import { toCodePage, withLineEnds } from "../encoding.ts";
import { baseName, findPath, folderOf, tidyPath } from "../paths.ts";
import type { Machine } from "./machine.ts";
import type { WrittenFiles } from "./state.ts";
import { charactersOf } from "./values.ts";

/** What a program may write, in all. */
export const DISK_BYTES = 2 * 1024 * 1024;
const MOST_FILES = 512;

/** A file has been written or, with `null`, erased. */
export interface FileWrite {
  readonly path: string;
  readonly contents: string | null;
}

export const WRITTEN_FILES: SaveFormat<WrittenFiles, FileWrite> = {
  version: 1,
  fresh: () => ({}),
  parse: (data) =>
    isRecord(data) && Object.values(data).every((contents) => contents === null || typeof contents === "string")
      ? (data as WrittenFiles)
      : undefined,
  record(saved, { path, contents }) {
    saved[path] = contents;
  },
};

export function createDisk({ program, cpu, state: { disk } }: Machine) {
  const given = new Map<string, string>();
  const givenAsText = new Map<string, string>();

  function cached(cache: Map<string, string>, path: string, make: () => string): string {
    if (!cache.has(path)) cache.set(path, make());
    return cache.get(path) ?? "";
  }

  const paths = (): string[] =>
    Object.keys({ ...program.files, ...disk.written }).filter((path) => disk.written[path] !== null);

  const read = (path: string): string =>
    path in disk.written
      ? (disk.written[path] ?? "")
      : cached(given, path, () => charactersOf(program.files[path] ?? new Uint8Array()));

  const usedBytes = (): number =>
    Object.values(disk.written).reduce((sum, contents) => sum + (contents?.length ?? 0), 0);

  /** Gives false if the disk is full. */
  function write(path: string, contents: string | null): boolean {
    const growth = (contents?.length ?? 0) - (disk.written[path]?.length ?? 0);
    if (growth > 0 && usedBytes() + growth > DISK_BYTES) return false;
    if (contents !== null && !(path in disk.written) && Object.keys(disk.written).length >= MOST_FILES) return false;
    disk.written[path] = contents;
    if (!disk.changed.includes(path)) disk.changed.push(path);
    return true;
  }

  return {
    paths,
    read,
    usedBytes,
    /** A path from a drive or its top is one of the author's, long gone, and counts as there. */
    hasFolderFor(name: string): boolean {
      const folder = folderOf(tidyPath(name));
      const isAbsolute = /^\s*(.:|[\\/])/.test(name);
      return (
        isAbsolute ||
        !folder ||
        [...disk.folders, ...paths().map(folderOf)].some((known) => known.endsWith(baseName(folder)))
      );
    },
    pathOf: (name: string): string => tidyPath(name, disk.folder),
    find: (name: string): string | undefined => findPath(paths(), tidyPath(name, disk.folder)),
    /** A text file may have been given other line ends or another encoding since DOS. */
    readText: (path: string): string =>
      path in disk.written
        ? read(path)
        : cached(givenAsText, path, () => withLineEnds(toCodePage(read(path), program.codePage), "\r\n")),
    write,
    writeAt(path: string, position: number, block: string): boolean {
      const old = read(path);
      const isAtEnd = position === old.length;
      // Changing the middle of a file copies all of it, which must take time if a loop is not to hold the page up.
      cpu.left -= block.length + (isAtEnd ? 0 : old.length >> 4);
      if (isAtEnd) return write(path, old + block);
      return (
        position <= DISK_BYTES &&
        write(path, old.slice(0, position).padEnd(position, "\0") + block + old.slice(position + block.length))
      );
    },
  };
}

export type Disk = ReturnType<typeof createDisk>;
