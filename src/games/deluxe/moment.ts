import type { Input } from "../../core/index.ts";
import { PROGRESS, type Progress, type ProgressEvent } from "./progress.ts";
import type { Button, Difficulty, Level, Scene, Show } from "./state.ts";

/** All that decides an attempt: one of the game's levels by its id, or the text of a player's own. */
export type Setup = { readonly difficulty: Difficulty } & ({ readonly id: string } | { readonly text: string });

export interface DeluxeState extends Show {
  readonly progress: Progress;
  /** Of the attempt on show. */
  setup: Setup;
  /** False outside an attempt and on its first tick, which is how the arcade tells a retry from the go before. */
  isUnderWay: boolean;
}

/** What a scene works with during one tick. */
export interface Moment {
  readonly state: DeluxeState;
  readonly levels: readonly Level[];
  readonly input: Input<Button>;
  readonly events: ProgressEvent[];
}

export type SceneNamed<Name> = Scene & { readonly name: Name };

export function show(state: Show, scene: Scene): void {
  state.scene = scene;
  state.sceneTicks = 0;
}

/** Changes the progress in play, and tells the arcade so that it can keep it. */
export function record({ state, events }: Moment, event: ProgressEvent): void {
  PROGRESS.record(state.progress, event);
  events.push(event);
}
