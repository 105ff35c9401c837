// Both ends of the world are closed by a wall that is thin at the top.
import { gotoXY, write } from "../../../../machines/pc/index.ts";
import { addSoldier, MOST_SOLDIERS } from "../enemies/soldiers.ts";
import { BEST_HEALTH } from "./damage.ts";
import { say } from "./panel.ts";
import { type Flight, isAboard, isDead, NEW_HULL, placeOf } from "./state.ts";
import { isBetween } from "./things.ts";

export const HIDDEN_ZONE = 0;
const PRACTICE_RANGE = 2;
const HIDDEN_VALLEY = 16;
const CAVE = 17;
const BOAST_MS = 2400;

const GREETING = ["This is the programmer's bedroom.", "Nobody ever knocks.", "Take some ammo and mind the socks."];
const SECOND_GREETING = [
  "The cave AND the bedroom?",
  "You need to get out more.",
  "Have the lot. Then try the valley.",
];

function restock(flight: Flight, rounds: number): void {
  Object.assign(flight, { rounds, roundsAboard: rounds, missiles: 10, megaBombs: 10 });
}

function enterBedroom(flight: Flight): void {
  const { pc, chopper } = flight;
  const bothSecrets = chopper.hull > 10;
  restock(flight, bothSecrets ? 999 : 150);
  chopper.hull = Math.max(chopper.hull, NEW_HULL);
  (bothSecrets ? SECOND_GREETING : GREETING).forEach((line, index) => {
    gotoXY(pc, 21 - Math.ceil(line.length / 2), 12 + 2 * index);
    write(pc, line);
  });
}

function grantPower(flight: Flight, hull: number, rounds: number): void {
  restock(flight, rounds);
  Object.assign(flight.chopper, { hull, sink: 0 });
  flight.pilot.health = BEST_HEALTH;
  flight.hasPower = true;
  say(flight, "MORTALS! I AM OVERQUALIFIED!");
}

export function enterSecret(flight: Flight): void {
  const place = placeOf(flight);
  if (place === HIDDEN_ZONE) enterBedroom(flight);
  if (place === HIDDEN_VALLEY) say(flight, "Nice spot for a walk, this.");
  if (place === CAVE && !isAboard(flight) && !isDead(flight) && flight.pilot.y > 138) grantPower(flight, 300, 250);
  if (place === PRACTICE_RANGE && flight.rounds > 500) {
    flight.soldiers = [];
    for (let index = 0; index < MOST_SOLDIERS; index++) addSoldier(flight, 52 + 5 * index, 10, "parachute");
  }
}

export function checkChamber(flight: Flight): void {
  const { x, y } = flight.pilot;
  if (placeOf(flight) !== CAVE || y <= 145 || !isBetween(x, 20, 40) || isDead(flight)) return;
  // A pilot who has tunnelled in by chopper is not sent back, and so would be given it on every tick.
  if (isAboard(flight) && flight.hasPower) return;
  grantPower(flight, 200, Math.max(flight.rounds, flight.roundsAboard, 250));
  flight.interludes.push({ kind: "power", leftMs: BOAST_MS });
}
