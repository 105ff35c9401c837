// Whole files, on discs and tapes alike.
import { BbcError } from "../../../machines/bbc/index.ts";
import { characterIn, STRING_CHARACTER } from "../../../machines/bbc/os/oscli.ts";
import { textOf } from "../../host-files.ts";
import type { Tape } from "../chips/cassette.ts";
import type { Processor } from "../cpu/processor.ts";
import { RAM_END } from "../machine.ts";
import { MOST_FILES, sectorsFor } from "../media/catalogue.ts";
import type { BbcFile } from "../media/medium.ts";
import type { Filing } from "./filing.ts";

export type Path = Pick<BbcFile, "name" | "directory" | "drive">;

const LONGEST_NAME = 7;
/** Of an 80-track side, less its catalogue. */
const FILE_SECTORS = 798;

/** The text that ends at the next carriage return. */
export function lineAt(memory: Uint8Array, address: number): string {
  const line = memory.subarray(address, address + 256);
  return textOf(line.subarray(0, line.indexOf(13) >>> 0));
}

/** The first word of some text, without its quotes, and the rest. */
export function firstWord(text: string): [word: string, rest: string] {
  const [, quoted, bare, rest] = /^ *(?:"([^"]*)"?|([^ ]*)) *(.*)/s.exec(text) as string[];
  return [quoted ?? bare, rest];
}

/** Names on tape may have control codes, typed as "|M" is. The disc filing system ignores the top bit of each character. */
export function parseName(filing: Filing, typed: string, within: Omit<Path, "name"> = filing): Path {
  const [word] = firstWord(typed);
  if (filing.tape) {
    const name = String.fromCharCode(...[...word.matchAll(STRING_CHARACTER)].map(characterIn));
    return { name, directory: "$", drive: 0 };
  }
  const plain = word.replace(/[\x80-\xff]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) & 127));
  const [, drive, directory, name] = /^ *(?::(\d)\.)?(?:(.)\.)?(.*?) *$/s.exec(plain) as string[];
  if (Number(drive) > 3) throw new BbcError(205, "Bad drive");
  return { name, directory: directory ?? within.directory, drive: Number(drive ?? within.drive) };
}

const isCalled = (file: BbcFile, { name, directory, drive }: Path): boolean =>
  !file.isDeleted &&
  file.drive === drive &&
  (file.directory + file.name).toUpperCase() === (directory + name).toUpperCase();

/** A tape is searched forwards, and then from its start as if wound back. What the program has saved comes first. */
function searchTape(files: readonly BbcFile[], { position }: Tape, path: Path): number {
  const saved = files.findIndex((file) => !file.lastBlock && isCalled(file, path));
  if (saved >= 0) return saved;
  const ahead = files.findIndex(
    (file) => (file.lastBlock?.end ?? 0) > position && (!path.name || isCalled(file, path)),
  );
  return ahead < 0 ? files.findIndex((file) => isCalled(file, path)) : ahead;
}

/** A file's place in `files`, or -1. */
export function findFile(filing: Filing, typed: string, within?: Omit<Path, "name">): number {
  const path = parseName(filing, typed, within);
  return filing.tape
    ? searchTape(filing.files, filing.tape, path)
    : filing.files.findIndex((file) => isCalled(file, path));
}

/** "#" stands for any character, and "*" for the rest of a name. */
export function filesMatching(filing: Filing, typed: string): BbcFile[] {
  const { name, directory, drive } = parseName(filing, typed);
  const fits = (pattern: string, text: string): boolean =>
    [...pattern.replace(/\*.*/s, "#".repeat(LONGEST_NAME)).padEnd(LONGEST_NAME)].every(
      (letter, at) => letter === "#" || letter.toUpperCase() === (text[at] ?? " ").toUpperCase(),
    );
  const files = filesOn(filing, drive).filter((file) => fits(directory, file.directory) && fits(name, file.name));
  if (!files.length) throw notFound();
  return files;
}

export const filesOn = ({ files }: Filing, drive: number): BbcFile[] =>
  files.filter((file) => !file.isDeleted && file.drive === drive);

export const notFound = (): BbcError => new BbcError(214, "Not found");

export function fileNamed(filing: Filing, typed: string): BbcFile {
  const file = filing.files[findFile(filing, typed)];
  if (!file) throw notFound();
  return file;
}

export function loadFile({ bytes }: Pick<BbcFile, "bytes">, address: number, processor: Processor): void {
  for (let at = 0; at < bytes.length && address + at < RAM_END; at++) processor.write(address + at, bytes[at]);
}

export function noteChange({ changed }: Filing, place: number): void {
  if (!changed.includes(place)) changed.push(place);
}

export function changeFile(filing: Filing, file: BbcFile, changes: Partial<BbcFile>): void {
  const place = filing.files.indexOf(file);
  filing.files[place] = { ...file, ...changes };
  noteChange(filing, place);
}

export function refuseIfLocked({ isLocked }: BbcFile): void {
  if (isLocked) throw new BbcError(195, "Locked");
}

export function deleteFile(filing: Filing, file: BbcFile): void {
  refuseIfLocked(file);
  changeFile(filing, file, { isDeleted: true });
}

/** Gaps are closed as they are needed. Some images claim fewer sectors than they use, so none is taken to be small. */
export function refuseIfFull(filing: Filing, drive: number, length: number, replaced?: BbcFile): void {
  const others = filesOn(filing, drive).filter((file) => file !== replaced);
  const used = others.reduce((sum, { bytes }) => sum + sectorsFor(bytes.length), sectorsFor(length));
  if ((filing.sectors ? used : sectorsFor(length)) > FILE_SECTORS) throw new BbcError(198, "Disc full");
}

/** Returns the file's place in `files`. */
export function saveFile(filing: Filing, typed: string, bytes: Uint8Array, load: number, exec: number): number {
  const { files, tape } = filing;
  const path = parseName(filing, typed);
  if (!tape && !/^[^.:#*]{1,7}$/.test(path.name)) throw new BbcError(204, "Bad name");
  const old = files.findIndex((file) => !file.lastBlock && isCalled(file, path));
  if (old >= 0) refuseIfLocked(files[old]);
  else if (filing.sectors && filesOn(filing, path.drive).length === MOST_FILES) throw new BbcError(190, "Cat full");
  refuseIfFull(filing, path.drive, bytes.length, files[old]);
  const free =
    old < 0 ? files.findIndex((file) => file.isDeleted && isCalled({ ...file, isDeleted: false }, path)) : old;
  const place = free < 0 ? files.length : free;
  const start = old >= 0 && bytes.length <= files[old].bytes.length ? files[old].start : undefined;
  files[place] = { ...path, load, exec, bytes, start };
  noteChange(filing, place);
  return place;
}
