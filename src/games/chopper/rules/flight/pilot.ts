// The pilot outside the chopper.
import { clamp } from "../../../../core/clamp.ts";
import { round } from "../../../../machines/pc/index.ts";
import { CORPSE, FIGURE, PARACHUTIST } from "../../draw/sprites.ts";
import { hurtPilot, killPilot } from "./damage.ts";
import { say } from "./panel.ts";
import { centreStick, type Flight, isDead, type Pilot, type Thing } from "./state.ts";
import { move, probe, show, stopAtCeiling } from "./things.ts";

const RUNNING_SPEED = 3;
const OPENS_AFTER_TICKS = 20;
/** Values for the parachute's timer that keep it shut for a long while. */
export const AFTER_JUMP = -120;
const AFTER_LANDING = -100;

export const isParachuteOpen = (pilot: Pilot): boolean => pilot.parachuteTimer > OPENS_AFTER_TICKS;

export const figureOf = (flight: Flight, walker: Thing): Uint8Array =>
  FIGURE[Math.abs(walker.vx) > 0.1 ? flight.tick % 2 : 0];

export const isHeadStruck = (flight: Flight, walker: Thing): boolean => probe(flight, walker, 1, -4);

export const isOnGround = (flight: Flight, walker: Thing): boolean =>
  probe(flight, walker, 0, 1) || probe(flight, walker, 2, 1);

export const meetsGround = (flight: Flight, walker: Thing): boolean =>
  probe(flight, walker, 0, 2) || probe(flight, walker, 2, 1);

/** Whether there is a wall on the side that `direction` points to, `dy` from the feet. */
export const isWalled = (flight: Flight, walker: Thing, direction: number, dy = 0): boolean =>
  direction !== 0 && probe(flight, walker, direction < 0 ? -1 : 3, dy);

export function showPilot(flight: Flight): void {
  const { pilot } = flight;
  if (isParachuteOpen(pilot)) show(flight, pilot, PARACHUTIST, -1);
  else show(flight, pilot, isDead(flight) && pilot.state === "standing" ? CORPSE : figureOf(flight, pilot));
}

function leap(pilot: Pilot, vy: number): void {
  Object.assign(pilot, { state: "air", vy, parachuteTimer: AFTER_JUMP });
}

export const jump = (flight: Flight): void => leap(flight.pilot, -2);

/** Sets off at `speed`, with a hop if there is a wall in the way. */
export function run(flight: Flight, direction: number, speed: number): void {
  flight.pilot.vx = clamp(speed, -RUNNING_SPEED, RUNNING_SPEED);
  if (isWalled(flight, flight.pilot, direction)) leap(flight.pilot, -1.5);
}

function checkHead(flight: Flight): boolean {
  const struck = isHeadStruck(flight, flight.pilot);
  if (struck) killPilot(flight, "Mind your head. Too late.");
  return struck;
}

function land(flight: Flight): void {
  const { pilot } = flight;
  if (isParachuteOpen(pilot)) {
    Object.assign(pilot, { state: "standing", vy: 0, parachuteTimer: 0 });
    centreStick(flight);
    return;
  }
  pilot.vy /= -2;
  pilot.parachuteTimer = AFTER_LANDING;
  if (Math.abs(pilot.vy) < 1.5) Object.assign(pilot, { state: "standing", vy: 0 });
  else {
    if (!isDead(flight)) say(flight, "Ow! Both ankles!");
    hurtPilot(flight, round(Math.abs(pilot.vy) / 1.5 + Math.abs(pilot.vx) / 8), "The ground won.");
  }
}

export function fall(flight: Flight): void {
  const { pilot } = flight;
  if (checkHead(flight) || isWalled(flight, pilot, pilot.vx, -2)) pilot.vx = 0;
  pilot.vx /= 1.1;
  pilot.vy += 0.25;
  pilot.parachuteTimer++;
  if (isParachuteOpen(pilot)) {
    pilot.vx = 0;
    pilot.vy = Math.min(pilot.vy, 1);
  }
  move(pilot);
  stopAtCeiling(pilot);
  if (pilot.y > 200) killPilot(flight, "Gone to see the basement.");
  if (meetsGround(flight, pilot)) land(flight);
  showPilot(flight);
}

export function walk(flight: Flight): void {
  const { pilot } = flight;
  if (!isOnGround(flight, pilot)) pilot.state = "air";
  checkHead(flight);
  if (isWalled(flight, pilot, pilot.vx)) pilot.vx = 0;
  pilot.vx /= 1.2;
  pilot.vy = 0;
  move(pilot);
  showPilot(flight);
}
