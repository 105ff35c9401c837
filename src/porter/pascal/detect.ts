// Telling Pascal from a BBC Micro's files, without loading either porter.
import { unpack } from "../archive.ts";
import type { HostFile } from "../host-files.ts";

/** macOS adds a twin of each file, with the same ending and none of its content. */
export const isPascalName = (name: string): boolean => /\.pas$/i.test(name) && !/(^|[\\/])\._/.test(name);

/** True if there is a .PAS among them, and no BBC disc or tape. */
export const namesPascal = (names: readonly string[]): boolean =>
  names.some(isPascalName) && !names.some((name) => /\.(ssd|dsd|uef|pas\.inf)$/i.test(name));

/** Beside source, an archive is only an old copy or a data file. */
export const unpackProject = (given: readonly HostFile[]): readonly HostFile[] =>
  given.some(({ name }) => isPascalName(name)) ? given : unpack(given);

export const holdsPascal = (given: readonly HostFile[]): boolean =>
  namesPascal(unpackProject(given).map(({ name }) => name));
