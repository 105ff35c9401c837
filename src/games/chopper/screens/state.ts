import type { Report } from "../career/report.ts";
import type { Career, Roster } from "../career/roster.ts";
import type { Flight, Level, Settings } from "../flight/state.ts";

export type Screen =
  | "title"
  | "instructions"
  | "credits"
  | "dos"
  | "roster"
  | "naming"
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

export interface State {
  screen: Screen;
  /** How long it has been showing. */
  screenMs: number;
  /** The line marked on a menu, or the page of the instructions. */
  choice: number;
  /** How long up or down has been held on a menu. */
  heldMs: number;
  randSeed: number;
  readonly roster: Roster;
  settings: Settings;
  /** The chosen pilot. */
  slot: number;
  /** Why that pilot cannot fly. */
  refusal: string;
  /** A new pilot's name, so far. */
  name: string;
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

export function goTo(state: State, screen: Screen, choice = 0): void {
  Object.assign(state, { screen, choice, screenMs: 0, refusal: "" });
  if (screen !== "title" && screen !== "roster" && screen !== "missions") return;
  state.freeMission = state.flight = state.sortie = state.assisted = state.report = undefined;
}

export const MENU_TICK_MS = 55;
export const SUSPENSE_MS = 1500;

/** How long a sheet must be looked at before it can be dismissed. */
export function promptDelayMs({ screen, report }: State): number {
  if (screen === "result") return 500 + (report?.finding ? SUSPENSE_MS : 0);
  return screen === "office" ? 1000 : 0;
}
