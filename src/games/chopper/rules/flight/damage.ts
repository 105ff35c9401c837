// What harm does to the player's chopper and pilot.
import { clamp } from "../../../../core/clamp.ts";
import { round } from "../../../../machines/pc/index.ts";
import { say } from "./panel.ts";
import { startEffect } from "./sounds.ts";
import { endMission, type Flight, homeX, isAboard, isDead, type Level, NEW_HULL, placeOf } from "./state.ts";
import { atRest, hide, isBetween } from "./things.ts";

export const BEST_HEALTH = 4;
/** Above this, each new hit wipes out the sink left by the last. */
const SELF_MENDING_HULL = 20;
const ROUNDS_WHILE_WAITING: Readonly<Record<Level, number>> = { 1: 50, 2: 40, 3: 20 };
const RESCUE_HEIGHT = 50;
/** The mouse can ask for any speed, and rings wider than the screen take time but are never seen. */
const LARGEST_CRASH = 400;

function isSplash(flight: Flight): boolean {
  const { x, y } = flight.chopper;
  const zone = placeOf(flight);
  if (zone === 9) return isBetween(x, 170, 300) && y > 120;
  return y > 160 && ((zone === 12 && x > 245) || zone === 13 || (zone === 14 && x < 150));
}

/** Ends the mission if the pilot is aboard. Otherwise a rescue chopper takes its place at once. */
export function crash(flight: Flight, splash = false): void {
  if (flight.endedMs !== undefined) return;
  const { chopper } = flight;
  const { x, y, vx, vy } = chopper;
  const radius = Math.min(round(5 + 2.5 * Math.abs(vy) + Math.abs(vx)), LARGEST_CRASH);
  const cleared = isAboard(flight) ? round(5 + Math.abs(vx)) : radius;
  hide(flight, chopper);
  if (!splash) flight.fuses.push({ shape: "crash", x, y, radius, cleared });
  if (isAboard(flight)) {
    chopper.hull = 0;
    flight.pilot.health = 0;
    say(flight, splash ? "Splash. It does not float." : "That will not polish out.");
    endMission(flight);
    return;
  }
  flight.chopper = { ...atRest(-homeX(flight, 0), RESCUE_HEIGHT), gear: "up", hull: NEW_HULL, sink: 0, rescuing: true };
  flight.rounds = ROUNDS_WHILE_WAITING[flight.level];
  if (!isDead(flight)) say(flight, "Stay put. Help is coming.");
}

export function addSink({ chopper }: Flight, sink: number): void {
  chopper.sink = (chopper.hull > SELF_MENDING_HULL ? 0 : chopper.sink) + sink;
}

export function damageChopper(flight: Flight, hull: number, sink: number): void {
  flight.chopper.hull -= hull;
  addSink(flight, sink);
  if (flight.chopper.hull < 1) crash(flight);
}

/** A shot is the last straw for a chopper that is already sinking badly. */
export function shootChopper(flight: Flight): void {
  const { hull, sink } = flight.chopper;
  flight.hitsTaken++;
  damageChopper(flight, hull <= SELF_MENDING_HULL && sink > 0.25 ? hull : 1, 0.05);
}

export function rebound(flight: Flight, hullLost: number): void {
  const { chopper } = flight;
  const splash = isSplash(flight);
  chopper.hull -= hullLost;
  addSink(flight, Math.abs(chopper.vy) / 10 + (splash ? 0 : 0.005));
  chopper.vy = -chopper.vy - 0.5;
  chopper.terraforming = false;
  if (splash) say(flight, "Splash!");
  else startEffect(flight, "thud");
  if (chopper.hull < 1) crash(flight, splash);
}

export function hurtPilot(flight: Flight, health: number, lastWords = "The pilot has had it."): void {
  if (isDead(flight)) return;
  flight.pilot.health = clamp(flight.pilot.health - health, 0, BEST_HEALTH);
  if (!isDead(flight)) return;
  if (isAboard(flight)) crash(flight);
  else say(flight, lastWords);
}

export const killPilot = (flight: Flight, lastWords?: string): void => hurtPilot(flight, BEST_HEALTH, lastWords);
