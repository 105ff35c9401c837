// The files that a program has saved, as they are kept between visits.
import type { SaveFormat } from "../../core/save.ts";
import { fields, listOf, parserOf, text, whole } from "../../core/schema.ts";
import { textOf } from "../host-files.ts";
import type { BbcFile } from "./media/medium.ts";
import type { Filing } from "./os/filing.ts";

/** A file that a program has written. It survives JSON. */
export interface SavedFile extends Pick<BbcFile, "name" | "directory" | "drive" | "load" | "exec"> {
  /** A character for each byte, or `null` if the program has deleted the file. */
  readonly contents: string | null;
}

const isSameFile = (first: Omit<BbcFile, "bytes">, second: Omit<BbcFile, "bytes">): boolean =>
  first.drive === second.drive &&
  (first.directory + first.name).toUpperCase() === (second.directory + second.name).toUpperCase();

const WORD = whole(0, 0xffff);

const SAVED_FILE = fields<Omit<SavedFile, "isDeleted">>({
  name: text(),
  directory: text(),
  drive: WORD,
  load: WORD,
  exec: WORD,
  contents: (data) => (data === null ? null : text()(data)),
});

export const SAVED_FILES: SaveFormat<SavedFile[], SavedFile> = {
  version: 1,
  fresh: () => [],
  parse: parserOf(listOf(SAVED_FILE)),
  record(saved, file) {
    const old = saved.findIndex((other) => isSameFile(other, file));
    saved[old < 0 ? saved.length : old] = file;
  },
};

/** The files that have changed since this was last asked. */
export const takeSavedFiles = ({ changed, files }: Filing): SavedFile[] =>
  changed.splice(0).map((place) => {
    const { name, directory, drive, load, exec, bytes, isDeleted } = files[place];
    return { name, directory, drive, load, exec, contents: isDeleted ? null : textOf(bytes) };
  });

/** Puts saved files in the place of those with their names. */
export function restoreFiles({ files }: Filing, saved: readonly SavedFile[]): void {
  for (const { contents, ...file } of saved) {
    const old = files.findIndex((other) => isSameFile(other, file));
    const bytes = Uint8Array.from(contents ?? "", (character) => character.charCodeAt(0));
    // A program that writes sectors expects to find them where they were.
    const start = files[old]?.bytes.length === bytes.length ? files[old].start : undefined;
    files[old < 0 ? files.length : old] = { ...file, bytes, start, isDeleted: contents === null };
  }
}
