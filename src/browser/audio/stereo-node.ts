// The stereo chip, on both threads. Its score is data, so one module serves every game.

import type { Score, StereoChip } from "../../audio/index.ts";
import { createStereoSynthesiser } from "../../audio/stereo.ts";
import { registerSynthesiser } from "./processor.ts";
import { openSoundNode, type SoundNode } from "./sound-node.ts";

const NAME = "stereo";

export function registerStereoChip(): void {
  registerSynthesiser(NAME, (sampleRate, score: Score) => createStereoSynthesiser(score, sampleRate));
}

/** A `createSoundNode` for a module, at this address, that registers the stereo chip. */
export const stereoNodeFrom =
  (worklet: string) =>
  (context: AudioContext, chip: StereoChip): Promise<SoundNode> => {
    const score = chip();
    return openSoundNode(context, { worklet, name: NAME, channels: 2, data: score }, () =>
      createStereoSynthesiser(score, context.sampleRate),
    );
  };
