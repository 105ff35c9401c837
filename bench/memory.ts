import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

/** The memory that is in use once all garbage has been collected. */
export function heldBytes(): number {
  setFlagsFromString("--expose-gc");
  const collect: () => void = runInNewContext("gc");
  // The first collection only marks array buffers for freeing.
  collect();
  collect();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}
