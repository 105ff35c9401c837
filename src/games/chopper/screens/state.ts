import type { Report } from "../career/report.ts";
import type { Roster } from "../career/roster.ts";
import type { Flight, Level, Settings } from "../flight/state.ts";

export type Screen =
  | "title"
  | "instructions"
  | "credits"
  | "dos"
  | "roster"
  | "naming"
  | "skill"
  | "grade"
  | "briefing"
  | "flight"
  | "result"
  | "office"
  | "promotion"
  | "statistics";

export interface State {
  screen: Screen;
  /** How long it has been showing. */
  screenMs: number;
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
  name: string;
  level: Level;
  /** From the briefing until the roster comes round again. */
  flight?: Flight;
  /** Practice has none. */
  report?: Report;
}

export function goTo(state: State, screen: Screen, choice = 0): void {
  Object.assign(state, { screen, choice, screenMs: 0, refusal: "" });
  if (screen === "title" || screen === "roster") Object.assign(state, { flight: undefined, report: undefined });
}

export const SUSPENSE_MS = 1500;

/** How long a sheet must be looked at before it can be dismissed. */
export function promptDelayMs({ screen, report }: State): number {
  if (screen === "result") return 500 + (report?.finding ? SUSPENSE_MS : 0);
  return screen === "office" ? 1000 : 0;
}
