// Getting out of a chopper, and into one.
import { clamp } from "../../../../core/clamp.ts";
import { moveChopper } from "./chopper.ts";
import { say, showGear } from "./panel.ts";
import { centreStick, type Flight, isAboard, isDead, type Level, NEW_HULL, ROUNDS_ON_FOOT } from "./state.ts";
import { hide, isBetween, isInReach, probe } from "./things.ts";

const ROUNDS_AFTER_RESCUE: Readonly<Record<Level, number>> = { 1: 40, 2: 30, 3: 20 };
/** Any higher, and there is no room to be thrown upward. */
const HEADROOM = 25;

const closingSpeed = ({ chopper }: Flight): number => chopper.vy + Math.abs(chopper.vx);

function isGroundAhead(flight: Flight): boolean {
  const distance = closingSpeed(flight);
  return probe(flight, flight.chopper, 5, 5 + distance) && probe(flight, flight.chopper, 4, 6 + distance);
}

export function mustAutoEject(flight: Flight): boolean {
  const { gear, hull, vy } = flight.chopper;
  if (!flight.settings.autoEject || gear !== "up" || !isGroundAhead(flight)) return false;
  if (hull === NEW_HULL) return vy > 0.5 && closingSpeed(flight) > 1;
  return hull === 3 ? vy > 0.4 : hull < 3;
}

/** The pilot's offset from the chopper, and velocity. */
function exitOf(flight: Flight, groundAhead: boolean): [dx: number, dy: number, vx: number, vy: number] {
  const { vx, vy, y, gear } = flight.chopper;
  if (groundAhead) return gear === "parked" ? [0, -11, 2, -0.9] : [-4 * vx, -3 - 4 * vy, -3 * vx, -vy - 3];
  const backward = vx > 0 ? vx - 3 : vx + 3;
  return y < HEADROOM ? [2, 10, backward, vy] : [2, -10, backward, vy - 2.5];
}

export function leaveChopper(flight: Flight, automatic: boolean): void {
  const { chopper, pilot } = flight;
  const groundAhead = isGroundAhead(flight);
  const [dx, dy, vx, vy] = exitOf(flight, groundAhead);
  Object.assign(pilot, { state: "air", x: chopper.x + dx, y: chopper.y + dy, vx, vy, parachuteTimer: 0 });
  flight.roundsAboard = flight.rounds;
  flight.rounds = ROUNDS_ON_FOOT;
  if (groundAhead && chopper.gear === "parked") say(flight, "Stretching the legs.");
  else {
    flight.ejections++;
    say(flight, automatic ? "The seat has decided to go." : "Ejected!");
  }
}

const isWithinReach = (flight: Flight): boolean =>
  !isAboard(flight) && !isDead(flight) && isInReach(flight.chopper, flight.pilot, [-6, 10, -8, 8]);

function board(flight: Flight, rounds: number, message: string): void {
  hide(flight, flight.pilot);
  flight.pilot.state = "aboard";
  flight.rounds = rounds;
  centreStick(flight);
  say(flight, message);
}

export function checkBoarding(flight: Flight): void {
  if (flight.chopper.gear === "parked" && isWithinReach(flight)) board(flight, flight.roundsAboard, "Back aboard.");
}

function steerRescue(flight: Flight): void {
  const { chopper, pilot } = flight;
  const east = chopper.x - pilot.x;
  const below = chopper.y - pilot.y;
  chopper.vy -= 0.2;
  if (east < 5) chopper.vx += 0.25;
  if (east > -8) chopper.vx -= 0.25;
  if (isBetween(east, -5, 5)) {
    chopper.vx /= 1.4;
    if (below < -7) chopper.vy += 0.5;
  }
  if (below > 0) chopper.vy -= 0.5;
  if (probe(flight, chopper, 20, 0)) chopper.vx -= 0.75;
  if (probe(flight, chopper, -20, 0)) chopper.vx += 0.75;
  chopper.vx = clamp(chopper.vx, -2, 2);
  chopper.vy = clamp(chopper.vy, -2, below > -30 ? 0.5 : 1);
}

/** A rescue chopper steers and makes its second move of the tick. */
export function flyRescue(flight: Flight): void {
  if (!flight.chopper.rescuing) return;
  steerRescue(flight);
  moveChopper(flight);
  if (!isWithinReach(flight)) return;
  Object.assign(flight.chopper, { vx: 0, vy: 0, rescuing: false });
  board(flight, ROUNDS_AFTER_RESCUE[flight.level], "Picked up. You drive.");
  showGear(flight);
}
