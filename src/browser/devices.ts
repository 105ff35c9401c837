import type { ChipMaker, Picture } from "../core/index.ts";
import { createSoundNode } from "./audio/library-nodes.ts";
import type { SoundNode } from "./audio/sound-node.ts";
import type { listenForClicks } from "./input/clicks.ts";
import type { heldRoles } from "./input/gamepads.ts";
import type { createMouse } from "./input/mouse.ts";
import type { createTextField } from "./input/text-field.ts";
import { createMonitor, type Monitor } from "./video/monitor.ts";

/** What a game is plugged into. Each is handed in, so that a packed page carries only those that it uses. */
export interface Devices<Frame = Picture, Chip = ChipMaker> {
  createMonitor(stage: HTMLElement): Monitor<Frame>;
  createSoundNode(context: AudioContext, chip: Chip): Promise<SoundNode>;
  /** For a game that wants the pointer. */
  readonly createMouse?: typeof createMouse;
  /** For a game that shares the pads out among its players. */
  readonly heldRoles?: typeof heldRoles;
  /** For a game with `targets`. `play` supplies it. */
  readonly listenForClicks?: typeof listenForClicks;
  /** For a game with a `textField`. `play` supplies it. */
  readonly createTextField?: typeof createTextField;
}

/** A television and a loudspeaker. */
export const EIGHT_BIT: Devices = { createMonitor, createSoundNode };
