// What work costs in virtual time. The figures are fitted to timings of Turbo Pascal 7.0 at three speeds of processor,
// but for the last three, which are estimates.
import type { CgaPc } from "./pc.ts";

/** A faster processor shortens the instructions, but not the wait for the card's ports. */
export type Cost = readonly [instructions: number, busMicroseconds: number];

export const COSTS = {
  setColour: [36, 0],
  setFill: [346, 0],
  pixel: [132, 6.1],
  line: [221, 9.5],
  linePixel: [12.5, 0.456],
  fillRow: [62, 3.4],
  filledPixel: [0.07, 0],
  curve: [1070, 10],
  curveRadius: [677, 3.75],
  ellipseRow: [275, 11],
  sectorRadius: [5400, 70],
  floodPixel: [9.7, 0.3],
  gotPixel: [7.8, 0.09],
  putPixel: [15.5, 0.53],
  bitmapCharacter: [1183, 50],
  strokeCharacter: [8303, 280],
  write: [165, 6],
  character: [19, 0],
  scrolledCell: [1, 0.2],
  port: [1, 1],
  service: [60, 0],
} as const satisfies Record<string, Cost>;

/** Spends the time that the processor would take over so many instructions. */
export function charge(pc: CgaPc, instructions: number): void {
  if (pc.speed) pc.spentMs += instructions / pc.speed;
}

export function chargeFor(pc: CgaPc, cost: Cost, times = 1): void {
  if (pc.callsLeft && !--pc.callsLeft) throw new Error("This loop never waits. Is a yield* missing?");
  if (pc.speed && pc.speed < Infinity) pc.spentMs += times * (cost[0] / pc.speed + cost[1] / 1000);
}
