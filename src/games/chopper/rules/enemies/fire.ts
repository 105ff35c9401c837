// Nobody leads the target, so a moving one is fairly safe.
import type { Point } from "../../../../machines/pc/index.ts";
import { paintBox } from "../../draw/shapes.ts";
import { FIRE } from "../../draw/sprites.ts";
import { beatOf, type Flight, isAboard, isDestroyed, WEST_BASE } from "../flight/state.ts";
import { isBetween, isInView } from "../flight/things.ts";
import { isSkyFull } from "../flight/weapons.ts";
import { soldiersHere } from "./soldiers.ts";
import { structuresHere } from "./structures.ts";
import { tankHere } from "./tank.ts";

/** Each skill level adds one. */
const VOLLEY_BEATS = [20, 35, 50];
const DOUBLE_GUN_MISSION = 3;

function shoot(flight: Flight, x: number, y: number, target: Point): void {
  if (isSkyFull(flight)) return;
  const vx = (target.x - x) / 7.5;
  const vy = (target.y - y) / 10 - 3;
  flight.projectiles.push({ kind: "shot", strength: 5, heading: 0, x, y, vx, vy });
}

function fireHelicopters(flight: Flight): void {
  const { pilot } = flight;
  const [muzzleDy, lowest] = isAboard(flight) ? [4, 14] : [-20, 20];
  for (const { name, x, y } of flight.helicopters) {
    if (x < 400 && y - pilot.y < lowest) shoot(flight, x + 3, y + muzzleDy, { x: pilot.x, y: pilot.y + 5 });
    const doubleGunned = flight.mission === DOUBLE_GUN_MISSION && name === "firstHelicopter";
    if (doubleGunned && flight.zone === WEST_BASE && x < 250) shoot(flight, x + 3, y + 8, { x: 33, y: 140 });
  }
}

function fireSoldiers(flight: Flight): void {
  const { pilot } = flight;
  const besieging = flight.zone === WEST_BASE && !isDestroyed(flight, "westHeadquarters");
  for (const soldier of soldiersHere(flight)) {
    if (!isInView(soldier) || soldier.health <= 0 || soldier.vy !== 0 || Math.abs(soldier.vx) >= 0.2) continue;
    shoot(flight, soldier.x + 1, soldier.y - 4, besieging ? { x: 10, y: 110 } : { x: pilot.x, y: 1.5 * pilot.y });
  }
}

function fireVolley(flight: Flight): void {
  fireHelicopters(flight);
  const tank = tankHere(flight);
  if (tank && isInView(tank)) shoot(flight, tank.x, tank.y, flight.pilot);
  fireSoldiers(flight);
  for (const { name } of structuresHere(flight)) {
    if (name === "gun") shoot(flight, 104, 150, flight.pilot);
    const raider = name === "friendlyGun" && flight.helicopters.find(({ x }) => isBetween(x, 20, 325));
    if (raider) shoot(flight, 240, 148, raider);
  }
}

/** A tower's lamp gives half a second's warning. */
function fireTower(flight: Flight, beat: number): void {
  if (!structuresHere(flight).some(({ name }) => name.endsWith("Tower"))) return;
  const aiming = isInView(flight.chopper);
  paintBox(flight.pc, 249, 124, 3, 3, aiming && beat === 20 ? FIRE : 0);
  if (aiming && beat === 35) shoot(flight, 250, 125, flight.chopper);
}

export function fireEnemies(flight: Flight): void {
  const beat = beatOf(flight);
  if (VOLLEY_BEATS.slice(0, flight.level).includes(beat)) fireVolley(flight);
  if (beat === 20 || beat === 35) fireTower(flight, beat);
}
