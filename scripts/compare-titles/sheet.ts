// Pictures side by side: for each title, jsbeeb's checkpoints above the porter's.
import { encode } from "fast-png";
import { systemFont } from "../../src/machines/bbc/font.ts";
import { HEIGHT, type Recording, WIDTH } from "./recording.ts";
import { STAGES } from "./titles.ts";

export interface Pair {
  readonly caption: string;
  readonly ours: Recording;
  readonly theirs?: Recording;
}

const GAP = 2;
const CAPTION_LINES = 12;
const GREY = 80;

/** A PNG file, with each picture `shrink` times smaller. */
export function sheetOf(pairs: readonly Pair[], shrink: number): Uint8Array {
  const across = WIDTH / shrink + GAP;
  const down = HEIGHT / shrink + GAP;
  const width = STAGES.length * across;
  const height = pairs.length * (CAPTION_LINES + 2 * down);
  const data = new Uint8Array(3 * width * height).fill(GREY);
  const font = systemFont();

  function drawPicture(picture: Uint8Array, left: number, top: number): void {
    const at = (x: number, y: number): number =>
      3 * ((top + Math.floor(y / shrink)) * width + left + Math.floor(x / shrink));
    for (let y = 0; y < HEIGHT; y += shrink) data.fill(0, at(0, y), at(WIDTH, y));
    for (const [place, colour] of picture.entries()) {
      const to = at(place % WIDTH, Math.floor(place / WIDTH));
      for (let gun = 0; gun < 3; gun++) data[to + gun] += ((colour >> gun) & 1) * Math.floor(255 / shrink ** 2);
    }
  }

  function drawCaption(caption: string, top: number): void {
    for (let x = 0; x < Math.min(width, 8 * caption.length); x++) {
      for (let y = 0; y < 8; y++) {
        const at = 3 * ((top + y) * width + x);
        if (font[8 * caption.charCodeAt(x >> 3) + y] & (0x80 >> (x & 7))) data.fill(255, at, at + 3);
      }
    }
  }

  for (const [row, { caption, ours, theirs }] of pairs.entries()) {
    const top = row * (CAPTION_LINES + 2 * down);
    drawCaption(caption, top + GAP);
    for (const [side, run] of [theirs, ours].entries()) {
      for (const [stage, { picture }] of run?.checkpoints.entries() ?? []) {
        drawPicture(picture, stage * across, top + CAPTION_LINES + side * down);
      }
    }
  }
  return encode({ width, height, data, channels: 3 }, { zlib: { level: 1 } });
}
