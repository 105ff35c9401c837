// Minified by stereo.test.ts, as a packed page would be.
import { renderStereo } from "../../src/audio/index.ts";
import { createStereoNode } from "../../src/browser/stereo-node.ts";
import { createChip, playEffect, playTrack } from "../../src/games/deluxe/sound/chip.ts";

/** Gives a node that has begun to play, and the samples that should come from it. */
async function start(context) {
  const writes = [...playTrack("factory"), ...playEffect("egg", 0)];
  const score = createChip();
  const { node, send } = await createStereoNode(context, () => score);
  send(0, writes);
  return [node, renderStereo(score, writes, 80)];
}

Object.assign(globalThis, { start });
