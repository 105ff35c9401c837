// An explosion does all its work at once. The player then sees it played out on a copy of the screen as it was.
import { drawRing, drawScar } from "../../draw/fire.ts";
import { detonateCruiseMissile } from "../enemies/cruise-missile.ts";
import { explodeHelicopter } from "../enemies/helicopters.ts";
import { blastPlane, explodePlane } from "../enemies/plane.ts";
import { removeSoldier, soldiersHere } from "../enemies/soldiers.ts";
import { checkKeyPixels } from "../enemies/structures.ts";
import { destroyTank, tankHere } from "../enemies/tank.ts";
import { addSink, crash, damageChopper, hurtPilot, killPilot } from "./damage.ts";
import type { Explosion, Flight, Thing } from "./state.ts";
import { isBetween, isInReach, type Reach } from "./things.ts";

const CORE: Reach = [0, 0, 0, 0];
const CLOSE: Reach = [-10, 5, -10, 5];
const INNER: Reach = [-15, 5, -10, 5];
const MIDDLE: Reach = [-20, 10, -15, 10];
const OUTER: Reach = [-30, 15, -30, 15];
/** No disc's centre is further than this from its explosion's. */
const DISC_SPREAD = 8;

type Reaches = (victim: Thing | undefined, reach: Reach) => boolean;

function blastPlayer(flight: Flight, reaches: Reaches): void {
  if (reaches(flight.chopper, INNER)) crash(flight);
  else if (reaches(flight.chopper, MIDDLE)) damageChopper(flight, 2, 0.15);
  if (reaches(flight.pilot, INNER)) killPilot(flight);
  else if (reaches(flight.pilot, MIDDLE)) {
    addSink(flight, 0.25);
    hurtPilot(flight, 2);
  } else if (reaches(flight.pilot, OUTER)) hurtPilot(flight, 1);
}

function crashOnPilot(flight: Flight, reaches: Reaches): void {
  if (reaches(flight.pilot, CORE)) killPilot(flight);
  else if (reaches(flight.pilot, MIDDLE)) hurtPilot(flight, reaches(flight.pilot, CLOSE) ? 2 : 1);
}

function spread(flight: Flight, explosion: Explosion): void {
  const reaches: Reaches = (victim, reach) => !!victim && isInReach(victim, explosion, reach, explosion.radius);
  const isCrash = explosion.shape === "crash";
  (isCrash ? crashOnPilot : blastPlayer)(flight, reaches);
  for (const soldier of soldiersHere(flight)) if (reaches(soldier, MIDDLE)) removeSoldier(flight, soldier);
  for (const helicopter of flight.helicopters) if (reaches(helicopter, OUTER)) explodeHelicopter(flight, helicopter);
  if (reaches(flight.cruiseMissile, OUTER)) detonateCruiseMissile(flight);
  if (reaches(flight.plane, OUTER)) (isCrash ? explodePlane : blastPlane)(flight);
  if (isCrash && reaches(tankHere(flight), OUTER)) destroyTank(flight, 15);
}

function queueShow({ pc: { cga }, interludes }: Flight, explosion: Explosion): void {
  // Any other wait, such as the mission's last picture, comes after the fireworks.
  const at = interludes.findLastIndex(({ kind }) => kind === "explosion" || kind === "flash") + 1;
  interludes.splice(at, 0, { kind: "explosion", explosion, cga: { ...cga, memory: cga.memory.slice() }, ringsDone: 0 });
}

/** Sets off every lit fuse, and every fuse that those light. */
export function settleExplosions(flight: Flight): void {
  for (let explosion = flight.fuses.shift(); explosion; explosion = flight.fuses.shift()) {
    const { shape, x, radius, cleared } = explosion;
    if (shape !== "crater") queueShow(flight, explosion);
    for (let ring = cleared + 1; ring <= radius; ring++) drawRing(flight.pc, explosion, ring, true);
    drawScar(flight.pc, explosion);
    if (isBetween(x, -radius - DISC_SPREAD, 320 + radius + DISC_SPREAD))
      flight.scars.push({ ...explosion, zone: flight.zone });
    if (shape !== "crater") spread(flight, explosion);
    checkKeyPixels(flight);
  }
}
