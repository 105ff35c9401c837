// What can be told of a game from its sound chip alone.
import type { SoundWrite } from "../../core/index.ts";
import { createSn76489 } from "../../machines/bbc/sound/sn76489.ts";
import { createSpeaker, SPEAKER_DIVISOR } from "../../machines/pc/speaker.ts";
import { createBeeper, silence } from "../../machines/spectrum/beeper.ts";

const ATTENUATORS = [4, 5, 6, 7];

/** Writes that silence one of the libraries' chips. There are none for any other. */
export function silenceOf(chip: unknown): SoundWrite[] {
  if (chip === createSn76489) return ATTENUATORS.map((register) => ({ ms: 0, register, value: 15 }));
  if (chip === createSpeaker) return [{ ms: 0, register: SPEAKER_DIVISOR, value: 0 }];
  return chip === createBeeper ? [silence(0)] : [];
}

export function machineOf(chip: unknown): "bbc" | "spectrum" | "pc" {
  if (chip === createSpeaker) return "pc";
  return chip === createBeeper ? "spectrum" : "bbc";
}
