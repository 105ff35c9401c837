// Explosions are drawn ring by ring. The rings miss a few pixels, which stay behind as solid specks.
import { type CgaPc, draw, graph3Circle, round } from "../../../machines/pc/index.ts";
import type { Explosion } from "../rules/flight/state.ts";
import { FIRE, METAL } from "./sprites.ts";

type Disc = readonly [dx: number, dy: number, colour: number];

export const DISCS: Readonly<Record<Explosion["shape"], readonly Disc[]>> = {
  crater: [],
  blast: [
    [0, 0, FIRE],
    [5, 4, METAL],
    [5, -4, FIRE],
  ],
  crash: [
    [0, 0, FIRE],
    [5, 3, METAL],
    [-5, -3, METAL],
    [6, -3, FIRE],
    [-8, 2, FIRE],
    [-2, 8, FIRE],
    [8, -3, FIRE],
    [0, -8, FIRE],
  ],
};

export function drawRing(pc: CgaPc, { shape, x, y }: Explosion, ring: number, burning: boolean): void {
  for (const [dx, dy, colour] of DISCS[shape])
    graph3Circle(pc, round(x) + dx, round(y) + dy, ring, burning ? colour : 0);
}

/** What an explosion leaves once its fire is out. */
export function drawScar(pc: CgaPc, explosion: Explosion): void {
  const { shape, x, y, cleared } = explosion;
  for (let ring = 1; ring <= cleared; ring++) drawRing(pc, explosion, ring, false);
  if (shape !== "crater") return;
  for (let dy = -cleared; dy <= cleared; dy++) {
    const half = Math.floor(Math.sqrt(cleared * (cleared + 0.5) - dy * dy));
    draw(pc, round(x) - half, round(y) + dy, round(x) + half, round(y) + dy, 0);
  }
}
