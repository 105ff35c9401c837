// Graph's images and Graph3's pictures, byte for byte, so that a game's own data files can be drawn.
import { readPixel, widthOf, writePixel } from "./cga.ts";
import { getPixel } from "./graph.ts";
import type { Pc } from "./pc.ts";

type PixelAt = (x: number, row: number) => number;

const wordAt = (bytes: Uint8Array, index: number): number => bytes[2 * index] | (bytes[2 * index + 1] << 8);

/** A header of 16-bit words, then rows packed like the screen. */
function pack(header: number[], bits: number, width: number, height: number, pixelAt: PixelAt): Uint8Array {
  const rowBytes = (width * bits + 7) >> 3;
  const bytes = new Uint8Array(2 * header.length + rowBytes * height);
  bytes.set(header.flatMap((word) => [word & 255, word >> 8]));
  for (let row = 0; row < height; row++) {
    for (let x = 0, bit = 0; x < width; x++, bit += bits) {
      bytes[2 * header.length + row * rowBytes + (bit >> 3)] |= pixelAt(x, row) << (8 - bits - (bit & 7));
    }
  }
  return bytes;
}

function unpack(bytes: Uint8Array, start: number, bits: number, width: number, x: number, row: number): number {
  const byte = bytes[start + row * ((width * bits + 7) >> 3) + ((x * bits) >> 3)];
  return (byte >> (8 - bits - ((x * bits) & 7))) & ((1 << bits) - 1);
}

/** What Borland's routine asks for, which is more than `getImage` fills. */
export const imageSize = (pc: Pc, x1: number, y1: number, x2: number, y2: number): number =>
  6 + (Math.abs(y2 - y1) + 1) * pc.cga.bitsPerPixel * ((Math.abs(x2 - x1) + 8) >> 3);

/** Width - 1 and height - 1, then the rows from the top. */
export function getImage(pc: Pc, x1: number, y1: number, x2: number, y2: number): Uint8Array {
  const [left, top, across, down] = [Math.min(x1, x2), Math.min(y1, y2), Math.abs(x2 - x1), Math.abs(y2 - y1)];
  return pack([across, down], pc.cga.bitsPerPixel, across + 1, down + 1, (x, row) => getPixel(pc, left + x, top + row));
}

/**
 * The operators are 0 copy, 1 XOR, 2 OR, 3 AND and 4 copy inverted. The viewport moves an image but does not clip it,
 * and one that crosses the screen's left, right or top is not drawn at all.
 */
export function putImage({ cga, graph }: Pc, x: number, y: number, image: Uint8Array, operator: number): void {
  const [left, top] = [x + graph.viewport.left, y + graph.viewport.top];
  const [width, height] = [wordAt(image, 0) + 1, wordAt(image, 1) + 1];
  if (left < 0 || top < 0 || left + width > widthOf(cga)) return;
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const ink = unpack(image, 4, cga.bitsPerPixel, width, column, row);
      const under = readPixel(cga, left + column, top + row);
      writePixel(cga, left + column, top + row, [ink, ink ^ under, ink | under, ink & under, ~ink][operator]);
    }
  }
}

/** Bits per pixel, width and height, then the rows from the bottom. */
export function getPic({ cga }: Pc, x1: number, y1: number, x2: number, y2: number): Uint8Array {
  const [left, bottom] = [Math.min(x1, x2), Math.max(y1, y2)];
  const header = [cga.bitsPerPixel, Math.abs(x2 - x1) + 1, Math.abs(y2 - y1) + 1];
  return pack(header, header[0], header[1], header[2], (x, row) => readPixel(cga, left + x, bottom - row));
}

/** A 320 x 200 picture from rows of text, top first, parted by white space: "." is 0, "+" 1, "o" 2 and "#" 3. */
export function parsePic(text: string): Uint8Array {
  const rows = text.trim().split(/\s+/).reverse();
  const width = rows[0].length;
  const odd = rows.find((row) => row.length !== width || /[^.+o#]/.test(row));
  if (odd) throw new Error(`The row "${odd}" should be ${width} of the characters . + o #`);
  return pack([2, width, rows.length], 2, width, rows.length, (x, row) => ".+o#".indexOf(rows[row][x]));
}

export const picWidth = (pic: Uint8Array): number => wordAt(pic, 1);
export const picHeight = (pic: Uint8Array): number => wordAt(pic, 2);

/** Opaque, with its bottom-left corner at (x, y). As in Graph3, what passes one side comes in at the other. */
export function putPic({ cga }: Pc, pic: Uint8Array, x: number, y: number, sides: "wrap" | "clip" = "wrap"): void {
  const [bits, width, screenWidth] = [wordAt(pic, 0), picWidth(pic), widthOf(cga)];
  for (let row = picHeight(pic); row--; ) {
    for (let column = 0; column < width; column++) {
      // In memory, the row that follows on is the next but one.
      const laps = sides === "wrap" ? Math.floor((x + column) / screenWidth) : 0;
      writePixel(cga, x + column - laps * screenWidth, y - row + 2 * laps, unpack(pic, 6, bits, width, column, row));
    }
  }
}
