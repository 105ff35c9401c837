// The three ways in which a user's game is run. cli/own/bundle.ts writes the few lines that call one of them.
import type { Score } from "../../audio/index.ts";
import { registerChip } from "../../browser/audio/chip-node.ts";
import { createSoundNode } from "../../browser/audio/library-nodes.ts";
import { createStereoNode } from "../../browser/audio/library-stereo-node.ts";
import { isAudioThread } from "../../browser/audio/processor.ts";
import type { SoundNode } from "../../browser/audio/sound-node.ts";
import type { Devices } from "../../browser/devices.ts";
import { createMouse } from "../../browser/input/mouse.ts";
import type { PluggedIn } from "../../browser/live-play.ts";
import { createMonitor } from "../../browser/video/monitor.ts";
import type { ChipMaker, SoundChip } from "../../core/index.ts";
import { isRecord } from "../../core/save.ts";
import { runLivePage } from "../live-page.ts";
import { pageWorklet } from "../page-script.ts";
import { manifestOf } from "./manifest.ts";
import { ownGameOf, type Source } from "./own-game.ts";
import type { OwnGame, OwnScriptElement } from "./script.ts";

async function soundNodeOf(context: AudioContext, chip: ChipMaker, worklet: string): Promise<SoundNode> {
  const made: SoundChip | Score = chip();
  if (isRecord(made) && "tracks" in made) return createStereoNode(context, () => made as unknown as Score);
  if ([made?.write, made?.run, made?.level].every(Boolean)) return createSoundNode(context, chip, worklet);
  throw new Error("The game's chip must return { write, run, level }, or a score.");
}

/** In a browser the script is loaded a second time, on the audio thread, where it only registers the chip. */
function inBrowser(source: Source, use: (ownGame: OwnGame<PluggedIn>) => void): void {
  if (isAudioThread()) {
    registerChip(source.default.chip);
    return;
  }
  const ownGame = ownGameOf(source);
  const worklet = pageWorklet();
  const devices: Devices = {
    createMonitor,
    createMouse,
    createSoundNode: (context, chip) => soundNodeOf(context, chip, worklet),
  };
  use({ ...ownGame, load: () => ({ ...ownGame.load(), devices }) });
}

export const page = (source: Source): void =>
  inBrowser(source, ({ name, controls, load }) => {
    document.title = name;
    runLivePage(load(), controls);
  });

export const arcade = (source: Source): void =>
  inBrowser(source, (ownGame) => {
    (document.currentScript as OwnScriptElement).manifest = manifestOf(ownGame);
  });

export function command(source: Source): void {
  ownScript.ownGame = ownGameOf(source);
}
