// The state of a whole game, and what its scenes share. The part that a sheet in play needs is in field.ts.
import type { Input } from "../../core/index.ts";
import type { NameEntry } from "../kit/name-entry.ts";
import type { Repeating } from "../kit/repeat.ts";
import type { Button } from "./buttons.ts";
import type { Field, Scene } from "./field.ts";
import { RECORDS, type RecordEvent, type Records } from "./records.ts";
import type { Mode } from "./rules/world.ts";
import type { Voice } from "./sounds.ts";

export interface AppleState extends Field, Repeating {
  /** The line of a menu, or the page of the instructions. */
  choice: number;
  extraLivesWon: number;
  /** At the end of a game, whether its score has entered the table. */
  isNameDue?: boolean;
  /** The score whose name is being asked for. */
  naming: NameEntry & { readonly mode: Mode; readonly score: number; readonly assisted?: true };
  /** A player-made sheet is the only one in its game, and does not count for the records. */
  isCustom?: true;
  /** Rewound, slowed or taken over from a replay. */
  assisted?: true;
  readonly records: Records;
  readonly voice: Voice;
}

/** One tick in the making. */
export interface SceneContext {
  readonly state: AppleState;
  readonly input: Input<Button>;
  readonly events: RecordEvent[];
}

export function show(state: AppleState, scene: Scene, choice = 0): void {
  Object.assign(state, { scene, choice, ticks: 0 });
}

/** Changes the game's own copy of the records, and tells the host to do the same. */
export function record({ state, events }: SceneContext, event: RecordEvent): void {
  RECORDS.record(state.records, event);
  events.push(event);
}
