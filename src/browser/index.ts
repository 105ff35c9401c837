// All that users may import from bedroom-arcade/browser. docs/programmers/browser.md describes it.

export { chipNodeFrom, registerChip } from "./audio/chip-node.ts";
export { createStereoNode } from "./audio/library-stereo-node.ts";
export { type Devices, EIGHT_BIT } from "./devices.ts";
export { createMouse } from "./input/mouse.ts";
export { play, type Session, type Status } from "./play.ts";
export type { Settings, SettingsChange } from "./storage/settings.ts";
