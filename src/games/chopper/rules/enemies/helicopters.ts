import { clamp } from "../../../../core/clamp.ts";
import { round } from "../../../../machines/pc/index.ts";
import { HELICOPTER } from "../../draw/sprites.ts";
import { say } from "../flight/panel.ts";
import {
  beatOf,
  type Flight,
  type Helicopter,
  type HelicopterName,
  homeX,
  isDestroyed,
  placeOf,
  recordKill,
  WEST_BASE,
  ZONE_WIDTH,
} from "../flight/state.ts";
import { atRest, blast, CEILING, hide, isBetween, move, probe, show } from "../flight/things.ts";
import { addSoldier, bailOut } from "./soldiers.ts";
import { loseWestHeadquarters } from "./structures.ts";

/** By zone. */
export const HELIPADS: Readonly<Record<number, readonly [HelicopterName, x: number, y: number]>> = {
  5: ["firstHelicopter", 285, 168],
  6: ["secondHelicopter", 270, 149],
  10: ["thirdHelicopter", 80, 138],
};

const GUARDED_ZONE = 10;
const TOP_SPEED = 2;
const LOST_BELOW = 210;
const RAID_BEAT = 30;

/** A zone's helicopter takes off the first time that the zone is entered. */
export function scramble(flight: Flight): void {
  const zone = placeOf(flight);
  if (!flight.waitingZones.includes(zone)) return;
  flight.waitingZones = flight.waitingZones.filter((waiting) => waiting !== zone);
  const [name, x, y] = HELIPADS[zone];
  flight.helicopters.push({ ...atRest(x, y), name });
  if (zone === GUARDED_ZONE) addSoldier(flight, 245, 170, "air", 4);
}

export function shootDownHelicopter(flight: Flight, helicopter: Helicopter): void {
  if (isDestroyed(flight, helicopter.name)) return;
  recordKill(flight, helicopter.name);
  bailOut(flight, helicopter);
  say(flight, "Helicopter going down!");
}

export function explodeHelicopter(flight: Flight, helicopter: Helicopter): void {
  const { name, x, y, vx, vy } = helicopter;
  recordKill(flight, name);
  hide(flight, helicopter);
  flight.helicopters = flight.helicopters.filter((other) => other !== helicopter);
  blast(flight, x, y, Math.max(round(10 + 2 * vx + vy), 1));
  say(flight, "Helicopter scrapped.");
}

/** It tries to hover 20 to 25 pixels over the pilot. */
function steer(flight: Flight, helicopter: Helicopter): void {
  const above = flight.pilot.y - helicopter.y;
  if (above > 25) helicopter.vy += 0.5;
  if (above < 20) helicopter.vy -= 0.5;
  if (above > 0) helicopter.vx += 0.25 * Math.sign(flight.pilot.x - helicopter.x);
  if (isDestroyed(flight, helicopter.name)) {
    helicopter.vy += 0.75;
    return;
  }
  helicopter.vx = clamp(helicopter.vx, -TOP_SPEED, TOP_SPEED);
  helicopter.vy = clamp(helicopter.vy, -TOP_SPEED, TOP_SPEED);
  if (probe(flight, helicopter, 5, -25)) helicopter.vy += 0.55;
  if (probe(flight, helicopter, 5, 25)) helicopter.vy -= 0.65;
}

export function moveHelicopters(flight: Flight): void {
  for (const helicopter of flight.helicopters) {
    steer(flight, helicopter);
    move(helicopter);
    helicopter.y = Math.max(helicopter.y, CEILING);
    if (helicopter.y > LOST_BELOW || probe(flight, helicopter, 4, 1) || probe(flight, helicopter, 4, -6)) {
      explodeHelicopter(flight, helicopter);
      continue;
    }
    show(flight, helicopter, HELICOPTER[helicopter.vx < 0 ? 1 : 0]);
    const overBase = isBetween(homeX(flight, helicopter.x), 0, ZONE_WIDTH) && !isDestroyed(flight, helicopter.name);
    if (overBase && flight.zone > WEST_BASE && beatOf(flight) === RAID_BEAT) loseWestHeadquarters(flight);
  }
}
