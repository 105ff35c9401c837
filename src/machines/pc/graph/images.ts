// Graph's images and Graph3's pictures, byte for byte, so that a game's own data files can be drawn.
import { COSTS, chargeFor } from "../costs.ts";
import { type CgaPc, surfaceOf } from "../pc.ts";
import { heightOf, readPixel, widthOf, writePixel } from "../surface.ts";
import { AND_PUT, NOT_PUT, OR_PUT, XOR_PUT } from "./constants.ts";
import { pixelAt } from "./state.ts";

type PixelAt = (x: number, row: number) => number;

const wordAt = (bytes: Uint8Array, index: number): number => bytes[2 * index] | (bytes[2 * index + 1] << 8);

/** A header of 16-bit words, then rows packed like the screen. */
function pack(header: number[], bits: number, width: number, height: number, colourAt: PixelAt): Uint8Array {
  const rowBytes = (width * bits + 7) >> 3;
  const bytes = new Uint8Array(2 * header.length + rowBytes * height);
  bytes.set(header.flatMap((word) => [word & 255, word >> 8]));
  for (let row = 0; row < height; row++) {
    for (let x = 0, bit = 0; x < width; x++, bit += bits) {
      bytes[2 * header.length + row * rowBytes + (bit >> 3)] |= colourAt(x, row) << (8 - bits - (bit & 7));
    }
  }
  return bytes;
}

function unpack(bytes: Uint8Array, start: number, bits: number, width: number, x: number, row: number): number {
  const byte = bytes[start + row * ((width * bits + 7) >> 3) + ((x * bits) >> 3)];
  return (byte >> (8 - bits - ((x * bits) & 7))) & ((1 << bits) - 1);
}

/** With 16 colours, each row of an image is four rows of one bit, the top bit's first. */
const PLANES = 4;

/** What Borland's routine asks for, which is more than `getImage` fills, or 0 from 64 KiB. */
export function imageSize(pc: CgaPc, x1: number, y1: number, x2: number, y2: number): number {
  const { bitsPerPixel } = surfaceOf(pc);
  const width = Math.abs(x2 - x1) + 1;
  const size = 6 + (Math.abs(y2 - y1) + 1) * (bitsPerPixel === 8 ? width : bitsPerPixel * ((width + 7) >> 3));
  return size > 0xffff ? 0 : size;
}

/** Width - 1 and height - 1, then the rows from the top. It is cut a pixel past the size of the screen. */
export function getImage(pc: CgaPc, x1: number, y1: number, x2: number, y2: number): Uint8Array {
  const surface = surfaceOf(pc);
  const { bitsPerPixel } = surface;
  const left = Math.min(x1, x2);
  const top = Math.min(y1, y2);
  const header = [Math.min(Math.abs(x2 - x1), widthOf(surface)), Math.min(Math.abs(y2 - y1), heightOf(surface))];
  const [width, height] = header.map((last) => last + 1);
  chargeFor(pc, COSTS.gotPixel, width * height);
  if (bitsPerPixel !== PLANES)
    return pack(header, bitsPerPixel, width, height, (x, y) => pixelAt(pc, left + x, top + y));
  return pack(
    header,
    1,
    width,
    PLANES * height,
    (x, row) => (pixelAt(pc, left + x, top + (row >> 2)) >> (~row & 3)) & 1,
  );
}

function unpackPlanes(image: Uint8Array, width: number, x: number, row: number): number {
  const rowBytes = (width + 7) >> 3;
  let colour = 0;
  for (let plane = 0, at = 4 + PLANES * row * rowBytes + (x >> 3); plane < PLANES; plane++, at += rowBytes) {
    colour = (colour << 1) | ((image[at] >> (~x & 7)) & 1);
  }
  return colour;
}

function combine(ink: number, under: number, operator: number): number {
  if (operator === XOR_PUT) return ink ^ under;
  if (operator === OR_PUT) return ink | under;
  if (operator === AND_PUT) return ink & under;
  return operator === NOT_PUT ? ~ink : ink;
}

/** The viewport moves an image but does not clip it. One that crosses the screen's left, right or top is not drawn. */
export function putImage(pc: CgaPc, x: number, y: number, image: Uint8Array, operator: number): void {
  const surface = surfaceOf(pc);
  const bits = surface.bitsPerPixel;
  const left = x + pc.graph.viewport.left;
  const top = y + pc.graph.viewport.top;
  const width = wordAt(image, 0) + 1;
  const height = Math.min(wordAt(image, 1) + 1, heightOf(surface) - top);
  if (left < 0 || top < 0 || height < 0 || left + width > widthOf(surface)) return;
  chargeFor(pc, COSTS.putPixel, width * height);
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const ink =
        bits === PLANES ? unpackPlanes(image, width, column, row) : unpack(image, 4, bits, width, column, row);
      const under = operator && readPixel(surface, left + column, top + row);
      writePixel(surface, left + column, top + row, combine(ink, under, operator));
    }
  }
}

/** Bits per pixel, width and height, then the rows from the bottom. */
export function getPic({ cga }: CgaPc, x1: number, y1: number, x2: number, y2: number): Uint8Array {
  const left = Math.min(x1, x2);
  const bottom = Math.max(y1, y2);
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
export function putPic(pc: CgaPc, pic: Uint8Array, x: number, y: number, sides: "wrap" | "clip" = "wrap"): void {
  const { cga } = pc;
  const bits = wordAt(pic, 0);
  const width = picWidth(pic);
  const screenWidth = widthOf(cga);
  const table = pc.graph3?.colourTable;
  chargeFor(pc, COSTS.putPixel, width * picHeight(pic));
  for (let row = picHeight(pic); row--; ) {
    for (let column = 0; column < width; column++) {
      // In memory, the row that follows on is the next but one.
      const laps = sides === "wrap" ? Math.floor((x + column) / screenWidth) : 0;
      const colour = unpack(pic, 6, bits, width, column, row);
      writePixel(cga, x + column - laps * screenWidth, y - row + 2 * laps, table ? table[colour] : colour);
    }
  }
}
