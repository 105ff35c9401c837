import type { Input } from "../../../core/index.ts";
import { PROGRESS, type Progress, type ProgressEvent } from "../records.ts";
import type { Button, Difficulty, DisplayState, Level, Scene } from "../state.ts";

/** All that decides an attempt: one of the game's levels by its id, or the text of a player's own. */
export type Setup = { readonly difficulty: Difficulty } & ({ readonly id: string } | { readonly text: string });

export interface DeluxeState extends DisplayState {
  readonly progress: Progress;
  /** Of the attempt on show. */
  setup: Setup;
  /** False outside an attempt and on its first tick, which is how the arcade tells a retry from the go before. */
  isUnderWay: boolean;
}

/** What a scene works with during one tick. */
export interface SceneContext {
  readonly state: DeluxeState;
  readonly levels: readonly Level[];
  readonly input: Input<Button>;
  readonly events: ProgressEvent[];
}

export type SceneNamed<Name> = Scene & { readonly name: Name };

/** True while giving up would lose something. */
export const isAtStake = ({ isUnderWay, attempt, scene }: DeluxeState): boolean =>
  isUnderWay && attempt.ticks > 0 && !("menu" in scene);

export function show(state: DisplayState, scene: Scene): void {
  state.scene = scene;
  state.sceneTicks = 0;
}

/** Changes the progress in play, and tells the arcade so that it can keep it. */
export function record({ state, events }: SceneContext, event: ProgressEvent): void {
  PROGRESS.record(state.progress, event);
  events.push(event);
}
