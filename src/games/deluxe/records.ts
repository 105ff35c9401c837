import type { SaveFormat } from "../../core/index.ts";
import { fields, flag, listOf, mapOf, oneOf, parserOf, text, whole } from "../../core/schema.ts";
import { SCORE_WRAP } from "../egg/rules/scorecard.ts";
import { DIFFICULTY } from "./difficulties.ts";
import { type Best, type Difficulty, MEDALS } from "./state.ts";

/** What is kept between visits. Levels go by their ids. */
export interface Progress {
  readonly bests: Readonly<Record<Difficulty, Record<string, Best>>>;
  /** The levels whose brass keys have been found. */
  readonly keys: string[];
  difficulty: Difficulty;
  /** The setting that opens every ordinary level. */
  allOpen: boolean;
  /** Where Harry stands on the map, or "" until the opening has been shown. */
  at: string;
}

export type ProgressEvent =
  | { readonly type: "cleared"; readonly id: string; readonly difficulty: Difficulty; readonly result: Best }
  | { readonly type: "key" | "at"; readonly id: string }
  | { readonly type: "difficulty"; readonly difficulty: Difficulty }
  | { readonly type: "allOpen"; readonly allOpen: boolean };

/** Results with help are never mixed with those without, which always take their place. */
export function bestOf(old: Best | undefined, result: Best): Best {
  if (old?.assisted !== result.assisted) return old && result.assisted ? old : result;
  return {
    score: Math.max(old.score, result.score),
    ticks: Math.min(old.ticks, result.ticks),
    medals: MEDALS.filter((medal) => old.medals.includes(medal) || result.medals.includes(medal)),
    assisted: old.assisted,
  };
}

export const isCleared = ({ bests }: Progress, id: string): boolean => id in bests.normal || id in bests.hard;

const BESTS = mapOf(
  fields<Best>({ score: whole(0, SCORE_WRAP - 1), ticks: whole(1), medals: listOf(oneOf(MEDALS)), assisted: flag() }),
);

export const PROGRESS: SaveFormat<Progress, ProgressEvent> = {
  version: 1,
  fresh: () => ({ bests: { normal: {}, hard: {} }, keys: [], difficulty: "normal", allOpen: false, at: "" }),
  parse: parserOf(
    fields<Progress>({
      bests: fields<Progress["bests"]>({ normal: BESTS, hard: BESTS }),
      keys: listOf(text()),
      difficulty: DIFFICULTY,
      allOpen: flag(),
      at: text(),
    }),
  ),
  record(progress, event) {
    if (event.type === "cleared") {
      const bests = progress.bests[event.difficulty];
      bests[event.id] = bestOf(bests[event.id], event.result);
    } else if (event.type === "difficulty") progress.difficulty = event.difficulty;
    else if (event.type === "allOpen") progress.allOpen = event.allOpen;
    else if (event.type === "at") progress.at = event.id;
    else if (!progress.keys.includes(event.id)) progress.keys.push(event.id);
  },
};
