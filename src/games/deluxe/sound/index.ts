export { createChip, DIALS, playTrack } from "./chip.ts";
export { soundOf } from "./cues.ts";
