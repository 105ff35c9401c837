// The search takes seconds, and the page goes on meanwhile. It is cancelled by ending the worker.

import { readLevels } from "../../games/deluxe/levels/all.ts";
import type { Setup } from "../../games/deluxe/moment.ts";
import { solveSetup as solveDeluxe } from "../../games/deluxe/solve.ts";
import type { EggSetup } from "../../games/egg/extras.ts";
import { ourEdition } from "../../games/egg/index.ts";
import type { Layout } from "../../games/egg/rules/grid.ts";
import type { Failure, Progress } from "../../games/egg/solver/index.ts";
import { solveSetup as solveEgg } from "../../games/egg/solver/setup.ts";

export interface Job {
  readonly game: string;
  /** The game's `Extras.levels`, which for Chuckie Egg may be those of the player's own disc. */
  readonly levels: unknown;
  readonly setup: unknown;
  readonly limitMs: number;
}

export type News = { readonly progress: Progress & { readonly ms: number } } | { readonly run: string } | Failure;

const NEWS_MS = 100;

self.onmessage = ({ data: { game, levels, setup, limitMs } }: MessageEvent<Job>) => {
  const began = performance.now();
  let toldMs = -Infinity;
  function goOn(progress: Progress): boolean {
    const ms = performance.now() - began;
    if (ms - toldMs >= NEWS_MS) {
      toldMs = ms;
      postMessage({ progress: { ...progress, ms } } satisfies News);
    }
    return ms < limitMs;
  }
  const verdict =
    game === "deluxe"
      ? solveDeluxe(readLevels(), setup as Setup, goOn)
      : solveEgg({ ...ourEdition(), layouts: levels as Layout[] }, setup as EggSetup, goOn);
  postMessage(verdict satisfies News);
};
