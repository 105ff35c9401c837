import type { Instrument, Kit } from "../../../audio/index.ts";
import { hiss, SINE, struck } from "./instruments.ts";

const panned = (instrument: Instrument, pan: number): Instrument => instrument.map((layer) => ({ ...layer, pan }));

export const TOM: Instrument = [{ wave: SINE, level: 0.7, decay: 0.12, bend: [6, 0.04] }, hiss(900, 0.5, 0.02)];
export const WOODBLOCK: Instrument = [...struck([1, 0.45, 0.025], [2.6, 0.2, 0.012]), hiss(2000, 0.3, 0.004)];
export const CYMBAL: Instrument = [-0.7, 0.7].map((pan) => hiss(6500 + pan * 1000, 0.4, 0.5, { pan }));
const ANVIL: Instrument = struck([1, 0.2, 0.12], [1.51, 0.16, 0.09], [2.74, 0.14, 0.07], [4.13, 0.08, 0.04]);

export const KIT: Kit = [
  ["k", [{ wave: SINE, level: 1.1, decay: 0.075, bend: [22, 0.018] }, hiss(2200, 0.35, 0.005)], 33],
  ["s", [{ wave: SINE, level: 0.45, decay: 0.04, bend: [5, 0.015] }, hiss(3000, 1.7, 0.06, { band: 0.6 })], 54],
  ["b", [hiss(3200, 1.2, 0.07, { attack: 0.012, band: 0.7, pan: -0.2 })]], // Brush.
  ["r", panned(WOODBLOCK, -0.2), 69], // Rim.
  ["h", [hiss(9000, 0.9, 0.02, { band: 1.6, pan: 0.45 })]], // Hi-hat.
  ["o", [hiss(8500, 0.65, 0.1, { band: 1.6, pan: 0.45 })]], // Open hi-hat.
  ["z", [hiss(6000, 1.1, 0.03, { attack: 0.014, band: 2, pan: -0.55 })]], // Shaker.
  ["j", [6200, 8300].map((hertz, side) => hiss(hertz, 2.2, 0.08, { attack: 0.008, band: 18, pan: side - 0.5 }))], // Jingles.
  ["c", CYMBAL],
  ["t", panned(TOM, 0.4), 50],
  ["l", panned(TOM, -0.4), 43], // Low tom.
  ["w", panned(WOODBLOCK, 0.6), 81],
  ["v", panned(WOODBLOCK, -0.6), 74], // Low woodblock.
  ["a", panned(ANVIL, -0.5), 83],
  ["p", [hiss(4200, 0.9, 0.22, { attack: 0.08, bend: [-12, 0.15], pan: 0.6 })]], // Puff of steam.
];

/** Eight bars of drums: the first opens on a cymbal, the fourth turns round, and the last is a fill. */
export const groove = (bar: string, turn: string, fill: string): string =>
  [`c${bar}`, bar, bar, turn, bar, bar, bar, fill].join("|");
