import { STRUCTURES } from "../enemies/sites.ts";
import { EAST_BASE, type Flight, isDead, isDestroyed } from "../flight/state.ts";

export type Mood = "pleased" | "disappointed" | "furious" | "callous" | "silent";

/** Base points and the general's mood for a survivor, and base points for a dead pilot. */
type Reward = readonly [alive: number, mood: Mood, dead: number];

/** Positions are measured from the west edge of the West Base's zone, and chances are percentages. */
export interface Mission {
  readonly eastChance?: number;
  readonly nightChance?: number;
  readonly limitMs?: number;
  /** Zones whose helicopter stays away. */
  readonly grounded?: readonly number[];
  readonly helicopterAt?: number;
  readonly planeAt?: number;
  /** The plane carries the tank. */
  readonly airlift?: boolean;
  readonly missile?: { readonly at: number; readonly speed: number };
  /** Names one of the rewards. */
  outcome(flight: Flight): string;
  readonly rewards: Readonly<Record<string, Reward>>;
}

export const PRACTICE = 0;

export const LAST_MISSION = 20;
const LAST_OF_SERIES_A = 15;

/** What the paperwork calls a mission. */
export const codeOf = (mission: number): string =>
  mission > LAST_OF_SERIES_A ? `B-${mission - LAST_OF_SERIES_A}` : `A-${mission}`;

/** The missions of each grade, from easy to very hard. */
export const GRADES = [
  [3, 7, 9, 10, 12],
  [1, 4, 5, 13, 14],
  [2, 6, 8, 11, 15],
  [16, 17, 18, 19, 20],
];

const destroy =
  (target: string) =>
  (flight: Flight): string =>
    isDestroyed(flight, target) ? "done" : "failed";

const destroyWithHelicopter =
  (target: string) =>
  (flight: Flight): string => {
    if (isDestroyed(flight, "firstHelicopter")) return isDestroyed(flight, target) ? "done" : "helicopterOnly";
    return isDestroyed(flight, target) ? "helicopterLeft" : "failed";
  };

const isLate = (flight: Flight, ms = flight.pc.clockMs): boolean => ms > (MISSIONS[flight.mission].limitMs ?? Infinity);

function raceHelicopter(flight: Flight): string {
  if (!isDestroyed(flight, "firstHelicopter")) return "failed";
  return isLate(flight, flight.endedMs) ? "late" : "done";
}

function deliverDevice(flight: Flight): string {
  if (flight.deliveredMs === undefined) return "failed";
  return isLate(flight, flight.deliveredMs) ? "late" : "done";
}

function recoverCapsule(flight: Flight): string {
  if (!flight.hasCapsule) return "failed";
  return isDead(flight) || flight.zone === EAST_BASE ? "done" : "wrongBase";
}

export const countTargetsHit = (flight: Flight): number =>
  STRUCTURES.filter(({ name, points }) => points > 0 && isDestroyed(flight, name)).length;

function wageTotalWar(flight: Flight): string {
  const count = countTargetsHit(flight);
  return count ? ["few", "some", "most", "done"][Math.floor(count / 3)] : "failed";
}

function interceptPlane(flight: Flight): string {
  if (!isDestroyed(flight, "plane")) return "failed";
  return isDestroyed(flight, "westHeadquarters") ? "tooLate" : "done";
}

function stopNuclearMissile(flight: Flight): string {
  if (!isDestroyed(flight, "cruiseMissile")) return "failed";
  return flight.contaminated ? `${flight.contaminated}Glows` : "done";
}

function stopAirlift(flight: Flight): string {
  if (!isDestroyed(flight, "plane")) return "failed";
  return isDestroyed(flight, "tank") ? "tankToo" : "done";
}

/** The two outcomes that every mission has. Each takes base points for a survivor and for a dead pilot. */
const usual = (done: [number, number], failed: [number, number], mood: Mood = "furious"): Mission["rewards"] => ({
  done: [done[0], "pleased", done[1]],
  failed: [failed[0], mood, failed[1]],
});

const HELICOPTER_ONLY: Reward = [25, "furious", 25];

