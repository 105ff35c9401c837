// A second Harry, in a pale colour that the machine does not have. He goes on a copy of the picture, because the
// game's painters redraw only what they know to have changed.
import { createPicture, type Picture, rgb, type View } from "../../../core/index.ts";
import type { GhostStep } from "../../../core/replay/race.ts";
import { readLevelPictures } from "../content/pictures.ts";
import type { Bitmap } from "../edition.ts";
import type { Harry } from "../rules/harry.ts";
import type { EggState, Scene } from "../state.ts";

const WIDTH = 160;
const HEIGHT = 256;
const SHOWN_IN: readonly Scene["name"][] = ["play", "dying", "bonus"];

/** The player's Harry, the eggs and the duck stay in front. */
const IN_FRONT = rgb(255, 255, 0);
const HALF_OF_EACH_GUN = 0x7f_7f7f;
const PALE = rgb(112, 116, 128);

type Rows = readonly [top: number, bottom: number];

/** `x` and `y` are the machine's, and may be fractions. Gives the rows that he covers. */
function drawFaintly({ width, height, pixels }: Picture, bitmap: Bitmap, x: number, y: number): Rows {
  const across = width / WIDTH;
  const down = height / HEIGHT;
  const left = Math.round(x * across);
  const top = Math.round((HEIGHT - 1 - y) * down);
  const rows: Rows = [Math.max(0, top), Math.min(height, top + bitmap.length * down)];
  for (let line = rows[0]; line < rows[1]; line++) {
    const row = bitmap[Math.floor((line - top) / down)];
    for (let column = Math.max(0, left); column < Math.min(width, left + row.length * across); column++) {
      const at = line * width + column;
      const isHis = row[Math.floor((column - left) / across)] === "#";
      if (isHis && pixels[at] !== IN_FRONT) pixels[at] = ((pixels[at] >>> 1) & HALF_OF_EACH_GUN) + PALE;
    }
  }
  return rows;
}

export function createGhostPainter() {
  const { harry } = readLevelPictures();
  let original: Picture | undefined;
  let copy: Picture;
  /** Those that the copy must take afresh, whatever else has changed. */
  let stale: Rows;

  function paint(frame: Picture, { scene }: EggState, view: View, ghost?: GhostStep<Harry>): Picture {
    const { width, height, aspect, pixels } = frame;
    if (original !== frame) {
      original = frame;
      copy = createPicture(width, height, aspect);
      stale = [0, height];
    }
    const changed: Rows = [frame.changedTop, frame.changedBottom];
    const copied = [stale, changed].filter(([top, bottom]) => top < bottom);
    for (const [top, bottom] of copied) copy.pixels.set(pixels.subarray(top * width, bottom * width), top * width);

    stale = [height, 0];
    if (ghost && SHOWN_IN.includes(scene.name)) {
      const { from, to, progress } = ghost;
      // He glides only when the player's Harry does.
      const passed = width > WIDTH && scene.name === "play" && !view.switches.flicker ? progress : 1;
      const between = (start: number, end: number): number => start + (end - start) * passed;
      stale = drawFaintly(copy, harry[to.facing][to.frame], between(from.x, to.x), between(from.y, to.y));
    }
    copy.changedBottom = Math.max(stale[1], ...copied.map(([, bottom]) => bottom));
    copy.changedTop = Math.min(copy.changedBottom, stale[0], ...copied.map(([top]) => top));
    return copy;
  }

  return { paint };
}
