import {
  attribute,
  BITMAP_BYTES,
  BLACK,
  BRIGHT,
  clear,
  createScreen,
  SCREEN_BYTES,
  type Screen,
  WHITE,
} from "../../../../machines/spectrum/index.ts";
import { sample } from "../sample.ts";

export type Layer = "whole" | "pixels" | "ink" | "paper";

/** A screen of which so many bytes have come from tape, and the same with its pixels or attributes blanked. */
export function layersOf(picture: Screen, loaded: number): Record<Layer, Screen> {
  const whole = createScreen();
  clear(whole, attribute(BLACK, WHITE));
  whole.memory.set(picture.memory.subarray(0, loaded));
  const [pixels, ink, paper] = [0, 1, 2].map(() => structuredClone(whole));
  pixels.memory.fill(attribute(BLACK, WHITE, BRIGHT), BITMAP_BYTES);
  ink.memory.fill(255, 0, BITMAP_BYTES);
  paper.memory.fill(0, 0, BITMAP_BYTES);
  return { whole, pixels, ink, paper };
}

export const layersSample = (loaded: number): string =>
  sample({ spectrum: "attribute, BITMAP_BYTES, BLACK, BRIGHT, createDisplay, decodeScr, WHITE" }, [
    "/** `file` is the .scr file. Gives the whole picture, its pixels, its inks and its papers. */",
    "export function show(file: Uint8Array) {",
    "  const whole = decodeScr(file);",
    ...(loaded < SCREEN_BYTES
      ? [`  whole.memory.fill(0, ${loaded}).fill(attribute(BLACK, WHITE), ${Math.max(loaded, BITMAP_BYTES)});`]
      : []),
    "  const [pixels, ink, paper] = [0, 1, 2].map(() => structuredClone(whole));",
    "  pixels.memory.fill(attribute(BLACK, WHITE, BRIGHT), BITMAP_BYTES);",
    "  ink.memory.fill(255, 0, BITMAP_BYTES);",
    "  paper.memory.fill(0, 0, BITMAP_BYTES);",
    "  return [whole, pixels, ink, paper].map((screen) => createDisplay()(screen, 0));",
    "}",
  ]);
