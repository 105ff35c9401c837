import { encode } from "fast-png";
import type { Picture } from "../core/index.ts";

/** A picture as a PNG file, with each pixel drawn `across` wide and `down` high. */
export function pngOf(picture: Picture, across: number, down: number): Uint8Array {
  const width = picture.width * across;
  const height = picture.height * down;
  const pixels = Uint32Array.from({ length: width * height }, (_, at) => {
    const [x, y] = [Math.floor((at % width) / across), Math.floor(at / width / down)];
    return picture.pixels[y * picture.width + x];
  });
  return encode({ width, height, data: new Uint8Array(pixels.buffer) }, { zlib: { level: 9 } });
}
