// An 8-bit sound chip, on both threads.
import { createSynthesiser } from "../../audio/synthesiser.ts";
import type { ChipMaker } from "../../core/index.ts";
import { registerSynthesiser } from "./processor.ts";
import { openSoundNode, type SoundNode } from "./sound-node.ts";

const ONLY_CHIP = "chip";

/** For a worklet module to call. A name is needed only where one module holds several chips. */
export function registerChip(makeChip: ChipMaker, name = ONLY_CHIP): void {
  registerSynthesiser(name, (sampleRate) => createSynthesiser(makeChip(), sampleRate));
}

/** A `createSoundNode` for the chip that the module at this address registers. */
export const chipNodeFrom =
  (worklet: string | undefined, name = ONLY_CHIP) =>
  (context: AudioContext, makeChip: ChipMaker): Promise<SoundNode> =>
    openSoundNode(context, { worklet, name, channels: 1 }, () => createSynthesiser(makeChip(), context.sampleRate));
