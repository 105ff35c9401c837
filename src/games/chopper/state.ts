import type { Input } from "../../core/index.ts";
import type { NameEntry } from "../kit/name-entry.ts";
import type { Repeating, Step } from "../kit/repeat.ts";
import type { Button } from "./buttons.ts";
import type { RecordEvent } from "./records.ts";
import type { Report } from "./rules/career/report.ts";
import { type Career, ROSTER, type Roster, type RosterEvent } from "./rules/career/roster.ts";
import type { Flight, Level, Settings } from "./rules/flight/state.ts";

export type Scene =
  | "title"
  | "instructions"
  | "credits"
  | "dos"
  | "roster"
  | "name"
  | "replace"
  | "missions"
  | "skill"
  | "grade"
  | "briefing"
  | "flight"
  | "result"
  | "office"
  | "promotion"
  | "statistics";

/** A mission that counts. */
export interface Sortie {
  readonly number: number;
  /** As at departure, and then as debriefed, whatever another tab has done to the roster meanwhile. */
  readonly career: Career;
}

export interface ChopperState extends Repeating {
  scene: Scene;
  /** How long it has been showing. */
  sceneMs: number;
  /** The line marked on a menu, or the page of the instructions. */
  choice: number;
  randSeed: number;
  readonly roster: Roster;
  settings: Settings;
  /** The chosen pilot. */
  slot: number;
  /** Why that pilot cannot fly. */
  refusal: string;
  /** A new pilot's name, so far. */
  naming: NameEntry;
  level: Level;
  /** The mission chosen for a free flight. */
  freeMission?: number;
  /** From the briefing until a list comes round again. */
  flight?: Flight;
  /** Practice and free flights have none. */
  sortie?: Sortie;
  /** Slowed from outside the game. */
  assisted?: true;
  /** Practice has none. */
  report?: Report;
}

/** What a menu works with during one tick. */
export interface SceneContext {
  readonly state: ChopperState;
  readonly input: Input<Button>;
  readonly step: Step;
  readonly events: RecordEvent[];
}

/** Changes the roster in play, and tells the arcade so that it can keep it. */
export function record({ state, events }: Pick<SceneContext, "state" | "events">, event: RosterEvent): void {
  ROSTER.record(state.roster, event);
  events.push(event);
}

export function show(state: ChopperState, scene: Scene, choice = 0): void {
  Object.assign(state, { scene, choice, sceneMs: 0, refusal: "" });
  if (scene !== "title" && scene !== "roster" && scene !== "missions") return;
  state.freeMission = state.flight = state.sortie = state.assisted = state.report = undefined;
}

export const MENU_TICK_MS = 55;
export const SUSPENSE_MS = 1500;

/** How long a sheet must be looked at before it can be dismissed. */
export function promptDelayMs({ scene, report }: ChopperState): number {
  if (scene === "result") return 500 + (report?.finding ? SUSPENSE_MS : 0);
  return scene === "office" ? 1000 : 0;
}
