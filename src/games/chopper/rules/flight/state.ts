// Positions are pixels of the zone shown, and speeds are pixels per tick. A position is a picture's bottom-left pixel.
import type { Box, Cga, CgaPc, Point } from "../../../../machines/pc/index.ts";
import type { Keyboard } from "../../buttons.ts";

export type Level = 1 | 2 | 3;

/** Anything that moves. */
export interface Thing extends Point {
  vx: number;
  vy: number;
  /** Where its picture is on the screen, if it is. */
  drawn?: Box;
}

export interface Chopper extends Thing {
  gear: "up" | "down" | "parked";
  /** 4 when new. */
  hull: number;
  /** The downward acceleration that damage has left. */
  sink: number;
  /** Steering itself to the pilot. */
  rescuing?: boolean;
  terraforming?: boolean;
}

export interface Pilot extends Thing {
  state: "aboard" | "air" | "standing";
  /** 3 when fit. */
  health: number;
  /** Ticks of falling. The parachute opens when this is high enough. */
  parachuteTimer: number;
}

export interface Projectile extends Thing {
  readonly kind: "shot" | "bomb" | "megaBomb" | "missile" | "grenade";
  readonly strength: number;
  /** A missile's motor pushes this way: 1 east, -1 west. */
  readonly heading: number;
}

export type HelicopterName = "firstHelicopter" | "secondHelicopter" | "thirdHelicopter";

export interface Helicopter extends Thing {
  readonly name: HelicopterName;
}

export interface Soldier extends Thing {
  readonly zone: number;
  state: "bailing" | "parachute" | "air" | "standing" | "corpse";
  health: number;
  bailingTicks: number;
}

export interface Tank extends Thing {
  /** Not set while it hangs from the plane. */
  zone?: number;
}

/** Its position is its top-left pixel, and `vy` is its sink. */
export interface Plane extends Thing {
  toughness: number;
  engine: "strong" | "weak" | "dead";
}

export interface Explosion extends Point {
  readonly shape: "crater" | "blast" | "crash";
  readonly radius: number;
  /** How far out the fire is erased again. */
  readonly cleared: number;
}

/** Something that the player watches or answers while the world stands still. */
export type Interlude =
  | { readonly kind: "explosion"; readonly explosion: Explosion; readonly cga: Cga; ringsDone: number }
  | { readonly kind: "flash" | "rearming" | "delivery" | "question" | "power" | "ending"; leftMs: number };

export type Effect = "thud" | "missile" | "megaBomb";

/** These last from one mission to the next. */
export interface Settings {
  autoEject: boolean;
  mouse: boolean;
  sound: "all" | "no engine" | "off";
  speed: "normal" | "slow" | "fast";
}

/** One mission, from take-off to its last picture. The screen is the world: there is no other record of the land. */
export interface Flight {
  readonly pc: CgaPc;
  /** 1 to 20, or 0 for practice. */
  readonly mission: number;
  readonly level: Level;
  readonly night: boolean;
  /** Every zone is empty sky and there is no panel, so that the player's motion can be measured by itself. */
  readonly bare: boolean;
  readonly settings: Settings;
  readonly keyboard: Keyboard;
  /** The mouse's invisible stick, and the speed that sink has added since it was centred. */
  stick: Point & { sunk: number };
  tick: number;
  zone: number;
  /** Graph3's number for the palette. */
  palette: number;

  chopper: Chopper;
  readonly pilot: Pilot;
  rounds: number;
  /** What stays in the chopper while the pilot is outside. */
  roundsAboard: number;
  missiles: number;
  megaBombs: number;
  hasPower: boolean;
  projectiles: Projectile[];

  helicopters: Helicopter[];
  /** Zones whose helicopter has yet to take off. */
  waitingZones: number[];
  soldiers: Soldier[];
  tank?: Tank;
  plane?: Plane;
  cruiseMissile?: Thing;

  /** Set off, and about to happen. */
  readonly fuses: Explosion[];
  readonly scars: (Explosion & { readonly zone: number })[];
  readonly interludes: Interlude[];
  /** The tick in which each effect sound was last set off. */
  readonly effects: Partial<Record<Effect, number>>;
  /** What each line of the panel last said in this zone. */
  panel: Record<string, string>;

  /** Names of structures and vehicles. */
  readonly destroyed: string[];
  missileReachedBase: boolean;
  contaminated?: "pilot" | "base";
  hasCapsule: boolean;
  deliveredMs?: number;
  ejections: number;
  hitsTaken: number;
  /** When the mission came to its end, by death or by coming home. */
  endedMs?: number;
}

export const WEST_BASE = 3;
export const EAST_BASE = 15;
export const ZONE_WIDTH = 320;
export const NEW_HULL = 4;
export const FIT = 3;
export const HEAVY_WEAPONS = 5;
export const ROUNDS_ON_FOOT = 10;
export const FULL_ROUNDS: Readonly<Record<Level, number>> = { 1: 150, 2: 75, 3: 50 };

export const beatOf = (flight: Flight): number => flight.tick % 60;

/** A position on the screen, measured from the west edge of the West Base's zone. */
export const homeX = (flight: Flight, x: number): number => x + ZONE_WIDTH * (flight.zone - WEST_BASE);

/** The zone whose scenery and rules apply, which on a bare flight is none. */
export const placeOf = (flight: Flight): number => (flight.bare ? Infinity : flight.zone);

export const isAboard = (flight: Flight): boolean => flight.pilot.state === "aboard";

export const isDead = (flight: Flight): boolean => flight.pilot.health <= 0;

export const isDestroyed = (flight: Flight, name: string): boolean => flight.destroyed.includes(name);

export function recordKill(flight: Flight, name: string): void {
  if (!isDestroyed(flight, name)) flight.destroyed.push(name);
}

export function centreStick(flight: Flight): void {
  flight.stick = { x: 0, y: 0, sunk: 0 };
}

const LAST_PICTURE_MS = 2000;

export function endMission(flight: Flight): void {
  if (flight.endedMs !== undefined) return;
  flight.endedMs = flight.pc.clockMs;
  flight.interludes.push({ kind: "ending", leftMs: LAST_PICTURE_MS });
}
