import { noSound, round, sound } from "../../../../machines/pc/index.ts";
import type { Effect, Flight } from "./state.ts";
import { isInView } from "./things.ts";

/** Each effect's length in ticks and its pitch in Hz, the one that wins first. */
const EFFECTS: readonly (readonly [Effect, ticks: number, hz: (age: number) => number])[] = [
  ["thud", 4, (age) => (age < 3 ? 50 : 35)],
  ["missile", 10, (age) => 3000 - 100 * age],
  ["megaBomb", 20, (age) => 600 - 5 * age],
];

const PARKED_HZ = 35;

/** The sound starts in the next tick. */
export function startEffect(flight: Flight, effect: Effect): void {
  flight.effects[effect] = flight.tick;
}

/** Plays this tick of the winning effect, or the silent tick after it. Returns whether it took the speaker. */
export function playEffect(flight: Flight): boolean {
  for (const [effect, ticks, hz] of EFFECTS) {
    const age = flight.tick - 1 - (flight.effects[effect] ?? -Infinity);
    if (age > ticks) continue;
    if (age < ticks) sound(flight.pc, hz(age));
    else noSound(flight.pc);
    return true;
  }
  return false;
}

export function playEngine({ pc, chopper, tick, settings }: Flight): void {
  if (tick % 2 === 0 || settings.sound !== "all" || !isInView(chopper)) noSound(pc);
  else if (chopper.gear === "parked") sound(pc, PARKED_HZ);
  else sound(pc, round(100 - chopper.y / 3 + 8 * Math.abs(chopper.vx) - 7 * chopper.vy));
}

/** A sweep as fast as the processor can go, heard as a click. */
export function playImpact({ pc }: Flight): void {
  for (let hz = 450; hz >= 50; hz--) sound(pc, hz);
  noSound(pc);
}
