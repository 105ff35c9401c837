import { createPc, getDotColor, getMaxX, setGraphMode } from "../../src/machines/pc/index.ts";

export function inMode(mode = 2) {
  const pc = createPc();
  setGraphMode(pc, mode);
  return pc;
}

/** Every pixel that is not background, as [x, y], row by row. */
export function lit(pc) {
  const pixels = [];
  for (let y = 0; y < 200; y++) for (let x = 0; x <= getMaxX(pc); x++) if (getDotColor(pc, x, y)) pixels.push([x, y]);
  return pixels;
}

export function drawn(draw, mode = 2) {
  const pc = inMode(mode);
  draw(pc);
  return lit(pc);
}

/** Left, top, right and bottom. */
export function bounds(pixels) {
  const [xs, ys] = [0, 1].map((axis) => pixels.map((pixel) => pixel[axis]));
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

export const row = (pc, y, from, count) =>
  Array.from({ length: count }, (_, x) => getDotColor(pc, from + x, y)).join("");

/** For each row from the top to the centre, the distances of its pixels to the right of (100, 100). */
export const quadrant = (pixels) =>
  Array.from({ length: 101 - bounds(pixels)[1] }, (_, at) =>
    pixels.filter(([x, y]) => x >= 100 && y === bounds(pixels)[1] + at).map(([x]) => x - 100),
  );
