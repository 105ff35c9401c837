// The files that a program has saved, as they are kept between visits.
import { isRecord, isWhole, type SaveFormat } from "../core/save.ts";
import type { Filing } from "./machine.ts";
import { type BbcFile, textOf } from "./media/medium.ts";

/** A file that a program has written. It survives JSON. */
export interface SavedFile extends Omit<BbcFile, "bytes"> {
  /** A character for each byte, or `null` if the program has deleted the file. */
  readonly contents: string | null;
}

const isSameFile = (first: Omit<BbcFile, "bytes">, second: Omit<BbcFile, "bytes">): boolean =>
  first.drive === second.drive &&
  (first.directory + first.name).toUpperCase() === (second.directory + second.name).toUpperCase();

const isSavedFile = (file: unknown): file is SavedFile =>
  isRecord(file) &&
  [file.name, file.directory, file.contents ?? ""].every((text) => typeof text === "string") &&
  file.contents !== undefined &&
  [file.drive, file.load, file.exec].every((number) => isWhole(number, 0, 0xffff));

export const SAVED_FILES: SaveFormat<SavedFile[], SavedFile> = {
  version: 1,
  fresh: () => [],
  parse: (data) => (Array.isArray(data) && data.every(isSavedFile) ? data : undefined),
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
    files[old < 0 ? files.length : old] = { ...file, bytes, isDeleted: contents === null };
  }
}
