// Sound nodes that play through the library's own worklet.
import type { ChipMaker } from "../../core/index.ts";
import { chipNodeFrom } from "./chip-node.ts";
import { MACHINE_CHIPS } from "./machine-chips.ts";
import type { SoundNode } from "./sound-node.ts";
import { WORKLET_ADDRESS } from "./worklet-address.ts";

/** A chip that is not the library's needs `ownWorklet`, a module that registers it, to reach the audio thread. */
export function createSoundNode(context: AudioContext, makeChip: ChipMaker, ownWorklet?: string): Promise<SoundNode> {
  const name = Object.keys(MACHINE_CHIPS).find((known) => MACHINE_CHIPS[known] === makeChip);
  return chipNodeFrom(name ? WORKLET_ADDRESS : ownWorklet, name)(context, makeChip);
}
