// Help for the player: a patient co-pilot who does the tapping. The rules see nothing but key presses.
import { clamp } from "../../core/clamp.ts";
import type { Input } from "../../core/index.ts";
import { type Button, DIRECTIONS } from "./buttons.ts";
import { TAP, TOP_SPEED } from "./rules/flight/chopper.ts";
import { type Flight, isAboard } from "./rules/flight/state.ts";
import { probe } from "./rules/flight/things.ts";

const CLIMB = 2.5;
/** How far above and below the co-pilot looks. */
const LOOKOUT = 26;
/** How far clear of the ground a tap of Up takes the chopper before it slows. */
const LIFT_OFF = 3;
const BODY = [0, 5, 9];
/** The length of the West Base's hangar. */
const WAY_OUT = 45;

const axis = (held: readonly Button[], less: Button, more: Button): number =>
  Number(held.includes(more)) - Number(held.includes(less));

/** The distance to the nearest solid pixel in these columns, counted from the row `from` in steps of `step`. */
function clearance(flight: Flight, columns: readonly number[], from: number, step: number): number {
  for (let distance = 0; distance < LOOKOUT; distance++) {
    const dy = from + distance * step;
    // The panel's top row is solid too, but the ceiling comes before it.
    if (flight.chopper.y + dy > 8 && columns.some((dx) => probe(flight, flight.chopper, dx, dy))) return distance;
  }
  return Infinity;
}

/** Under a roof it also looks along the way out, and stays below the lowest part. */
function headroom(flight: Flight): number {
  if (clearance(flight, BODY, -6, -1) === Infinity) return Infinity;
  const wayOut = Array.from({ length: WAY_OUT }, (_, dx) => dx).filter((dx) => !probe(flight, flight.chopper, dx, -1));
  return clearance(flight, wayOut, -6, -1);
}

/** It eases off under a roof, and with the gear down it comes in slowly enough to land. */
function wantedDescent(flight: Flight, direction: number): number {
  if (direction < 0) return -clamp((headroom(flight) - 2) / 8, 0, CLIMB);
  const { gear, vy } = flight.chopper;
  // Stopping a climb just off the ground would land the chopper again.
  if (direction === 0) return gear === "down" && vy < 0 && clearance(flight, BODY, 1, 1) < LIFT_OFF ? -1 : 0;
  return gear === "down" ? clamp(clearance(flight, BODY, 1, 1) / 12, TAP, CLIMB) : CLIMB;
}

function tapAboard(flight: Flight, held: readonly Button[]): Button | undefined {
  const { vx, vy, sink, gear } = flight.chopper;
  if (gear === "parked") return held.includes("up") ? "up" : undefined;
  const across = axis(held, "left", "right") * TOP_SPEED - vx;
  const down = wantedDescent(flight, axis(held, "up", "down")) - vy - sink;
  const vertical = Math.abs(down) > TAP / 2 ? (down < 0 ? "up" : "down") : undefined;
  const horizontal = Math.abs(across) > TAP / 2 ? (across < 0 ? "left" : "right") : undefined;
  // One key acts in a tick, so the axes take turns. Braking may use the other's turn; speeding up is gentler.
  if (flight.tick % 2) return horizontal ?? vertical;
  return vertical ?? (across * vx < 0 ? horizontal : undefined);
}

function tapOnFoot(flight: Flight, { held, pressed }: Input<Button>): Button | undefined {
  const direction = axis(held, "left", "right");
  // A running jump needs its run first.
  if (held.includes("up") && flight.pilot.vx * direction >= Math.abs(direction)) return "up";
  const due = flight.tick % 3 === 0 || held.includes("up") || pressed.length > 0;
  return direction && due ? (direction < 0 ? "left" : "right") : undefined;
}

/** Holding a direction accelerates, and letting go settles to a hover. */
export function holdToFly(flight: Flight, input: Input<Button>): Input<Button> {
  const others = (buttons: readonly Button[]): Button[] => buttons.filter((button) => !DIRECTIONS.includes(button));
  const pressed = others(input.pressed);
  if (!flight.interludes.length && !pressed.length && !flight.keyboard.queue.length) {
    const tap = isAboard(flight) ? tapAboard(flight, input.held) : tapOnFoot(flight, input);
    if (tap) pressed.push(tap);
  }
  return { ...input, held: others(input.held), pressed };
}
