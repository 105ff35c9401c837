import { type Extras, isRecord, isWhole, type Standing } from "../../core/index.ts";
import { ACHIEVEMENTS } from "./achievements.ts";
import { codeOf, LAST_MISSION, MISSIONS, PRACTICE } from "./career/missions.ts";
import { isCareer, type Roster, type RosterEvent, SLOTS } from "./career/roster.ts";
import { scoreOf } from "./career/verdict.ts";
import type { Button } from "./controls.ts";
import { NEXT_SOUND, PACES } from "./flight/settings.ts";
import { type Orders, startFlight } from "./flight/start.ts";
import { EAST_BASE, type Level, type Settings, WEST_BASE } from "./flight/state.ts";
import { chopper, SILENCE } from "./game.ts";
import type { Sortie, State } from "./screens/state.ts";

/** A run is one flight, from its briefing. */
export interface ChopperSetup extends Omit<Orders, "bare"> {
  /** Draws the general's words. */
  readonly seed: number;
  readonly slot: number;
  readonly sortie?: Sortie;
}

const LARGEST_SEED = 2 ** 32 - 1;

function standing({ screen, flight, sortie, report }: State): Standing | undefined {
  if (!flight) return undefined;
  const { mission } = flight;
  return {
    table: mission === PRACTICE ? "Practice" : `${sortie ? "Mission" : "Free flight"} ${codeOf(mission)}`,
    score: report?.score ?? scoreOf(flight, 0),
    // Not at the mission's end but at the debriefing, or closing the page in between would lose the pilot.
    over: screen !== "briefing" && screen !== "flight",
    permanent: !!sortie,
  };
}

function setupOf({ flight, randSeed, slot, sortie }: State): ChopperSetup {
  if (!flight) throw new Error("A run begins with a briefing.");
  const { mission, level, zone, night, settings } = flight;
  const setup = { mission, level, zone, night, settings: { ...settings }, seed: randSeed >>> 0, slot };
  return sortie ? { ...setup, sortie: copyOf(sortie) } : setup;
}

function copyOf({ number, career: { name, rank, missions, score, damage, status } }: Sortie): Sortie {
  return { number, career: { name, rank, missions, score, damage, status } };
}

function parseSettings(data: unknown): Settings | undefined {
  if (!isRecord(data)) return undefined;
  const { autoEject, mouse, sound, speed } = data;
  const isKeyOf = (table: object, key: unknown): boolean => typeof key === "string" && Object.hasOwn(table, key);
  const isRight =
    typeof autoEject === "boolean" && typeof mouse === "boolean" && isKeyOf(NEXT_SOUND, sound) && isKeyOf(PACES, speed);
  return isRight ? ({ autoEject, mouse, sound, speed } as Settings) : undefined;
}

const isSortie = (data: unknown): data is Sortie =>
  isRecord(data) && Number.isInteger(data.number) && isCareer(data.career);

function parseSetup(data: unknown): ChopperSetup | undefined {
  if (!isRecord(data)) return undefined;
  const { mission, level, zone, night, seed, slot, sortie } = data;
  const settings = parseSettings(data.settings);
  if (!settings || !isWhole(mission, PRACTICE, LAST_MISSION) || !isWhole(level, 1, 3)) return undefined;
  if (!isWhole(seed, 0, LARGEST_SEED) || !isWhole(slot, 0, SLOTS - 1) || typeof night !== "boolean") return undefined;
  if (zone !== WEST_BASE && !(zone === EAST_BASE && MISSIONS[mission].eastChance)) return undefined;
  const setup = { mission, level: level as Level, zone, night, settings, seed, slot };
  if (sortie === undefined) return setup;
  return mission !== PRACTICE && isSortie(sortie) ? { ...setup, sortie: copyOf(sortie) } : undefined;
}

const begin = (saved: Roster, { seed, slot, sortie, ...orders }: ChopperSetup): State => ({
  ...chopper.start(saved, seed),
  screen: "briefing",
  settings: { ...orders.settings },
  slot,
  level: orders.level,
  freeMission: sortie ? undefined : orders.mission,
  flight: startFlight({ ...orders, bare: false }),
  sortie: sortie && copyOf(sortie),
});

export const chopperExtras = (): Extras<State, Button, Roster, RosterEvent, ChopperSetup> => ({
  rules: 1,
  levels: Object.values(MISSIONS).map(({ outcome: _, ...orders }) => orders),
  silence: SILENCE,
  standing,
  setupOf,
  parseSetup,
  begin,
  markAssisted(state) {
    state.assisted = true;
  },
  practice: ({ sortie: _, ...free }) => free,
  entryOf: (event) => (event.kind === "debriefed" ? { name: event.name, score: event.score } : undefined),
  achievements: ACHIEVEMENTS,
});
