// VideoNuLA, an add-on that gives each physical colour any of 4,096 shades. Recent games write to it whether it is
// fitted or not. Its scrolling and its attribute modes are not modelled.
import { rgb } from "../../../core/picture.ts";
import type { Video } from "../../../machines/bbc/video/registers.ts";
import type { Chips } from "./state.ts";

const RESET = 4;

const level = (bits: number): number => 17 * (bits & 15);

/** A write to &FE22, with the command in the high four bits. */
export function commandBoard(chips: Chips, video: Video, byte: number): void {
  if (byte >> 4 !== RESET) return;
  chips.halfColour = null;
  video.boardColours = undefined;
}

/** A write to &FE23. The first of a pair has the physical colour and its red, and the second its green and blue. */
export function writeBoardColour(chips: Chips, video: Video, byte: number): void {
  const first = chips.halfColour;
  chips.halfColour = first === null ? byte : null;
  if (first === null) return;
  // Lines that the beam has passed keep the old record.
  video.boardColours = { ...video.boardColours, [first >> 4]: rgb(level(first), level(byte >> 4), level(byte)) };
}
