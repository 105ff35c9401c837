// A disc as sectors. The files are kept whole, so a sector is made from them when it is asked for.
import { joinBytes } from "../../../core/join-bytes.ts";
import {
  CYCLE,
  type Entry,
  entriesIn,
  MOST_FILES,
  MOST_SECTORS,
  OPTIONS,
  SECTOR,
  sectorsFor,
  writeEntries,
} from "../media/catalogue.ts";
import { filesOf } from "../media/disc.ts";
import type { BbcFile, Sectors } from "../media/medium.ts";
import { changeFile, filesOn, noteChange } from "./files.ts";
import type { Filing } from "./filing.ts";

const CATALOGUE_SECTORS = 2;
const EIGHTY_TRACKS = [3, 0x20];

/** Loose files have no sectors of their own, so each time they are asked for, a blank disc is made up round them. */
function sideOf({ sectors }: Filing, drive: number): Sectors {
  const side = sectors?.[drive] ?? {};
  if (sectors) sectors[drive] = side;
  if (!(1 in side)) {
    const second = new Uint8Array(SECTOR);
    second.set(EIGHTY_TRACKS, OPTIONS - SECTOR);
    side[1] = second;
  }
  return side;
}

function spareSector(side: Sectors, number: number): Uint8Array {
  const sector = side[number] ?? 0;
  return typeof sector === "number" ? new Uint8Array(SECTOR).fill(sector) : sector.slice();
}

const endOf = ({ start = 0, bytes }: BbcFile): number => start + sectorsFor(bytes.length);

/** A file that has no place yet is given the first gap that will hold it. */
function placeFiles(files: readonly BbcFile[]): void {
  for (const file of files.filter(({ start }) => start === undefined)) {
    const placed = files.filter(({ start }) => start !== undefined);
    const size = sectorsFor(file.bytes.length);
    const isFree = (start: number): boolean =>
      placed.every((other) => start >= endOf(other) || start + size <= (other.start ?? 0));
    file.start = Math.min(
      ...[CATALOGUE_SECTORS, ...placed.map(endOf)].filter((start) => start >= CATALOGUE_SECTORS && isFree(start)),
    );
  }
}

const entryOf = ({ bytes, start = 0, ...file }: BbcFile): Entry => ({ ...file, start, length: bytes.length });

const summary = (entries: readonly Entry[]): string =>
  entries
    .map(({ directory, name, load, exec, start, length, isLocked }) =>
      [directory, name, load, exec, start, length, !isLocked].join(),
    )
    .sort()
    .join();

/** Both sectors of a side's catalogue. It is as the image had it until the files no longer agree. */
export function catalogueOf(filing: Filing, drive: number): Uint8Array {
  const side = sideOf(filing, drive);
  const catalogue = joinBytes([spareSector(side, 0), spareSector(side, 1)]);
  const files = filesOn(filing, drive);
  placeFiles(files);
  const entries = files.map(entryOf).sort((first, second) => second.start - first.start);
  if (entries.length <= MOST_FILES && summary(entries) !== summary(entriesIn(catalogue))) {
    writeEntries(catalogue, entries);
    // It counts in decimal.
    catalogue[CYCLE] = Number.parseInt(`${(Number.parseInt(catalogue[CYCLE].toString(16), 10) + 1) % 100}`, 16);
    keepCatalogue(filing, drive, catalogue);
  }
  return catalogue;
}

export function keepCatalogue(filing: Filing, drive: number, catalogue: Uint8Array): void {
  Object.assign(sideOf(filing, drive), { 0: catalogue.slice(0, SECTOR), 1: catalogue.slice(SECTOR) });
}

/** The part of a file that is in a sector. */
const partIn = ({ start = 0, bytes }: BbcFile, sector: number): Uint8Array =>
  bytes.subarray(sector < start ? bytes.length : (sector - start) * SECTOR).subarray(0, SECTOR);

function sectorAsItIs(filing: Filing, drive: number, number: number): Uint8Array {
  const sector = spareSector(sideOf(filing, drive), number);
  for (const file of filesOn(filing, drive)) sector.set(partIn(file, number));
  return sector;
}

export function readSector(filing: Filing, drive: number, number: number): Uint8Array {
  const catalogue = catalogueOf(filing, drive);
  return number < CATALOGUE_SECTORS
    ? catalogue.slice(number * SECTOR, (number + 1) * SECTOR)
    : sectorAsItIs(filing, drive, number);
}

/** The files become those that a new catalogue lists. */
function replaceCatalogue(filing: Filing, drive: number, catalogue: Uint8Array): void {
  const image = joinBytes(Array.from({ length: MOST_SECTORS }, (_, number) => sectorAsItIs(filing, drive, number)));
  const wanted = new Map(entriesIn(catalogue).map((entry) => [summary([entry]), entry]));
  for (const file of filesOn(filing, drive)) {
    if (wanted.delete(summary([entryOf(file)]))) continue;
    for (let number = file.start ?? 0; number < endOf(file); number++) {
      sideOf(filing, drive)[number] = image.slice(number * SECTOR, (number + 1) * SECTOR);
    }
    changeFile(filing, file, { isDeleted: true });
  }
  for (const file of filesOf(image, [...wanted.values()], drive)) noteChange(filing, filing.files.push(file) - 1);
  keepCatalogue(filing, drive, catalogue);
}

export function writeSector(filing: Filing, drive: number, number: number, bytes: Uint8Array): void {
  const catalogue = catalogueOf(filing, drive);
  if (number < CATALOGUE_SECTORS) {
    catalogue.set(bytes, number * SECTOR);
    replaceCatalogue(filing, drive, catalogue);
    return;
  }
  sideOf(filing, drive)[number] = bytes.slice();
  for (const file of filesOn(filing, drive)) {
    const part = partIn(file, number);
    part.set(bytes.subarray(0, part.length));
    if (part.length) noteChange(filing, filing.files.indexOf(file));
  }
}
