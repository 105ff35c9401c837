import { BLACK, CYAN, GREEN, MAGENTA, YELLOW } from "../../../machines/bbc/index.ts";
import type { Bitmap } from "../edition.ts";

// Logical colours. Pictures are drawn by exclusive-or, and the palette makes that look like layers.
export const EGG_INK = 1;
export const LADDER_INK = 2;
export const PLATFORM_INK = 3;
export const HARRY_INK = 4;
export const HEN_INK = 8;

/** The palette, which puts Harry in front of the hens, and the hens in front of the scenery. */
export const colourOf = (ink: number): number =>
  ink & HARRY_INK ? YELLOW : ink & HEN_INK ? CYAN : [BLACK, YELLOW, MAGENTA, GREEN][ink];

/** A picture at a place: its top left pixel, with y upwards. */
export interface Stamp {
  readonly bitmap: Bitmap;
  readonly x: number;
  readonly y: number;
  readonly ink: number;
}

export const stamp = (bitmap: Bitmap, x: number, y: number, ink: number): Stamp => ({ bitmap, x, y, ink });

export const isSameStamp = (a?: Stamp, b?: Stamp): boolean =>
  a?.bitmap === b?.bitmap && a?.x === b?.x && a?.y === b?.y && a?.ink === b?.ink;

/** In layers, so that a change in one leaves the others as they were. */
export type Layers = readonly (readonly Stamp[])[];

/** Exclusive-or lets a picture be erased by drawing it again, so only the ones that differ are touched. */
export function restamp(toggle: (stamp: Stamp) => void, before: Layers = [], after: Layers = []): void {
  for (let layer = 0; layer < Math.max(before.length, after.length); layer++) {
    const olds = before[layer] ?? [];
    const news = after[layer] ?? [];
    for (let at = 0; at < Math.max(olds.length, news.length); at++) {
      if (isSameStamp(olds[at], news[at])) continue;
      if (olds[at]) toggle(olds[at]);
      if (news[at]) toggle(news[at]);
    }
  }
}