export const MISSIONS: Readonly<Record<number, Mission>> = {
  [PRACTICE]: { grounded: [6, 10], outcome: destroy("firstHelicopter"), rewards: {} },
  1: {
    limitMs: 60_000,
    grounded: [6],
    outcome: raceHelicopter,
    rewards: { ...usual([75, 40], [0, 0]), late: [45, "disappointed", 40] },
  },
  2: {
    nightChance: 40,
    missile: { at: 3200, speed: 4 },
    outcome: destroy("cruiseMissile"),
    rewards: usual([100, 2], [2, 2]),
  },
  3: { helicopterAt: 1500, grounded: [5, 6], outcome: destroy("firstHelicopter"), rewards: usual([50, 35], [1, 2]) },
  4: { nightChance: 50, outcome: destroy("intelligence"), rewards: usual([60, 45], [1, 2]) },
  5: { outcome: destroy("radar"), rewards: usual([70, 45], [1, 2]) },
  6: {
    nightChance: 60,
    limitMs: 120_000,
    outcome: deliverDevice,
    rewards: { ...usual([105, 55], [0, 2]), late: [65, "disappointed", 55] },
  },
  7: {
    grounded: [5, 10],
    outcome: ({ zone }) => (zone === EAST_BASE ? "done" : "failed"),
    rewards: usual([65, 1], [0, 1]),
  },
  8: {
    nightChance: 60,
    outcome: recoverCapsule,
    rewards: { ...usual([130, 75], [0, 3]), wrongBase: [65, "disappointed", 75] },
  },
  9: { eastChance: 100, outcome: destroy("eastTower"), rewards: usual([35, 20], [1, 1], "disappointed") },
  10: { eastChance: 100, outcome: destroy("laboratory"), rewards: usual([40, 25], [1, 1], "disappointed") },
  11: {
    eastChance: 40,
    outcome: wageTotalWar,
    rewards: {
      ...usual([160, 140], [1, 5]),
      most: [90, "disappointed", 80],
      some: [30, "disappointed", 50],
      few: [30, "disappointed", 5],
    },
  },
  12: { eastChance: 100, outcome: destroy("eastTower"), rewards: usual([45, 25], [1, 2]) },
  13: { eastChance: 100, outcome: destroy("tank"), rewards: usual([65, 30], [0, 1]) },
  14: {
    nightChance: 10,
    planeAt: 3000,
    outcome: interceptPlane,
    rewards: { ...usual([90, 45], [5, 5]), tooLate: [35, "disappointed", 45] },
  },
  15: {
    eastChance: 100,
    nightChance: 40,
    planeAt: 2940,
    outcome: interceptPlane,
    rewards: { ...usual([115, 50], [5, 5]), tooLate: [35, "disappointed", 50] },
  },
  16: {
    nightChance: 40,
    planeAt: 3000,
    helicopterAt: -600,
    grounded: [5, 6],
    outcome: destroyWithHelicopter("plane"),
    rewards: {
      ...usual([130, 90], [0, 0]),
      helicopterLeft: [105, "disappointed", 65],
      helicopterOnly: HELICOPTER_ONLY,
    },
  },
  17: {
    eastChance: 100,
    nightChance: 40,
    missile: { at: 2140, speed: 4 },
    outcome: destroy("cruiseMissile"),
    rewards: usual([150, 40], [0, 2]),
  },
  18: {
    missile: { at: 2000, speed: 3 },
    outcome: stopNuclearMissile,
    rewards: { ...usual([150, 40], [0, 2]), pilotGlows: [115, "pleased", 40], baseGlows: [115, "silent", 40] },
  },
  19: {
    planeAt: 2800,
    airlift: true,
    outcome: stopAirlift,
    rewards: { ...usual([135, 40], [1, 2]), tankToo: [150, "pleased", 40] },
  },
  20: {
    nightChance: 40,
    missile: { at: 2000, speed: 5 },
    helicopterAt: 600,
    planeAt: 5000,
    grounded: [5],
    outcome: destroyWithHelicopter("cruiseMissile"),
    rewards: {
      ...usual([130, 110], [0, 0]),
      helicopterLeft: [105, "disappointed", 85],
      helicopterOnly: HELICOPTER_ONLY,
    },
  },
};
