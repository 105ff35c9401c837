// The catalogue of a side of a DFS disc: two sectors, with eight bytes of each for every file.
import { textOf } from "../../host-files.ts";
import { wordAt } from "../cpu/registers.ts";
import type { BbcFile } from "./medium.ts";

export const SECTOR = 256;
export const SECTORS_PER_TRACK = 10;
/** Ten bits of sector number reach no further. */
export const MOST_SECTORS = 1024;
export const MOST_FILES = 31;
const ENTRY = 8;

// In the second sector.
export const CYCLE = 0x104;
const ENTRY_BYTES = 0x105;
export const OPTIONS = 0x106;
const SECTOR_COUNT = 0x107;

export interface Entry extends Omit<BbcFile, "bytes" | "drive"> {
  readonly start: number;
  readonly length: number;
}

export const sectorsFor = (length: number): number => Math.ceil(length / SECTOR);

export const sectorCount = (catalogue: Uint8Array): number => ((catalogue[OPTIONS] & 3) << 8) | catalogue[SECTOR_COUNT];

export const bootOptionOf = (catalogue: Uint8Array): number => (catalogue[OPTIONS] >> 4) & 3;

export const discTitle = (catalogue: Uint8Array): string =>
  (textOf(catalogue.subarray(0, 8)) + textOf(catalogue.subarray(SECTOR, SECTOR + 4))).replaceAll("\0", " ").trimEnd();

/** Like the real filing system, this checks nothing. */
export function entriesIn(catalogue: Uint8Array): Entry[] {
  return Array.from({ length: catalogue[ENTRY_BYTES] >> 3 }, (_, number) => {
    const at = ENTRY * (number + 1);
    const label = textOf(catalogue.slice(at, at + ENTRY).map((byte) => byte & 127 || 32));
    const highBits = catalogue[SECTOR + at + 6];
    return {
      name: label.slice(0, 7).replace(/ +$/, ""),
      directory: label[7] === " " ? "$" : label[7],
      load: wordAt(catalogue, SECTOR + at),
      exec: wordAt(catalogue, SECTOR + at + 2),
      length: wordAt(catalogue, SECTOR + at + 4) | ((highBits & 0x30) << 12),
      start: ((highBits & 3) << 8) | catalogue[SECTOR + at + 7],
      isLocked: catalogue[at + 7] > 127,
    };
  });
}

export function writeEntries(catalogue: Uint8Array, entries: readonly Entry[]): void {
  catalogue[ENTRY_BYTES] = ENTRY * entries.length;
  for (const [number, { name, directory, load, exec, length, start, isLocked }] of entries.entries()) {
    const at = ENTRY * (number + 1);
    const label = Array.from(name.padEnd(7).slice(0, 7), (letter) => letter.charCodeAt(0));
    catalogue.set([...label, directory.charCodeAt(0) | (isLocked ? 128 : 0)], at);
    const highBits = (start >> 8) | ((length >> 12) & 0x30);
    catalogue.set([load, load >> 8, exec, exec >> 8, length, length >> 8, highBits, start], SECTOR + at);
  }
}
