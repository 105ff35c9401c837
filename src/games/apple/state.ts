import type { Input } from "../../core/index.ts";
import type { Button } from "./buttons.ts";
import type { Field, Scene } from "./field.ts";
import { RECORDS, type RecordEvent, type Records } from "./records.ts";
import type { Voice } from "./sounds.ts";

export interface AppleState extends Field {
  /** The line of a menu, the page of the instructions, or the level that is being chosen. */
  choice: number;
  /** How long the same buttons have been held, for repeating them in menus. */
  heldTicks: number;
  extraLivesWon: number;
  name: string;
  /** A player-made sheet is the only one in its game, and does not count for the records. */
  isCustom?: true;
  /** Rewound, slowed or taken over from a replay. */
  assisted?: true;
  readonly records: Records;
  readonly voice: Voice;
}

/** One tick in the making. */
export interface Moment {
  readonly state: AppleState;
  readonly input: Input<Button>;
  readonly events: RecordEvent[];
}

export function enter(state: AppleState, scene: Scene, choice = 0): void {
  Object.assign(state, { scene, choice, ticks: 0 });
}

/** Changes the game's own copy of the records, and tells the host to do the same. */
export function keep({ state, events }: Moment, event: RecordEvent): void {
  RECORDS.record(state.records, event);
  events.push(event);
}
