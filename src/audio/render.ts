import type { ChipMaker, SoundWrite } from "../core/sound.ts";
import { createSynthesiser } from "./synthesiser.ts";

/** The first `ms` of what a chip plays for these writes, as samples from -1 to 1. */
export function renderSound(
  makeChip: ChipMaker,
  writes: readonly SoundWrite[],
  ms: number,
  sampleRate = 48_000,
): Float32Array {
  const synthesiser = createSynthesiser(makeChip(), sampleRate);
  const samples = new Float32Array(Math.round((ms * sampleRate) / 1000));
  synthesiser.schedule(0, writes);
  synthesiser.render(samples);
  return samples;
}
