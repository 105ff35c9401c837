// Apart from the other nodes, so that a game with an 8-bit chip does not fetch the stereo synthesiser.
import type { StereoChip } from "../../audio/index.ts";
import type { SoundNode } from "./sound-node.ts";
import { stereoNodeFrom } from "./stereo-node.ts";
import { WORKLET_ADDRESS } from "./worklet-address.ts";

/** The `createSoundNode` of a game with a stereo chip. */
export const createStereoNode = (context: AudioContext, chip: StereoChip): Promise<SoundNode> =>
  stereoNodeFrom(WORKLET_ADDRESS)(context, chip);
