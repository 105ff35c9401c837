import { paintBox } from "../../draw/shapes.ts";
import { CRUISE_MISSILE } from "../../draw/sprites.ts";
import { say } from "../flight/panel.ts";
import { type Flight, homeX, placeOf, recordKill, WEST_BASE } from "../flight/state.ts";
import { blast, hide, move, probe, show } from "../flight/things.ts";
import { loseWestHeadquarters } from "./structures.ts";

const DIVES_AT = 100;
const NUCLEAR_MISSION = 18;
const FLASH_MS = 400;

/** Where the West Base's shelf used to be. */
export function eraseShelf(flight: Flight): void {
  if (flight.missileReachedBase && placeOf(flight) === WEST_BASE) paintBox(flight.pc, 0, 75, 81, 76, 0);
}

function goNuclear(flight: Flight, x: number): void {
  flight.interludes.unshift({ kind: "flash", leftMs: FLASH_MS });
  if (homeX(flight, x) < 700) flight.contaminated = "base";
  else if (Math.abs(x - flight.chopper.x) < 70) flight.contaminated = "pilot";
}

export function detonateCruiseMissile(flight: Flight): void {
  const missile = flight.cruiseMissile;
  if (!missile) return;
  const { x, y } = missile;
  hide(flight, missile);
  flight.cruiseMissile = undefined;
  blast(flight, x + 3, y, 20);
  blast(flight, x + 3, y + 5, 20);
  if (flight.mission === NUCLEAR_MISSION) goNuclear(flight, x);
  if (homeX(flight, x) >= DIVES_AT || y <= 100) {
    recordKill(flight, "cruiseMissile");
    say(flight, "Cruise cut short.");
    return;
  }
  flight.missileReachedBase = true;
  loseWestHeadquarters(flight);
  eraseShelf(flight);
  if (placeOf(flight) === WEST_BASE) for (const dx of [-15, 0, 15]) blast(flight, 47 + dx, 127, 30);
}

export function moveCruiseMissile(flight: Flight): void {
  const missile = flight.cruiseMissile;
  if (!missile) return;
  if (homeX(flight, missile.x) < DIVES_AT) missile.vy = 6;
  else if (missile.y <= 9) missile.vy = 1;
  else if (missile.y >= 56) missile.vy = -1;
  move(missile);
  if (missile.y > 195 || probe(flight, missile, -1, 2)) detonateCruiseMissile(flight);
  else show(flight, missile, CRUISE_MISSILE[flight.tick % 2]);
}
