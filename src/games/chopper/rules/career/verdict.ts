// What a finished mission comes to.
import { div, round } from "../../../../machines/pc/index.ts";
import { BASE_LOST, DEBRIEFINGS, PRACTICE_ENDINGS } from "../../content/debriefings.ts";
import { HELIPADS } from "../enemies/helicopters.ts";
import { STRUCTURES } from "../enemies/sites.ts";
import { type Flight, isDead, isDestroyed, type Level, WEST_BASE } from "../flight/state.ts";
import { MISSIONS, type Mood } from "./missions.ts";
import type { Status } from "./roster.ts";

export interface Verdict {
  readonly outcome: string;
  readonly basePoints: number;
  readonly mood: Mood;
  readonly status: Status;
  readonly text: string;
  /** The finding of an inquiry, which follows after some suspense. */
  readonly finding?: string;
}

const TENTHS: Readonly<Record<Level, number>> = { 1: 8, 2: 11, 3: 13 };
const MIDWAY_ZONE = 9;

const PRIZES = [
  ...STRUCTURES,
  ...Object.values(HELIPADS).map(([name]) => ({ name, points: 5, value: 1900 })),
  { name: "tank", points: 3, value: 2000 },
];

export const totalPrizes = (flight: Flight, figure: "points" | "value"): number =>
  PRIZES.reduce((total, prize) => total + (isDestroyed(flight, prize.name) ? prize[figure] : 0), 0);

export function scoreOf(flight: Flight, basePoints: number): number {
  const points = basePoints + totalPrizes(flight, "points") - 5 * flight.level * flight.ejections;
  const score = round((points * TENTHS[flight.level]) / 10);
  return score < 0 ? div(score, 3) : score;
}

function statusOf(flight: Flight): Status {
  if (isDead(flight)) return flight.zone === 7 || flight.zone === 8 ? "missing" : "dead";
  return flight.contaminated ? "contaminated" : "alive";
}

function holdInquiry(flight: Flight): Verdict {
  const lost = { outcome: "baseLost", basePoints: 0, status: statusOf(flight) };
  if (isDead(flight)) return { ...lost, mood: "silent", text: BASE_LOST.dead };
  const text = BASE_LOST.inquiry;
  // No raider flies in these missions, so there is nobody else to blame.
  if (flight.mission >= 4 && flight.mission <= 13) {
    return { ...lost, status: "dead", mood: "callous", text, finding: BASE_LOST.executed };
  }
  const { missile, planeAt } = MISSIONS[flight.mission];
  const culprit = missile ? "missile" : planeAt ? "plane" : "helicopter";
  return { ...lost, mood: "disappointed", text, finding: BASE_LOST.cleared(culprit) };
}

export function judge(flight: Flight): Verdict {
  const { mission, zone } = flight;
  const dead = isDead(flight);
  const status = statusOf(flight);
  const westLost = isDestroyed(flight, "westHeadquarters");
  if (zone < MIDWAY_ZONE ? westLost : zone > MIDWAY_ZONE && isDestroyed(flight, "eastHeadquarters"))
    return holdInquiry(flight);
  if (mission >= 16 && zone > MIDWAY_ZONE && westLost) {
    return { outcome: "fled", basePoints: 2, mood: dead ? "callous" : "furious", status, text: BASE_LOST.fled };
  }
  const outcome = MISSIONS[mission].outcome(flight);
  const [alivePoints, mood, deadPoints] = MISSIONS[mission].rewards[outcome];
  const [aliveText, deadText] = DEBRIEFINGS[mission][outcome];
  if (!dead) return { outcome, basePoints: alivePoints, mood, status, text: aliveText };
  // The first mission pays a failed pilot's estate by the mile.
  const basePoints = mission === 1 && outcome === "failed" ? zone : deadPoints;
  return { outcome, basePoints, mood: mission === 2 ? "silent" : "callous", status, text: deadText };
}

export function judgePractice(flight: Flight): string {
  const { x, y } = flight.chopper;
  if (!isDead(flight)) return PRACTICE_ENDINGS[isDestroyed(flight, "firstHelicopter") ? "passed" : "again"];
  return PRACTICE_ENDINGS[flight.tick <= 300 && flight.zone === WEST_BASE && x < 50 && y > 133 ? "hangar" : "again"];
}
