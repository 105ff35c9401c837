// Disc images in Acorn's DFS format, and Watford's with its second catalogue.
import { wordAt } from "../cpu/registers.ts";
import { type BbcFile, fullName, type HostFile, type Medium, startsWith, textOf } from "./medium.ts";

const SECTOR = 256;
const TRACK = 10 * SECTOR;
const ENTRY = 8;
const WATFORD_MARK = "\xaa".repeat(8);

// In a catalogue's second sector.
const ENTRY_BYTES = 0x105;
const OPTIONS = 0x106;
const SECTOR_COUNT = 0x107;

/** Ten bits of sector number reach no further. */
const LARGEST_SIDE = 1024 * SECTOR;

interface Side {
  readonly files: BbcFile[];
  readonly cutShort: string[];
  /** The offset just past its last file. */
  readonly end: number;
}

const sectorCount = (side: Uint8Array): number => ((side[OPTIONS] & 3) << 8) | side[SECTOR_COUNT];

/** Gives `undefined` if the catalogue makes no sense. */
function readSide(side: Uint8Array, drive: number): Side | undefined {
  if (side.length < SECTOR + ENTRY || sectorCount(side) < 2) return undefined;
  const files: BbcFile[] = [];
  const cutShort: string[] = [];
  let end = 0;
  for (const base of startsWith(side, WATFORD_MARK, 2 * SECTOR) ? [0, 2 * SECTOR] : [0]) {
    const catalogue = Uint8Array.from({ length: 2 * SECTOR }, (_, at) => side[base + at]);
    if (catalogue[ENTRY_BYTES] % ENTRY) return undefined;
    for (let entry = ENTRY; entry <= catalogue[ENTRY_BYTES]; entry += ENTRY) {
      const label = textOf(catalogue.slice(entry, entry + ENTRY).map((byte) => byte & 127 || 32));
      const [load, exec, lowLength] = [0, 2, 4].map((field) => wordAt(catalogue, SECTOR + entry + field));
      const highBits = catalogue[SECTOR + entry + 6];
      const length = lowLength | ((highBits & 0x30) << 12);
      const start = (((highBits & 3) << 8) | catalogue[SECTOR + entry + 7]) * SECTOR;
      const isInside = start >= 2 * SECTOR && start + length <= sectorCount(side) * SECTOR;
      // An empty file may be only there to decorate the catalogue, with control codes for a name.
      if (length && !(isInside && /^[!-~][ -~]+$/.test(label))) return undefined;

      const bytes = new Uint8Array(length);
      bytes.set(side.subarray(start, start + length));
      const file = { name: label.slice(0, 7).trimEnd(), directory: label[7].trim() || "$", drive, load, exec, bytes };
      files.push(file);
      if (!length) continue;
      if (start + length > side.length) cutShort.push(fullName(file));
      end = Math.max(end, start + length);
    }
  }
  return { files, cutShort, end };
}

/** One side of an image whose tracks alternate between the two. */
const alternateTracks = (image: Uint8Array, side: number): Uint8Array =>
  image.subarray(0, 2 * LARGEST_SIDE).filter((_, at) => Math.floor(at / TRACK) % 2 === side);

/** Reads a disc image, or gives `undefined` if it has no catalogue. */
export function readDisc({ name, bytes }: HostFile): Medium | undefined {
  const whole = readSide(bytes, 0);
  if (!whole) return undefined;
  const hasFiles = (side?: Side): boolean => Boolean(side?.end);
  const following = [sectorCount(bytes) * SECTOR, 80 * TRACK, 40 * TRACK]
    .map((offset) => (offset >= whole.end ? readSide(bytes.subarray(offset), 2) : undefined))
    .find(hasFiles);
  const [front, back] = [0, 1].map((side) => readSide(alternateTracks(bytes, side), side * 2));

  // A second side that is blank leaves little to go by but its claim to be the same size, and then the image's name.
  const backIsTwin = back && sectorCount(bytes.subarray(TRACK)) === sectorCount(bytes);
  const alternates = hasFiles(back) || backIsTwin || (!following && /\.dsd(\.gz)?$/i.test(name));
  const sides = (alternates ? [front, back] : [whole, following]).filter((side) => side !== undefined);
  return {
    name,
    kind: "disc",
    files: sides.flatMap(({ files }) => files),
    bootOption: (bytes[OPTIONS] >> 4) & 3,
    warnings: sides.flatMap(({ cutShort }) => cutShort).map((file) => `${name} ends before its file ${file} does.`),
  };
}
