import type { ReplaySupport, RunStatus } from "../../core/replay/support.ts";
import { fields, flag, oneOf, optional, parserOf, where, whole } from "../../core/schema.ts";
import { ACHIEVEMENTS } from "./achievements.ts";
import type { Button } from "./buttons.ts";
import { createChopper, SILENCE } from "./game.ts";
import { KEPT_FIELDS, type RecordEvent, type Records } from "./records.ts";
import { codeOf, LAST_MISSION, MISSIONS, PRACTICE } from "./rules/career/missions.ts";
import { ANY_WHOLE, CAREER, SLOTS } from "./rules/career/roster.ts";
import { scoreOf } from "./rules/career/verdict.ts";
import { type Orders, startFlight } from "./rules/flight/start.ts";
import { EAST_BASE, type Level, type Settings, WEST_BASE } from "./rules/flight/state.ts";
import type { ChopperState, Sortie } from "./state.ts";

/** A run is one flight, from its briefing. */
export interface ChopperSetup extends Omit<Orders, "bare"> {
  /** Draws the general's words. */
  readonly seed: number;
  readonly slot: number;
  readonly sortie?: Sortie;
}

const LARGEST_SEED = 2 ** 32 - 1;

function runStatus({ scene, flight, sortie, report }: ChopperState): RunStatus | undefined {
  if (!flight) return undefined;
  const { mission } = flight;
  return {
    table: mission === PRACTICE ? "Practice" : `${sortie ? "Mission" : "Free flight"} ${codeOf(mission)}`,
    score: report?.score ?? scoreOf(flight, 0),
    // Not at the mission's end but at the debriefing, or closing the page in between would lose the pilot.
    over: scene !== "briefing" && scene !== "flight",
    permanent: !!sortie,
  };
}

function setupOf({ flight, randSeed, slot, sortie }: ChopperState): ChopperSetup {
  if (!flight) throw new Error("A run begins with a briefing.");
  const { mission, level, zone, night, settings } = flight;
  const setup = { mission, level, zone, night, settings: { ...settings }, seed: randSeed >>> 0, slot };
  return sortie ? { ...setup, sortie: copyOf(sortie) } : setup;
}

function copyOf({ number, career: { name, rank, missions, score, damage, status } }: Sortie): Sortie {
  return { number, career: { name, rank, missions, score, damage, status } };
}

const SORTIE = fields<Sortie>({ number: ANY_WHOLE, career: CAREER });

const SETUP = where(
  fields<ChopperSetup>({
    mission: whole(PRACTICE, LAST_MISSION),
    level: oneOf<Level>([1, 2, 3]),
    zone: oneOf([WEST_BASE, EAST_BASE]),
    night: flag(),
    settings: fields<Settings>({ ...KEPT_FIELDS, mouse: flag() }),
    seed: whole(0, LARGEST_SEED),
    slot: whole(0, SLOTS - 1),
    sortie: optional((data) => copyOf(SORTIE(data))),
  }),
  ({ mission, zone, sortie }) =>
    (zone === WEST_BASE || Boolean(MISSIONS[mission].eastChance)) && !(sortie && mission === PRACTICE),
);

const isAtStake = ({ roster }: Records, { slot, sortie }: ChopperSetup): boolean =>
  roster[slot].name === sortie?.career.name && (roster[slot].away?.includes(sortie.number) ?? false);

const begin = (saved: Records, { seed, slot, sortie, ...orders }: ChopperSetup): ChopperState => ({
  ...createChopper().start(saved, seed),
  scene: "briefing",
  settings: { ...orders.settings },
  slot,
  level: orders.level,
  freeMission: sortie ? undefined : orders.mission,
  flight: startFlight({ ...orders, bare: false }),
  sortie: sortie && copyOf(sortie),
});

export const chopperReplaySupport = (): ReplaySupport<ChopperState, Button, Records, RecordEvent, ChopperSetup> => ({
  rules: 1,
  levels: Object.values(MISSIONS).map(({ outcome: _, ...orders }) => orders),
  levelSet: "7450287f",
  levelIn: ({ flight }) => flight?.mission,
  silence: SILENCE,
  runStatus,
  setupOf,
  parseSetup: parserOf(SETUP),
  begin,
  markAssisted(state) {
    state.assisted = true;
  },
  practice: ({ sortie: _, ...free }) => free,
  isAtStake,
  entryOf: (event) =>
    event.kind === "debriefed" && !event.isEarly ? { name: event.name, score: event.score } : undefined,
  achievements: ACHIEVEMENTS,
});
