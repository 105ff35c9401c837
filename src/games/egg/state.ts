import type { Input, KeyChoice } from "../../core/index.ts";
import type { Sound } from "../../machines/bbc/index.ts";
import { type Button, controlsOf } from "./buttons.ts";
import type { Edition } from "./edition.ts";
import type { Match } from "./match.ts";
import { RECORDS, type RecordEvent, type Records } from "./records.ts";
import type { Controls } from "./rules/harry.ts";
import type { SoundCall } from "./sounds.ts";

/** What the game is showing, with whatever only that screen needs. */
export type Scene =
  | { readonly name: "title"; readonly page: number; readonly random: number }
  | { readonly name: "keys"; readonly chosen: { code: string; legend: string }[] }
  | { readonly name: "players"; count: number; level: number; answered: boolean }
  | { readonly name: "play"; onHold: boolean }
  | { readonly name: "name"; readonly rank: number; typed: string }
  | { readonly name: "gameOver"; readonly won?: true }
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
export interface Moment {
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
export function record({ state, events }: Moment, event: RecordEvent): void {
  RECORDS.record(state.records, event);
  events.push(event);
}

const REPEAT_AFTER_MS = 400;
const REPEAT_MS = 90;

/**
 * The buttons as a menu reads them. There are many levels and letters to get through, so up and down run on while they
 * are held, and a stick that strays to the side meanwhile is ignored.
 */
export function menuControls({ state, input: { pressed, held } }: Moment): Controls {
  const controls = controlsOf(pressed);
  const { up } = controlsOf(held);
  const repeats = up && state.sceneMs >= REPEAT_AFTER_MS;
  if (pressed.length || repeats) state.sceneMs = pressed.length ? 0 : REPEAT_AFTER_MS - REPEAT_MS;
  return { ...controls, across: up ? 0 : controls.across, up: repeats ? up : controls.up };
}
