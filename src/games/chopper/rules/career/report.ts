// All that is shown after a mission, settled at the moment that it ends.
import { type CgaPc, random } from "../../../../machines/pc/index.ts";
import { PROMOTION_HINT, PROMOTION_REASONS, RETIREMENT, SCENES } from "../../content/office.ts";
import type { Flight } from "../flight/state.ts";
import type { Mood } from "./missions.ts";
import { averageOf, type Career, RANKS } from "./roster.ts";
import { judge, scoreOf, totalPrizes, type Verdict } from "./verdict.ts";

export interface Report extends Verdict {
  readonly score: number;
  readonly seconds: number;
  /** In thousands of dollars. */
  readonly damage: number;
  readonly hitsTaken: number;
  readonly scene: readonly string[];
  promotion?: string;
}

type Dice = Pick<CgaPc, "randSeed">;

export function pickScene(dice: Dice, mood: Mood): string[] {
  const draws = SCENES[mood].flatMap(([weight, ...lines]) => Array<string[]>(weight).fill(lines));
  return draws[random(dice, draws.length)];
}

export function writeReport(dice: Dice, flight: Flight, rank: number): Report {
  const verdict = judge(flight);
  const catchesTheEye = (flight.mission === 8 || flight.mission === 15) && verdict.mood === "pleased" && rank < 3;
  return {
    ...verdict,
    text: catchesTheEye ? `${verdict.text}\n${PROMOTION_HINT}` : verdict.text,
    score: scoreOf(flight, verdict.basePoints),
    seconds: Math.round((flight.endedMs ?? 0) / 1000),
    damage: totalPrizes(flight, "value"),
    hitsTaken: flight.hitsTaken,
    scene: pickScene(dice, verdict.mood),
  };
}

export function announcePromotion(career: Career): string {
  const { name, rank, missions, status } = career;
  let reason = PROMOTION_REASONS.merit;
  if (averageOf(career) > 140 && missions < 4) reason = PROMOTION_REASONS.scores;
  if (averageOf(career) < 100 && missions > 5) reason = PROMOTION_REASONS.service;
  return `${name} is promoted to ${RANKS[rank]}.\n${reason}${status === "retired" ? `\n${RETIREMENT}` : ""}`;
}
