export { attract } from "./attract.ts";
export { type Devices, EIGHT_BIT } from "./devices.ts";
export type { Scaling } from "./fit.ts";
export { createMonitor, type Monitor } from "./monitor.ts";
export { createMouse } from "./mouse.ts";
export { createPacer, type Pacer } from "./pacer.ts";
export { play, type Session, type Status } from "./play.ts";
export type { Settings, SettingsChange } from "./settings.ts";
export { createSpeaker, type Speaker } from "./speaker.ts";
