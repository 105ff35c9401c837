import type { ChipMaker } from "../../core/index.ts";
import { createSn76489 } from "../../machines/bbc/sound/sn76489.ts";
import { createSpeaker } from "../../machines/pc/speaker.ts";
import { createBeeper } from "../../machines/spectrum/beeper.ts";

/** The chips in the library's worklet, by the names that they have there. */
export const MACHINE_CHIPS: Readonly<Record<string, ChipMaker>> = {
  bbc: createSn76489,
  pc: createSpeaker,
  spectrum: createBeeper,
};
