// Reads the layouts, pictures and tune out of a player's own copy of the BBC Micro game. Each is found by its
// structure, because a compilation may rename the program, move it, pad it or join a loader to it.
import type { Bitmap, Edition, Pictures } from "./edition.ts";
import { COLUMNS, type Layout, ROWS } from "./rules/grid.ts";

const LAYOUT_COUNT = 8;
const EGGS = 12;
const HENS = 5;
const MOST_GRAIN = 16;

/** The picture table's 54 entries, as runs of [count, width, height]. */
const PICTURE_RUNS =
  "4,8,8 1,16,4 7,8,16 2,8,18 4,16,24 2,24,48 5,8,20 1,8,22 4,16,20 10,8,7 1,24,9 2,32,9 1,40,9 1,48,9 1,40,9 1,8,3 7,16,30";

/** From the table's first entry to its first bitmap. */
const BITMAPS_OFFSET = 252;

/** The tune comes just before the first envelope. */
const FIRST_ENVELOPE = [1, 1, 0, 0, 0, 0, 0, 0, 126, 206, 0, 0, 100, 0];
const TUNE_NOTES = 16;

type Reader<Part> = (bytes: Uint8Array, at: number) => Part | undefined;

const wordAt = (bytes: Uint8Array, at: number): number => bytes[at] | (bytes[at + 1] << 8);

/** Reads one record, and says where it ends. */
function readLayout(bytes: Uint8Array, start: number): { layout: Layout; end: number } | undefined {
  let at = start;
  const take = (count: number, size: number): number[][] =>
    Array.from({ length: count }, () => Array.from({ length: size }, () => bytes[at++]));

  const [[platformCount, ladderCount, liftCount, grainCount, henCount]] = take(1, 5);
  if (!platformCount || !ladderCount || liftCount > 1 || !grainCount || grainCount > MOST_GRAIN || henCount > HENS) {
    return undefined;
  }
  const platforms = take(platformCount, 3).map(([row, left, right]) => [left, row, right, row]);
  const ladders = take(ladderCount, 3).map(([column, bottom, top]) => [column, bottom, column, top]);
  const [lift = null] = take(liftCount, 1).flat();
  const [eggs, grain, hens] = [EGGS, grainCount, HENS].map((count) => take(count, 2).map((cell) => [...cell, ...cell]));

  const fits = ([left, bottom, right, top]: number[]): boolean =>
    left <= right && right < COLUMNS && bottom <= top && top < ROWS;
  if (![platforms, ladders, eggs, grain, hens].flat().every(fits) || (lift ?? 0) >= COLUMNS) return undefined;

  const cells = Array.from({ length: ROWS }, () => Array<string>(COLUMNS).fill("."));
  for (const [kind, boxes] of [platforms, ladders, eggs, grain].entries()) {
    for (const [left, bottom, right, top] of boxes) {
      for (const row of cells.slice(bottom, top + 1)) {
        for (let column = left; column <= right; column++) {
          row[column] = boxes === ladders && "=#".includes(row[column]) ? "#" : "=Hog"[kind];
        }
      }
    }
  }
  const rows = cells.map((row) => row.join("")).reverse();
  return { layout: { rows, hens: hens.map(([column, row]) => [column, row]), henCount, lift }, end: at };
}

/** Eight addresses, followed at once by the records that they point at, end to end. */
const readLayouts: Reader<Layout[]> = (bytes, table) => {
  const layouts: Layout[] = [];
  const first = table + 2 * LAYOUT_COUNT;
  const offsetOf = (number: number): number => first + wordAt(bytes, table + 2 * number) - wordAt(bytes, table);
  // This saves reading a record at nearly every offset of a large file.
  for (let number = 1; number < LAYOUT_COUNT; number++) if (offsetOf(number) <= offsetOf(number - 1)) return undefined;

  for (let at = first; layouts.length < LAYOUT_COUNT; ) {
    const record = at === offsetOf(layouts.length) && readLayout(bytes, at);
    if (!record) return undefined;
    layouts.push(record.layout);
    at = record.end;
  }
  return layouts;
};

function namePictures(bitmaps: Bitmap[]): Pictures {
  const take = (count: number): Bitmap[] => bitmaps.splice(0, count);
  const [platform, ladder, egg, grain, lift] = take(5);
  return {
    ...{ platform, ladder, egg, grain, lift },
    harry: { right: take(3), left: take(3), back: take(3) },
    duck: { right: take(2), left: take(2) },
    cage: take(2),
    henWalking: { right: take(2), left: take(2) },
    henClimbing: take(2),
    henFeeding: { right: take(2), left: take(2) },
    digits: take(10),
    labels: take(6),
    life: take(1)[0],
    titleLetters: take(7),
  };
}

function pictureReader(): Reader<Pictures> {
  const sizes = PICTURE_RUNS.split(" ").flatMap((run) => {
    const [count, width, height] = run.split(",").map(Number);
    return Array.from({ length: count }, () => [width, height]);
  });

  return (bytes, table) => {
    const bitmaps: Bitmap[] = [];
    let offset = 0;
    for (const [width, height] of sizes) {
      const entry = table + 4 * bitmaps.length;
      const follows = wordAt(bytes, entry + 2) === wordAt(bytes, table + 2) + offset;
      if (bytes[entry] !== width || bytes[entry + 1] !== height || !follows) return undefined;
      const first = table + BITMAPS_OFFSET + offset;
      const dot = (at: number): string => (bytes[first + (at >> 3)] & (0x80 >> (at & 7)) ? "#" : ".");
      bitmaps.push(
        Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => dot(y * width + x)).join("")),
      );
      offset += (width * height) / 8;
    }
    return table + BITMAPS_OFFSET + offset <= bytes.length ? namePictures(bitmaps) : undefined;
  };
}

const readTune: Reader<Edition["tune"]> = (bytes, at) => {
  const envelope = at + 1 + 2 * TUNE_NOTES;
  if (bytes[at] !== TUNE_NOTES || FIRST_ENVELOPE.some((byte, index) => bytes[envelope + index] !== byte))
    return undefined;
  return Array.from({ length: TUNE_NOTES }, (_, note) => [bytes[at + 1 + 2 * note], bytes[at + 2 + 2 * note]]);
};

function search<Part>(candidates: readonly Uint8Array[], read: Reader<Part>): Part | undefined {
  for (const bytes of candidates) {
    for (let at = 0; at < bytes.length; at++) {
      const part = read(bytes, at);
      if (part) return part;
    }
  }
  return undefined;
}

/** The original's edition, if these files (and last, the raw image) hold it. A copy with new levels is found too. */
export function findEdition(candidates: readonly Uint8Array[]): Edition | undefined {
  const pictures = search(candidates, pictureReader());
  const tune = pictures && search(candidates, readTune);
  const layouts = tune && search(candidates, readLayouts);
  return pictures && tune && layouts && { id: "egg-original", layouts, pictures, tune };
}
