import { round } from "../../../../machines/pc/index.ts";
import type { Button } from "../../buttons.ts";
import { CHOPPER } from "../../draw/sprites.ts";
import { crash, rebound } from "./damage.ts";
import { say, showGear } from "./panel.ts";
import { centreStick, type Flight, isAboard, NEW_HULL } from "./state.ts";
import { move, probe, show, stopAtCeiling } from "./things.ts";

export const TAP = 0.5;
export const TOP_SPEED = 12;
const GEAR_DOWN_SPEED = 9;
const EMPTY_SINK = 0.1;
const LOST_BELOW = 205;

export function showChopper(flight: Flight): void {
  if (flight.endedMs !== undefined) return;
  show(flight, flight.chopper, CHOPPER[(flight.chopper.vx < 0 ? 2 : 0) + (flight.tick % 2)]);
}

export function takeOff(flight: Flight): void {
  flight.chopper.gear = "down";
  flight.chopper.vy = -1;
  say(flight, "Lift-off.");
}

export function steerChopper(flight: Flight, key: Button | undefined): void {
  const { chopper } = flight;
  if (key === "up" && chopper.gear === "parked") takeOff(flight);
  else if (key === "up") chopper.vy -= TAP;
  else if (key === "down") chopper.vy += TAP;
  else if (key === "left") chopper.vx -= TAP;
  else if (key === "right") chopper.vx += TAP;
  else if (key === "gear") {
    chopper.gear = chopper.gear === "up" ? "down" : "up";
    showGear(flight);
  }
}

export function limitSpeed({ chopper }: Flight): void {
  if (Math.abs(chopper.vx) <= TOP_SPEED) return;
  chopper.vx = Math.sign(chopper.vx) * (chopper.gear === "up" ? TOP_SPEED : GEAR_DOWN_SPEED);
}

export function checkContact(flight: Flight): void {
  const { chopper } = flight;
  if (chopper.gear === "parked") return;
  if (probe(flight, chopper, 5, -6) || probe(flight, chopper, 0, 1) || probe(flight, chopper, 9, 1)) {
    rebound(flight, round(Math.abs(chopper.vx) / 2) + round(Math.abs(chopper.vy)));
  }
}

function checkTouchdown(flight: Flight): void {
  const { chopper } = flight;
  if (![0, 9].every((skid) => probe(flight, chopper, skid, 2) && !probe(flight, chopper, skid, 1))) return;
  if (Math.abs(chopper.vx) + Math.abs(chopper.vy) < 1) {
    Object.assign(chopper, { gear: "parked", vx: 0, vy: 0, y: chopper.y + 1 });
    centreStick(flight);
    say(flight, "Landed.");
  } else if (chopper.vy > 0) rebound(flight, round(chopper.vy));
}

export function seatPilot({ pilot, chopper }: Flight): void {
  pilot.x = chopper.x + 7;
  pilot.y = chopper.y - 2;
}

/** It reads `flight.chopper` afresh after each danger, because a crash puts a rescue chopper there. */
export function moveChopper(flight: Flight): void {
  if (flight.chopper.gear !== "parked") {
    flight.chopper.vy += flight.chopper.sink;
    if (!isAboard(flight) && flight.chopper.hull === NEW_HULL) flight.chopper.vy += EMPTY_SINK;
  }
  if (flight.chopper.y > LOST_BELOW) crash(flight);
  move(flight.chopper);
  if (isAboard(flight)) seatPilot(flight);
  stopAtCeiling(flight.chopper);
  if (flight.chopper.gear === "down") checkTouchdown(flight);
  if (flight.chopper.gear === "down") flight.chopper.x += (round(flight.chopper.vx) / 2) * (flight.tick % 2 ? -1 : 1);
  showChopper(flight);
}
