// MODE 2's exclusive-or without the machine: for smooth motion, whose pixels are finer, and for the cabinet, which
// should load no more than it must.
import { createPicture, type Picture, rgb } from "../../../core/index.ts";
import { colourOf, type Layers, restamp, type Stamp } from "./stamp.ts";

const WIDTH = 160;
const HEIGHT = 256;

export interface FinePicture {
  /** Shows stamps, at the nearest of its own pixels. */
  show(layers: Layers): Picture;
  /** Shows one of the machine's own pictures, which must be the one that follows the last that it was given. */
  copy(coarse: Picture): Picture;
}

/** Each of the machine's pixels is `across` by `down` of its own. */
export function createFinePicture(across: number, down: number): FinePicture {
  const picture = createPicture(WIDTH * across, HEIGHT * down, 4 / 3);
  const { width, height, pixels } = picture;
  const inks = new Uint8Array(pixels.length);
  // A colour's bits are red, green and blue.
  const palette = Uint32Array.from({ length: 16 }, (_, ink) => {
    const gun = (bit: number): number => (colourOf(ink) & bit ? 255 : 0);
    return rgb(gun(1), gun(2), gun(4));
  });
  let shown: Layers | "copy" | undefined;

  function toggle({ bitmap, x, y, ink }: Stamp): void {
    const left = Math.round(x * across);
    const top = Math.round((HEIGHT - 1 - y) * down);
    const first = Math.max(0, top);
    const last = Math.min(height, top + bitmap.length * down);
    for (let line = first; line < last; line++) {
      const row = bitmap[Math.floor((line - top) / down)];
      for (let dot = row.indexOf("#"); dot >= 0; dot = row.indexOf("#", dot + 1)) {
        const from = left + dot * across;
        const end = line * width + Math.min(width, from + across);
        for (let at = line * width + Math.max(0, from); at < end; at++) {
          inks[at] ^= ink;
          pixels[at] = palette[inks[at]];
        }
      }
    }
    picture.changedTop = Math.min(picture.changedTop, first);
    picture.changedBottom = Math.max(picture.changedBottom, last);
  }

  return {
    show(layers) {
      const before = typeof shown === "object" ? shown : undefined;
      [picture.changedTop, picture.changedBottom] = before ? [height, 0] : [0, height];
      if (!before) {
        inks.fill(0);
        pixels.fill(palette[0]);
      }
      restamp(toggle, before, layers);
      shown = layers;
      picture.changedTop = Math.min(picture.changedTop, picture.changedBottom);
      return picture;
    },
    copy(coarse) {
      const [top, bottom] = shown === "copy" ? [coarse.changedTop, coarse.changedBottom] : [0, HEIGHT];
      for (let line = top * down; line < bottom * down; line++) {
        const from = Math.floor(line / down) * WIDTH;
        for (let x = 0; x < width; x++) pixels[line * width + x] = coarse.pixels[from + Math.floor(x / across)];
      }
      shown = "copy";
      return Object.assign(picture, { changedTop: Math.min(top, bottom) * down, changedBottom: bottom * down });
    },
  };
}
