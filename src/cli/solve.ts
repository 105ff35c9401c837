import { existsSync } from "node:fs";
import { realpath } from "node:fs/promises";
import { parse } from "node:path";
import { encodeReplay, isWhole, makeReplay, parseRun } from "../core/index.ts";
import { PLAY_BUTTONS } from "../games/egg/buttons.ts";
import { type EggSetup, eggExtras } from "../games/egg/extras.ts";
import { createEgg } from "../games/egg/game.ts";
import { ourEdition } from "../games/egg/index.ts";
import { MOST_LEVEL_BYTES, readLevel, writeLevel } from "../games/egg/level-file.ts";
import { LAST_LEVEL } from "../games/egg/rules/round.ts";
import { explain, type Progress } from "../games/egg/solver/index.ts";
import { solveSetup } from "../games/egg/solver/setup.ts";
import { textFlags } from "./flags.ts";
import { readText } from "./read-file.ts";
import { writeWhole } from "./write-file.ts";

const REPORT_MS = 2000;

/** A file, or failing that the number of one of the game's own levels. */
async function setupFor(level: string): Promise<EggSetup> {
  if (/^\d+$/.test(level) && !existsSync(level)) {
    if (isWhole(Number(level), 1, LAST_LEVEL)) return { players: 1, level: Number(level) };
    throw new Error(`There is no level ${level}. The game's own are 1 to ${LAST_LEVEL}.`);
  }
  const text = await readText(level, MOST_LEVEL_BYTES, `${level}: A level can be 64 KiB at most.`);
  try {
    return { custom: writeLevel({ name: "", layout: readLevel(text).layout }) };
  } catch (error) {
    throw new Error(`${level}: ${(error as Error).message}`);
  }
}

async function isSameFile(one: string, other: string): Promise<boolean> {
  const [first, second] = await Promise.all([one, other].map((file) => realpath(file).catch(() => undefined)));
  return first !== undefined && first === second;
}

/** Says how the search is going every so often, and stops it when the time is up. */
function reporter(seconds: number): (progress: Progress) => boolean {
  const began = performance.now();
  let reports = 0;
  return ({ taken, eggs }) => {
    const ms = performance.now() - began;
    if (ms >= (reports + 1) * REPORT_MS) {
      reports = Math.floor(ms / REPORT_MS);
      console.log(`${Math.round(ms / 1000)} s: the best run so far takes ${taken} of ${eggs} eggs`);
    }
    return ms < seconds * 1000;
  };
}

export async function solve(argument: string | number, { timeLimit }: { readonly timeLimit: unknown }): Promise<void> {
  const level = `${argument}`;
  if (typeof timeLimit !== "number" || timeLimit <= 0)
    throw new Error("--time-limit needs a number of seconds above 0.");
  const setup = await setupFor(level);
  const file = textFlags().output ?? `${parse(level).name}.replay`;
  if (await isSameFile(file, level)) throw new Error(`That would write over the level, ${level}. Choose another name.`);

  console.log(`Searching for up to ${timeLimit} s`);
  const edition = ourEdition();
  const verdict = solveSetup(edition, setup, reporter(timeLimit));
  if (!("run" in verdict)) throw new Error(explain(verdict));
  const replayable = { game: createEgg(edition), extras: eggExtras(edition) };
  const replay = makeReplay(replayable, setup, parseRun(verdict.run, PLAY_BUTTONS));
  await writeWhole(file, encodeReplay(replay));
  console.log(`Wrote ${file}: cleared with no life lost, ${replay.ticks} ticks, score ${replay.score}`);
}
