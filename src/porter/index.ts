// All that users may import from bedroom-arcade/porter.
// docs/programmers/porter.md, bbc-basic.md and pascal.md describe it.

export { type Listing, listingOf, type Mistake, mediumOfListing, parseListing } from "./bbc/basic/listing.ts";
export { type PortOptions, portProgram } from "./bbc/boot/port.ts";
export { readMedia } from "./bbc/boot/read-media.ts";
export { screenRows } from "./bbc/boot/screen-text.ts";
export type { Cpu } from "./bbc/cpu/registers.ts";
export { createPortGame, JOYSTICK, type PortGame, type PortState } from "./bbc/game.ts";
export { blankMemory } from "./bbc/machine.ts";
export type { Addresses } from "./bbc/media/loose.ts";
export type { BbcFile, Medium } from "./bbc/media/medium.ts";
export type { Program } from "./bbc/program.ts";
export type { SavedFile } from "./bbc/saves.ts";
export { type Board, createSourceGame, filled, type SourceMachine as Machine } from "./bbc/source/link.ts";
export { sourceOf, writeSource } from "./bbc/source/write.ts";
export type { HostFile } from "./host-files.ts";
export { type CompileOptions, compilePascal } from "./pascal/compile.ts";
export type { PascalProgram } from "./pascal/compiled.ts";
export { PascalMistake } from "./pascal/mistake.ts";
export { openPascalProject, type PascalProject } from "./pascal/project/project.ts";
export { type PascalGame, type PascalOptions, pascalFailure, pascalScreenText } from "./pascal/run/game.ts";
export type { PascalState } from "./pascal/run/state.ts";
export { createPascalGame } from "./pascal/run/whole-game.ts";
export { PortError } from "./problems.ts";
