import type { Picture } from "../../core/index.ts";
import { parsePcKeys } from "../../porter/pascal/keys.ts";
import { playKeys } from "../../porter/pascal/launch.ts";
import { findPath, tidyPath } from "../../porter/pascal/paths.ts";
import { pascalFailure, pascalScreenText } from "../../porter/pascal/run/game.ts";
import { createPascalGame } from "../../porter/pascal/run/whole-game.ts";
import { DEFAULT_KEYS } from "../defaults.ts";
import { pngOf } from "../png.ts";
import { printable } from "../printable.ts";
import { outputsApartFrom } from "../write-file.ts";
import { type OpenedPascal, openPascal, type PascalFlags } from "./open.ts";

const PROGRESS_EVERY_MS = 600_000;
/** Every run starts at the same time of day, so that Randomize gives the same game. */
const SEED = 0;

interface RunFlags extends PascalFlags {
  readonly keys?: string;
  readonly screenshot?: string;
  readonly text?: boolean;
}

/** The small modes' pixels are doubled, as a VGA card shows them. */
const screenshotOf = (picture: Picture): Uint8Array =>
  pngOf(picture, picture.width < 400 ? 2 : 1, picture.height < 300 ? 2 : 1);

/** A file whose name the source does not give is left off the virtual disk. */
function hintAbout(missing: string | undefined, { names }: OpenedPascal): string {
  const name = names.find((each) => missing && findPath([tidyPath(each)], missing));
  return name ? ` The project has it: add --with ${name}.` : "";
}

export async function run(path: string, flags: RunFlags): Promise<void> {
  const steps = parsePcKeys(flags.keys?.trim() || DEFAULT_KEYS);
  const opened = await openPascal(path, flags);
  const { program, main, choices, inputs } = opened;
  const screenshot = flags.screenshot === undefined ? undefined : outputsApartFrom(inputs)(flags.screenshot);
  // The screen's text is often piped on, so it has the standard output to itself.
  const report = flags.text ? console.error : console.log;
  const game = createPascalGame(program, choices);
  const state = game.start(game.save.fresh(), SEED);

  let ms = 0;
  try {
    let reportedMs = 0;
    for (ms of playKeys(game, state, steps)) {
      if (ms - reportedMs < PROGRESS_EVERY_MS) continue;
      reportedMs += PROGRESS_EVERY_MS;
      report(`Reached ${reportedMs / 1000} s`);
    }
  } finally {
    if (flags.text) console.log(pascalScreenText(state));
    screenshot?.write(screenshotOf(game.createPainter()(state, { switches: {}, keyNames: {} })));
  }
  const failure = pascalFailure(state);
  if (failure) throw new Error(failure + hintAbout(state.failure?.missing, opened));
  const seconds = Math.round(ms / 100) / 10;
  if (!flags.text)
    report(printable(state.hasEnded ? `${main} ended after ${seconds} s` : `Ran ${main} for ${seconds} s`));
}
