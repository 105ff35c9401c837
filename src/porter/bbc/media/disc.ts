// Disc images in Acorn's DFS format, and Watford's with its second catalogue.
import { joinBytes } from "../../../core/join-bytes.ts";
import { type HostFile, startsWith } from "../../host-files.ts";
import {
  bootOptionOf,
  type Entry,
  entriesIn,
  MOST_SECTORS,
  SECTOR,
  SECTORS_PER_TRACK,
  sectorCount,
} from "./catalogue.ts";
import { type BbcFile, fullName, type Medium, type Sectors } from "./medium.ts";

const TRACK = SECTORS_PER_TRACK * SECTOR;
const WATFORD_MARK = /* @__PURE__ */ "\xaa".repeat(8);

/** Images stop after their last used sector, and the rest reads as zeros. */
function part(side: Uint8Array, start: number, length: number): Uint8Array {
  const bytes = new Uint8Array(length);
  bytes.set(side.subarray(start, start + length));
  return bytes;
}

const entriesOf = (side: Uint8Array): Entry[] =>
  (startsWith(side, WATFORD_MARK, 2 * SECTOR) ? [0, 2 * SECTOR] : [0]).flatMap((at) =>
    entriesIn(part(side, at, 2 * SECTOR)),
  );

/** How many of a side's files look real, and how many are not empty. Empty ones may only decorate the catalogue. */
function judge(side: Uint8Array): { real: number; all: number } {
  const entries = entriesOf(side).filter(({ length }) => length);
  const real = entries.filter(
    ({ name, directory, start, length }) =>
      /^[!-~][ -~]+$/.test(directory + name) &&
      start >= 2 &&
      start * SECTOR < side.length &&
      start * SECTOR + length <= MOST_SECTORS * SECTOR,
  );
  return { real: real.length, all: entries.length };
}

function isSurelySide(side: Uint8Array): boolean {
  const { real, all } = judge(side);
  return 2 * real > all && sectorCount(side) % SECTORS_PER_TRACK === 0;
}

function alternateTracks(image: Uint8Array, side: number): Uint8Array {
  const tracks = Array.from({ length: Math.ceil(MOST_SECTORS / SECTORS_PER_TRACK) }, (_, track) => 2 * track + side);
  return joinBytes(tracks.map((track) => image.subarray(track * TRACK, (track + 1) * TRACK)));
}

/** An .ssd never has alternating tracks, though its eleventh sector may look like a catalogue. */
function sidesOf({ name, bytes }: HostFile): Uint8Array[] {
  // A second side may follow the whole of the first.
  const second = [80, 40].find((tracks) => {
    const hasRoom = sectorCount(bytes) <= tracks * SECTORS_PER_TRACK;
    return hasRoom && isSurelySide(bytes.subarray(tracks * TRACK));
  });
  const inTurn = second ? [bytes, bytes.subarray(second * TRACK)] : [bytes];
  if (/\.ssd(\.gz)?$/i.test(name)) return inTurn;
  const alternating = [0, 1].map((side) => alternateTracks(bytes, side));
  return isSurelySide(alternating[1]) || (!second && /\.dsd(\.gz)?$/i.test(name)) ? alternating : inTurn;
}

/** The sectors that are not wholly part of a file. */
function spareSectors(side: Uint8Array, entries: readonly Entry[]): Sectors {
  const isSpare = new Uint8Array(Math.min(MOST_SECTORS, Math.ceil(side.length / SECTOR))).fill(1);
  for (const { start, length } of entries) isSpare.fill(0, Math.max(2, start), start + Math.floor(length / SECTOR));
  const sectors: Sectors = {};
  for (const [number, spare] of isSpare.entries()) {
    const bytes = spare ? part(side, number * SECTOR, SECTOR) : undefined;
    if (bytes?.some(Boolean)) sectors[number] = bytes.every((byte) => byte === bytes[0]) ? bytes[0] : bytes;
  }
  return sectors;
}

export const filesOf = (side: Uint8Array, entries: readonly Entry[], drive: number): BbcFile[] =>
  entries.map(({ length, ...entry }) => ({ ...entry, drive, bytes: part(side, entry.start * SECTOR, length) }));

/** Reads a disc image, or gives `undefined` if it has no file that looks real. */
export function readDisc(image: HostFile): Medium | undefined {
  const { name, bytes } = image;
  const sides = sidesOf(image);
  const hasFiles = /\.[sd]sd(\.gz)?$/i.test(name) ? (side: Uint8Array) => judge(side).real > 0 : isSurelySide;
  if (!sides.some(hasFiles)) return undefined;

  const files: BbcFile[] = [];
  const sectors: Record<number, Sectors> = {};
  const warnings: string[] = [];
  if (sides.length === 1 && bytes.length > 80 * TRACK && isSurelySide(alternateTracks(bytes, 1))) {
    warnings.push(`${name} looks double-sided. If it does not run, give it a name that ends in .dsd.`);
  }
  for (const [number, side] of sides.entries()) {
    const entries = hasFiles(side) ? entriesOf(side) : [];
    sectors[2 * number] = spareSectors(side, entries);
    for (const file of filesOf(side, entries, 2 * number)) {
      files.push(file);
      const isCutShort = file.bytes.length && (file.start ?? 0) * SECTOR + file.bytes.length > side.length;
      if (isCutShort) warnings.push(`${name} ends before its file ${fullName(file)} does.`);
    }
  }
  return { name, kind: "disc", files, sectors, bootOption: bootOptionOf(bytes), warnings };
}
