import { round } from "../../../../machines/pc/index.ts";
import { CORPSE, PARACHUTIST } from "../../draw/sprites.ts";
import { say } from "../flight/panel.ts";
import { figureOf, isHeadStruck, isOnGround, isWalled, meetsGround } from "../flight/pilot.ts";
import { FIT, type Flight, placeOf, type Soldier, type Thing, ZONE_WIDTH } from "../flight/state.ts";
import { atRest, hide, move, probe, show } from "../flight/things.ts";

export const MOST_SOLDIERS = 25;
const BAILING_TICKS = 20;
const FIRING_RANGE = 40;
const LOST_BELOW = 215;

export const soldiersHere = (flight: Flight): Soldier[] =>
  flight.soldiers.filter(({ zone }) => zone === placeOf(flight));

export function removeSoldier(flight: Flight, soldier: Soldier): void {
  hide(flight, soldier);
  flight.soldiers = flight.soldiers.filter((other) => other !== soldier);
}

/** One placed off the screen waits in the zone that is there. A corpse gives up its place to the living. */
export function addSoldier(flight: Flight, x: number, y: number, state: Soldier["state"], health = FIT): void {
  const corpse = flight.soldiers.find((soldier) => soldier.state === "corpse");
  if (flight.soldiers.length >= MOST_SOLDIERS && corpse) removeSoldier(flight, corpse);
  if (flight.soldiers.length >= MOST_SOLDIERS) return;
  const away = Math.floor(x / ZONE_WIDTH);
  flight.soldiers.push({
    ...atRest(x - away * ZONE_WIDTH, y),
    zone: flight.zone + away,
    state,
    health,
    bailingTicks: 0,
  });
}

export const bailOut = (flight: Flight, vehicle: Thing, dx = 0): void =>
  addSoldier(flight, vehicle.x + 7 + dx, vehicle.y - 7, "bailing");

export function shootSoldier(soldier: Soldier): void {
  soldier.health -= soldier.state === "parachute" ? 1 : 3;
  if (soldier.state === "parachute") soldier.state = "air";
}

function drift(flight: Flight, soldier: Soldier): void {
  soldier.vy = soldier.state === "bailing" ? -1 : 1;
  move(soldier);
  if (soldier.state === "bailing") {
    // The open canopy undoes any hit taken on the way out.
    if (++soldier.bailingTicks >= BAILING_TICKS) Object.assign(soldier, { state: "parachute", health: FIT });
  } else if (probe(flight, soldier, 1, 2)) Object.assign(soldier, { state: "standing", vy: 0 });
}

function fall(flight: Flight, soldier: Soldier): void {
  if (isWalled(flight, soldier, soldier.vx, -2)) soldier.vx = 0;
  soldier.vy += 0.4;
  move(soldier);
  if (soldier.vy < 0 || !meetsGround(flight, soldier)) return;
  if (soldier.vy > 1) {
    soldier.vy /= -4;
    soldier.health += round(soldier.vy);
  } else Object.assign(soldier, { state: "standing", vy: 0 });
}

function march(flight: Flight, soldier: Soldier): void {
  const distance = flight.pilot.x - soldier.x;
  const direction = soldier.health > 0 && Math.abs(distance) > FIRING_RANGE ? Math.sign(distance) : 0;
  soldier.vx = (soldier.vx + 0.25 * direction) / 1.2;
  if (isWalled(flight, soldier, direction)) Object.assign(soldier, { state: "air", vy: -1.2 });
  else if (!isOnGround(flight, soldier)) soldier.state = "air";
  else if (soldier.health <= 0 && Math.abs(soldier.vx) < 0.8) {
    soldier.state = "corpse";
    say(flight, "One soldier fewer.");
  } else if (isWalled(flight, soldier, soldier.vx)) soldier.vx = 0;
  else move(soldier);
}

export function moveSoldiers(flight: Flight): void {
  for (const soldier of soldiersHere(flight)) {
    if (soldier.state === "bailing" || soldier.state === "parachute") drift(flight, soldier);
    else if (soldier.state !== "corpse") {
      if (isHeadStruck(flight, soldier)) soldier.health = 0;
      (soldier.state === "air" ? fall : march)(flight, soldier);
    }
    if (soldier.y > LOST_BELOW) removeSoldier(flight, soldier);
    else if (soldier.state === "parachute") show(flight, soldier, PARACHUTIST, -1);
    else show(flight, soldier, soldier.state === "corpse" ? CORPSE : figureOf(flight, soldier));
  }
}
