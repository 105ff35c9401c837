import type { Game, SoundWrite } from "../../../core/index.ts";
import type { ReplaySupport } from "../../../core/replay/support.ts";
import type { NameEntry } from "../name-entry.ts";
import type { HighScore, ScoreTable } from "../scores.ts";

/** What `withScores` must be told of a game. */
export interface ScoreRules<State> {
  score(state: State): number;
  /** True once the player has lost or won. */
  isOver(state: State): boolean;
  /** From 1. Raise it when the same keys would play differently, so that older replays are refused as such. */
  readonly version?: number;
  /** For a chip of your own: writes that silence it. */
  readonly silence?: readonly SoundWrite[];
}

export const TABLE_SIZE = 10;

export interface ScoredSave<Saved = unknown> {
  highScores: ScoreTable;
  /** What the game itself saves. */
  readonly own: Saved;
}

export type ScoredEvent<Event = unknown> = { readonly own: Event } | { readonly entry: HighScore };

export interface ScoredState<State = unknown, Saved = unknown> {
  /** `lateName` asks for the name of a score that an earlier visit left without one. */
  scene: "table" | "play" | "over" | "name" | "lateName";
  sceneMs: number;
  /** The game's own state. */
  own: State;
  /** What the game was started with. */
  seed: number;
  saved: ScoredSave<Saved>;
  /** Of the game being played, or the last. */
  score: number;
  assisted?: true;
  naming: NameEntry;
  /** The place in the table that was last taken, or -1. */
  rank: number;
}

/** The game's save is part of it, since a game may play differently for what it has saved. */
export interface ScoredSetup<Saved = unknown> {
  readonly seed: number;
  readonly saved: Saved;
}

export interface ScoredGame<State = unknown, Saved = unknown, Event = unknown>
  extends Game<ScoredState<State, Saved>, string, ScoredSave<Saved>, ScoredEvent<Event>> {
  readonly replaySupport: ReplaySupport<
    ScoredState<State, Saved>,
    string,
    ScoredSave<Saved>,
    ScoredEvent<Event>,
    ScoredSetup<Saved>
  >;
}

export const isNaming = ({ scene }: ScoredState): boolean => scene === "name" || scene === "lateName";
