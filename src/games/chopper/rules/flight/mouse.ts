// The mouse moves an invisible stick, which stays where it is left.
import { readMouse, readMouseMotion } from "../../../../machines/pc/index.ts";
import { takeOff } from "./chopper.ts";
import { jump, run } from "./pilot.ts";
import { type Flight, isAboard } from "./state.ts";
import { useWeapon } from "./weapons.ts";

const FLYING_COUNTS = 50;
const RUNNING_COUNTS = 100;
const JUMPING_COUNTS = 5;

export function moveStick({ pc, stick }: Flight): void {
  const { x, y } = readMouseMotion(pc);
  stick.x += x;
  stick.y += y;
}

export function flyByMouse(flight: Flight): void {
  const { chopper, stick } = flight;
  if (chopper.gear === "parked") {
    if (stick.y < -FLYING_COUNTS) takeOff(flight);
  } else if (!chopper.terraforming) {
    chopper.vx = stick.x / FLYING_COUNTS;
    chopper.vy = stick.y / FLYING_COUNTS + stick.sunk;
    stick.sunk += chopper.sink;
  }
}

export function walkByMouse(flight: Flight): void {
  const { x, y } = flight.stick;
  run(flight, x, x / RUNNING_COUNTS);
  if (y < -JUMPING_COUNTS) jump(flight);
}

/** The left button has the odd ticks and the right the even ones, so together they alternate. */
export function fireByMouse(flight: Flight): void {
  const { buttons } = readMouse(flight.pc);
  if (flight.tick % 2 === 1 && buttons & 1) useWeapon(flight, isAboard(flight) ? "gun" : "grenadeWest");
  if (flight.tick % 2 === 0 && buttons & 2) useWeapon(flight, isAboard(flight) ? "bomb" : "grenadeEast");
}
