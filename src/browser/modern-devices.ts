import { createStereoNode } from "./audio/library-stereo-node.ts";
import type { Devices } from "./devices.ts";
import { createVectorCanvas } from "./video/vector-canvas.ts";

/** For a game that draws vectors and plays in stereo. */
export const MODERN: Devices<unknown, unknown> = {
  createMonitor: createVectorCanvas,
  createSoundNode: createStereoNode,
};
