import { existsSync } from "node:fs";
import { parse } from "node:path";
import { parseRun } from "../core/input-script.ts";
import { encodeReplay } from "../core/replay/replay-file.ts";
import { makeReplay } from "../core/replay/verify.ts";
import { isWhole } from "../core/save.ts";
import { checkFileKind, kindOfFile } from "../games/kit/file-kind.ts";
import { MOST_LEVEL_BYTES } from "../games/kit/level-text.ts";
import type { GoOn, LevelSolver } from "../games/kit/solver.ts";
import { GAMES } from "../games/list.ts";
import type { GameManifest } from "../games/manifest.ts";
import { DEFAULT_SOLVE_SECONDS } from "./defaults.ts";
import { readText } from "./read-file.ts";
import { outputsApartFrom } from "./write-file.ts";

interface SolveFlags {
  readonly game?: string;
  readonly output?: string;
  readonly timeLimit?: string;
}

type Solvable = GameManifest & Required<Pick<GameManifest, "solver">>;

const SOLVABLE = GAMES.filter((game): game is Solvable => game.solver !== undefined);
const REPORT_MS = 2000;

/** The game that was named, or else the first that plays such a file. */
function gameFor(id: string | undefined, text = ""): Solvable {
  if (id === undefined) return SOLVABLE.find(({ solver }) => solver.reads === kindOfFile(text)) ?? SOLVABLE[0];
  const named = SOLVABLE.find((game) => game.id === id.toLowerCase());
  if (!named) throw new Error(`--game must be one of ${SOLVABLE.map((game) => game.id).join(", ")}.`);
  return named;
}

function ownLevel({ lastLevel, setupAt }: LevelSolver, level: string): unknown {
  if (isWhole(Number(level), 1, lastLevel)) return setupAt(Number(level));
  throw new Error(`There is no level ${level}. The game's own are 1 to ${lastLevel}.`);
}

function levelInFile(file: string, text: string, read?: (text: string) => unknown): unknown {
  try {
    checkFileKind([...new Set(SOLVABLE.map(({ solver }) => solver.reads))], text, file);
    return read?.(text);
  } catch (error) {
    throw new Error(`${file}: ${(error as Error).message}`);
  }
}

/** Says how the search is going every so often, and stops it when the time is up. */
function reporter(seconds: number): GoOn {
  const began = performance.now();
  let reports = -1;
  return ({ done, of, things }) => {
    const ms = performance.now() - began;
    if (ms >= (reports + 1) * REPORT_MS) {
      const soFar = `${Math.round(ms / 1000)} s: the best run so far takes ${done} of ${of} ${things}`;
      console.log(reports < 0 ? `Searching for up to ${seconds} s` : soFar);
      reports = Math.floor(ms / REPORT_MS);
    }
    return ms < seconds * 1000;
  };
}

/** `level` is a file, or failing that the number of one of a game's own levels. */
export async function solve(level: string, flags: SolveFlags): Promise<void> {
  const timeLimit = Number(flags.timeLimit ?? DEFAULT_SOLVE_SECONDS);
  if (!(timeLimit > 0)) throw new Error("--time-limit needs a number of seconds above 0.");
  const isNumber = /^\d+$/.test(level) && !existsSync(level);
  const text = isNumber
    ? undefined
    : await readText(level, MOST_LEVEL_BYTES, `${level}: A level can be 64 KiB at most.`);
  const manifest = gameFor(flags.game, text);
  const [loaded, solver] = await Promise.all([manifest.load(), manifest.solver.load()]);
  const { game, replaySupport } = loaded;
  const setup = text === undefined ? ownLevel(solver, level) : levelInFile(level, text, replaySupport.custom);
  const output = outputsApartFrom([level])(flags.output ?? `${parse(level).name}.replay`);

  const solution = solver.solve(setup, reporter(timeLimit), replaySupport.levels);
  if ("reason" in solution) throw new Error(solution.reason);
  const replay = makeReplay(loaded, setup, parseRun(solution.run, Object.keys(game.keys)));
  const how = solution.isStored ? "cleared by the game's stored run" : "cleared with no life lost";
  output.write(encodeReplay(replay), `: ${how}, ${replay.ticks} ticks, score ${replay.score}`);
}
