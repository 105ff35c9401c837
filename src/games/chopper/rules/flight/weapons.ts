import type { Button } from "../../buttons.ts";
import { startEffect } from "./sounds.ts";
import { type Flight, isAboard, type Projectile } from "./state.ts";

interface Weapon {
  readonly kind: Projectile["kind"];
  readonly stock: "rounds" | "missiles" | "megaBombs";
  readonly offset: readonly [number, number];
  readonly kick: readonly [number, number];
  readonly strength: number;
}

const GUN_WEST: Weapon = { kind: "shot", stock: "rounds", offset: [-1, -1], kick: [-16, -1.5], strength: 5 };

const ABOARD: Partial<Record<Button, Weapon>> = {
  gun: { kind: "shot", stock: "rounds", offset: [10, -1], kick: [16, -1.5], strength: 5 },
  bomb: { kind: "bomb", stock: "rounds", offset: [5, 5], kick: [0, 3], strength: 5 },
  megaBomb: { kind: "megaBomb", stock: "megaBombs", offset: [5, 5], kick: [0, 3.5], strength: 15 },
  missile: { kind: "missile", stock: "missiles", offset: [5, 5], kick: [0, 2], strength: 8 },
};

const OUTSIDE: Partial<Record<Button, Weapon>> = {
  grenadeWest: { kind: "grenade", stock: "rounds", offset: [-1, -2], kick: [-9, -2], strength: 4 },
  grenadeEast: { kind: "grenade", stock: "rounds", offset: [2, -2], kick: [9, -2], strength: 4 },
};

const MOST_PROJECTILES = 100;
const POWER_STRENGTH = 8;

export const isSkyFull = (flight: Flight): boolean => flight.projectiles.length >= MOST_PROJECTILES;

/** Does nothing unless the key works a weapon that the pilot has to hand. */
export function useWeapon(flight: Flight, key: Button | undefined): void {
  const launcher = isAboard(flight) ? flight.chopper : flight.pilot;
  const heading = launcher.vx < 0 ? -1 : 1;
  const chosen = key && (isAboard(flight) ? ABOARD : OUTSIDE)[key];
  if (!chosen || flight[chosen.stock] < 1 || isSkyFull(flight)) return;
  const { kind, stock, offset, kick, strength } = key === "gun" && heading < 0 ? GUN_WEST : chosen;
  flight[stock]--;
  flight.projectiles.push({
    kind,
    heading,
    strength: flight.hasPower && (kind === "shot" || kind === "bomb") ? POWER_STRENGTH : strength,
    x: launcher.x + offset[0],
    y: launcher.y + offset[1],
    vx: launcher.vx + kick[0],
    vy: launcher.vy + kick[1],
  });
  if (kind === "missile" || kind === "megaBomb") startEffect(flight, kind);
}
