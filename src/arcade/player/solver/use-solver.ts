import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { parseRun } from "../../../core/input-script.ts";
import type { Replay, Replayable } from "../../../core/replay/replay-file.ts";
import { makeReplay } from "../../../core/replay/verify.ts";
import type { SolverProgress, Square } from "../../../games/kit/solver.ts";
import type { Job, News } from "./solver-worker.ts";

type Search =
  | { readonly stage: "idle" }
  | { readonly stage: "searching"; readonly progress?: SolverProgress; readonly ms: number }
  | { readonly stage: "solved"; readonly replay: Replay }
  | { readonly stage: "failed"; readonly reason: string; readonly squares: readonly Square[] };

/** A game, and the setup of a run that begins with the level to be cleared. */
export interface Puzzle {
  readonly loadedGame: Replayable;
  readonly setup: unknown;
}

export interface Solver {
  readonly search: Search;
  readonly limitSeconds: number;
  setLimit(seconds: number): void;
  start(puzzle: Puzzle | Promise<Puzzle>): void;
  /** Also forgets the last result. */
  cancel(): void;
}

const IDLE: Search = { stage: "idle" };
const BROKEN: Search = { stage: "failed", reason: "The solver could not run. Reload the page.", squares: [] };

/** The solver, off the main thread. */
export function useSolver(onSolved?: (replay: Replay) => void): Solver {
  const [search, setSearch] = useState<Search>(IDLE);
  const [limitSeconds, setLimit] = useState(60);
  const running = useRef<Worker | undefined>(undefined);
  useEffect(() => () => running.current?.terminate(), []);
  useLayoutEffect(() => {
    if (search.stage === "solved") onSolved?.(search.replay);
  }, [search]);

  function end(result: Search): void {
    running.current?.terminate();
    running.current = undefined;
    setSearch(result);
  }

  function send(worker: Worker, { loadedGame, setup }: Puzzle): void {
    const { game, replaySupport } = loadedGame;
    worker.onmessage = ({ data }: MessageEvent<News>) => {
      if (running.current !== worker) return;
      if ("progress" in data) setSearch({ stage: "searching", ...data });
      else if ("reason" in data) end({ stage: "failed", ...data });
      else end({ stage: "solved", replay: makeReplay(loadedGame, setup, parseRun(data.run, Object.keys(game.keys))) });
    };
    const job: Job = { game: game.id, levels: replaySupport.levels, setup, limitMs: limitSeconds * 1000 };
    worker.postMessage(job);
  }

  function start(puzzle: Puzzle | Promise<Puzzle>): void {
    end({ stage: "searching", ms: 0 });
    const worker = new Worker(new URL("./solver-worker.ts", import.meta.url), { type: "module" });
    const fail = (): unknown => running.current === worker && end(BROKEN);
    running.current = worker;
    worker.onerror = fail;
    Promise.resolve(puzzle).then((loaded) => send(worker, loaded), fail);
  }

  return { search, limitSeconds, setLimit, start, cancel: () => end(IDLE) };
}
