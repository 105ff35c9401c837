export { type PortOptions, portProgram } from "./boot/port.ts";
export { startableFiles } from "./boot/first-file.ts";
export { createPortGame, type PortGame, type PortState } from "./game.ts";
export type { Machine } from "./machine.ts";
export type { Addresses } from "./media/loose.ts";
export { type BbcFile, type HostFile, LARGEST_IMAGE, type Medium } from "./media/medium.ts";
export { readMedia } from "./media/read.ts";
export { PortError } from "./problems.ts";
export type { Program } from "./program.ts";
