import { useEffect, useRef, useState } from "preact/hooks";
import { makeReplay, parseRun, type Replay, type Replayable } from "../../core/index.ts";
import type { Cell } from "../../games/egg/level-faults.ts";
import { blamed, explain } from "../../games/egg/solver/failure.ts";
import type { Job, News } from "./solver-worker.ts";

type Search =
  | { readonly stage: "idle" }
  | { readonly stage: "searching"; readonly taken: number; readonly eggs: number; readonly ms: number }
  | { readonly stage: "solved"; readonly replay: Replay }
  | { readonly stage: "failed"; readonly reason: string; readonly eggs: readonly Cell[] };

export interface Solver {
  readonly search: Search;
  readonly limitSeconds: number;
  setLimit(seconds: number): void;
  start(game: Replayable, setup: unknown): void;
  /** Also forgets the last result. */
  cancel(): void;
}

const IDLE: Search = { stage: "idle" };

/** The solver, off the main thread. */
export function useSolver(): Solver {
  const [search, setSearch] = useState<Search>(IDLE);
  const [limitSeconds, setLimit] = useState(30);
  const running = useRef<Worker | undefined>(undefined);
  useEffect(() => () => running.current?.terminate(), []);

  function end(result: Search): void {
    running.current?.terminate();
    running.current = undefined;
    setSearch(result);
  }

  function start(replayable: Replayable, setup: unknown): void {
    const { game, extras } = replayable;
    end({ stage: "searching", taken: 0, eggs: 12, ms: 0 });
    const worker = new Worker(new URL("./solver-worker.ts", import.meta.url), { type: "module" });
    running.current = worker;
    worker.onerror = () => end({ stage: "failed", reason: "The solver could not run. Reload the page.", eggs: [] });
    worker.onmessage = ({ data }: MessageEvent<News>) => {
      if (running.current !== worker) return;
      if ("progress" in data) setSearch({ stage: "searching", ...data.progress });
      else if ("reason" in data) end({ stage: "failed", reason: explain(data), eggs: blamed(data) });
      else end({ stage: "solved", replay: makeReplay(replayable, setup, parseRun(data.run, Object.keys(game.keys))) });
    };
    worker.postMessage({ game: game.id, levels: extras.levels, setup, limitMs: limitSeconds * 1000 } satisfies Job);
  }

  return { search, limitSeconds, setLimit, start, cancel: () => end(IDLE) };
}
