import type { Input, KeyChoice } from "../../core/index.ts";
import type { Sound } from "../../machines/bbc/index.ts";
import type { NameEntry } from "../kit/name-entry.ts";
import type { Button } from "./buttons.ts";
import type { Edition } from "./edition.ts";
import type { Match } from "./match.ts";
import { RECORDS, type RecordEvent, type Records } from "./records.ts";
import type { SoundCall } from "./sounds.ts";

/** What the game is showing, with whatever only that screen needs. */
export type Scene =
  | { readonly name: "title"; readonly page: number; readonly random: number }
  | { readonly name: "keys"; readonly chosen: { code: string; legend: string }[] }
  | { readonly name: "players"; choice: number; level: number; answered: boolean; heldMs: number }
  | { readonly name: "play"; onHold: boolean }
  /** A late name is for a score that an earlier visit left without one. */
  | { readonly name: "name" | "lateName"; readonly rank: number; readonly entry: NameEntry }
  /** `rank` is the place that the score has taken in the table, if it has. */
  | { readonly name: "gameOver"; readonly won?: true; readonly rank?: number }
  | { readonly name: "ready" | "drawing" | "bonus" | "dying" | "named" };

export type SceneNamed<Name> = Scene & { readonly name: Name };

export interface EggState {
  scene: Scene;
  /** How long the scene has been showing. */
  sceneMs: number;
  /** On the title screens, the level that they show. */
  match: Match;
  readonly records: Records;
  readonly sound: Sound;
  /** SOUND calls that have yet to find room in their queue. */
  readonly calls: SoundCall[];
}

/** What a scene works with during one tick. */
export interface SceneContext {
  readonly state: EggState;
  readonly edition: Edition;
  readonly input: Input<Button>;
  readonly events: RecordEvent[];
  rebind?: KeyChoice<Button>;
}

export function show(state: EggState, scene: Scene): void {
  state.scene = scene;
  state.sceneMs = 0;
}

/** Changes the records in play, and tells the arcade so that it can keep them. */
export function record({ state, events }: SceneContext, event: RecordEvent): void {
  RECORDS.record(state.records, event);
  events.push(event);
}
