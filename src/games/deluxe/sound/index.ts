export { createChip, DIALS } from "./chip.ts";
export { soundOf } from "./cues.ts";
