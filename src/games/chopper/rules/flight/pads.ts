import { say } from "./panel.ts";
import {
  beatOf,
  EAST_BASE,
  FIT,
  type Flight,
  FULL_ROUNDS,
  HEAVY_WEAPONS,
  isAboard,
  isDead,
  NEW_HULL,
  placeOf,
  ROUNDS_ON_FOOT,
  WEST_BASE,
} from "./state.ts";
import { isBetween } from "./things.ts";

const OPENS_AFTER_TICKS = 300;
const PAD_BEAT = 34;
const REARMING_MS = 2000;
const DELIVERY_MS = 1500;
const DELIVERY_MISSION = 6;

function isOnPad(flight: Flight): boolean {
  const { x, y, state } = flight.pilot;
  if (isDead(flight) || (state !== "standing" && flight.chopper.gear !== "parked")) return false;
  if (placeOf(flight) === WEST_BASE) return isBetween(x, 15, 60) && y > 150;
  return placeOf(flight) === EAST_BASE && isBetween(x, 50, 105);
}

export function checkPad(flight: Flight): void {
  if (flight.tick <= OPENS_AFTER_TICKS || beatOf(flight) !== PAD_BEAT || !isOnPad(flight)) return;
  say(flight, "Rearming. Sign here.");
  flight.missiles = HEAVY_WEAPONS;
  flight.megaBombs = HEAVY_WEAPONS;
  flight.rounds = isAboard(flight) ? FULL_ROUNDS[flight.level] : ROUNDS_ON_FOOT;
  if (isAboard(flight)) {
    Object.assign(flight.chopper, { hull: NEW_HULL, sink: 0 });
    flight.pilot.health = FIT;
  }
  flight.interludes.push({ kind: "rearming", leftMs: REARMING_MS });
  if (flight.mission !== DELIVERY_MISSION || flight.zone !== EAST_BASE) {
    flight.interludes.push({ kind: "question", leftMs: 0 });
  } else if (flight.deliveredMs === undefined) {
    flight.deliveredMs = flight.pc.clockMs;
    flight.interludes.push({ kind: "delivery", leftMs: DELIVERY_MS });
  }
}
