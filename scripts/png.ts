import { writeFileSync } from "node:fs";
import { encode } from "fast-png";
import type { Picture } from "../src/core/index.ts";

/** Saves a picture with each pixel drawn `across` wide and `down` high. */
export function savePng(file: string, picture: Picture, across: number, down: number): void {
  const width = picture.width * across;
  const height = picture.height * down;
  const pixels = Uint32Array.from({ length: width * height }, (_, at) => {
    const [x, y] = [Math.floor((at % width) / across), Math.floor(at / width / down)];
    return picture.pixels[y * picture.width + x];
  });
  writeFileSync(file, encode({ width, height, data: new Uint8Array(pixels.buffer) }, { zlib: { level: 9 } }));
}
