// The page of a game on the list. cli/listed-game.ts writes the few lines that call one of these.
import type { StereoChip } from "../audio/index.ts";
import { chipNodeFrom, registerChip } from "../browser/audio/chip-node.ts";
import { isAudioThread } from "../browser/audio/processor.ts";
import { registerStereoChip, stereoNodeFrom } from "../browser/audio/stereo-node.ts";
import type { Devices } from "../browser/devices.ts";
import { createMonitor } from "../browser/video/monitor.ts";
import { createVectorCanvas } from "../browser/video/vector-canvas.ts";
import type { Game } from "../core/index.ts";
import { runPage } from "./page.ts";
import { pageWorklet } from "./page-script.ts";
import type { Controls } from "./pause-menu.ts";

export function playEightBit(game: Game, controls: Controls, createMouse?: Devices["createMouse"]): void {
  if (isAudioThread()) registerChip(game.chip);
  else runPage(game, controls, { createMonitor, createMouse, createSoundNode: chipNodeFrom(pageWorklet()) });
}

export function playModern(game: Game<unknown, string, unknown, unknown, never, StereoChip>, controls: Controls): void {
  if (isAudioThread()) registerStereoChip();
  else runPage(game, controls, { createMonitor: createVectorCanvas, createSoundNode: stereoNodeFrom(pageWorklet()) });
}
