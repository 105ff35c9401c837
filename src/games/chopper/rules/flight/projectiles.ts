import { MISSILE, SHOT } from "../../draw/sprites.ts";
import { detonateCruiseMissile } from "../enemies/cruise-missile.ts";
import { shootDownHelicopter } from "../enemies/helicopters.ts";
import { woundPlane } from "../enemies/plane.ts";
import { shootSoldier, soldiersHere } from "../enemies/soldiers.ts";
import { shootStructures } from "../enemies/structures.ts";
import { bailOutCrew, destroyTank, tankHere } from "../enemies/tank.ts";
import { hurtPilot, shootChopper } from "./damage.ts";
import { settleExplosions } from "./explosions.ts";
import { AFTER_JUMP, isParachuteOpen } from "./pilot.ts";
import { playImpact } from "./sounds.ts";
import { type Flight, isAboard, type Projectile, placeOf, type Thing } from "./state.ts";
import { blast, hide, isBetween, isInReach, move, probe, type Reach, show } from "./things.ts";

const MISSILE_SPEED = 12;
const LEAST_BLAST = 6;

function isOverWater(flight: Flight, { x, y }: Projectile): boolean {
  const zone = placeOf(flight);
  if (zone === 9) return isBetween(x, 175, 300) && y > 145;
  return (zone === 12 && x > 277) || zone === 13 || (zone === 14 && x < 150);
}

function shootPilot(flight: Flight): void {
  const { pilot } = flight;
  if (isParachuteOpen(pilot)) {
    // The canopy takes most of the blow.
    if (pilot.health) pilot.health = Math.max(pilot.health - 3, 0) + 2;
    pilot.parachuteTimer = AFTER_JUMP;
  } else hurtPilot(flight, 3);
}

function hitDirectly(flight: Flight, shot: Projectile): void {
  const isHit = (victim: Thing | undefined, reach: Reach): boolean => !!victim && isInReach(victim, shot, reach);
  if (isHit(flight.chopper, [-10, 20, -15, 10])) shootChopper(flight);
  if (!isAboard(flight) && isHit(flight.pilot, [-5, 8, -10, 10])) shootPilot(flight);
  for (const soldier of soldiersHere(flight)) if (isHit(soldier, [-8, 11, -20, 10])) shootSoldier(soldier);
  for (const helicopter of flight.helicopters) {
    if (isHit(helicopter, [-10, 20, -7, 20])) shootDownHelicopter(flight, helicopter);
  }
  if (isHit(flight.plane, [-21, 35, -17, 4])) woundPlane(flight, 1);
  const wreck = isHit(tankHere(flight), [-11, 10, -10, 10]) && destroyTank(flight, 10);
  if (isHit(flight.cruiseMissile, [-15, 15, -15, 15])) detonateCruiseMissile(flight);
  shootStructures(flight, shot);
  settleExplosions(flight);
  if (wreck) bailOutCrew(flight, wreck);
}

function impact(flight: Flight, shot: Projectile): void {
  const { x, y, kind, strength } = shot;
  if (kind === "megaBomb") delete flight.effects.megaBomb;
  playImpact(flight);
  if (!isOverWater(flight, shot)) {
    flight.fuses.push({
      shape: strength < LEAST_BLAST ? "crater" : "blast",
      x,
      y,
      radius: strength,
      cleared: strength,
    });
    if (kind === "missile") blast(flight, x - 9, y, strength);
  }
  settleExplosions(flight);
  hitDirectly(flight, shot);
}

/** Returns whether it flies on. The path between two positions is not tested. */
function fly(flight: Flight, shot: Projectile): boolean {
  const isMissile = shot.kind === "missile";
  if (isMissile) {
    if (Math.abs(shot.vx) < MISSILE_SPEED) shot.vx += 0.7 * shot.heading;
    shot.vy /= 1.2;
  } else {
    shot.vx /= 1.1;
    shot.vy += 0.3;
  }
  hide(flight, shot);
  move(shot);
  const touches = (dx: number, dy: number): boolean => probe(flight, shot, dx, dy);
  if (touches(1, 0) || (isMissile ? touches(-4, 3) || touches(-8, 0) : touches(0, 1) || touches(0, -1))) {
    impact(flight, shot);
    return false;
  }
  if (shot.y > 200 || shot.x > 360 || shot.x < -40) return false;
  if (isMissile) show(flight, shot, MISSILE, -7);
  else show(flight, shot, SHOT);
  return true;
}

export function moveProjectiles(flight: Flight): void {
  flight.projectiles = flight.projectiles.filter((shot) => fly(flight, shot));
}
