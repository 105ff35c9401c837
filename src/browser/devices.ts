import type { ChipMaker, Picture } from "../core/index.ts";
import type { heldRoles } from "./gamepads.ts";
import { createMonitor, type Monitor } from "./monitor.ts";
import type { createMouse } from "./mouse.ts";
import { createSoundNode, type SoundNode } from "./sound-node.ts";

/** What a game is plugged into. Each is handed in, so that a packed page carries only those that it uses. */
export interface Devices<Frame = Picture, Chip = ChipMaker> {
  createMonitor(stage: HTMLElement): Monitor<Frame>;
  createSoundNode(context: AudioContext, chip: Chip): Promise<SoundNode>;
  /** For a game that wants the pointer. */
  readonly createMouse?: typeof createMouse;
  /** For a game that shares the pads out among its players. */
  readonly heldRoles?: typeof heldRoles;
}

/** A television and a loudspeaker. */
export const EIGHT_BIT: Devices = { createMonitor, createSoundNode };
