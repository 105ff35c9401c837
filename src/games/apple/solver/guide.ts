// How far each apple is from a gate, judged from the ground alone. It only ranks positions: the rules have the last word.
import { COLUMNS, type Direction, GATE, OPPOSITE, STEP_X, STUFF } from "../rules/grid.ts";
import type { World } from "../rules/world.ts";
import {
  BARS_APPLES,
  BARS_HARRY,
  kindsOn,
  type Routes,
  regionOf,
  routesFrom,
  SPOTS,
  STRIDE,
  spotOf,
  spotsWhere,
} from "./spots.ts";

// The cost of moving an apple by one cell.
const DROP = 0.5;
const PUSH = 1;
const CARRY = 1;
const DIG = 2;
const FLIGHT = 5;
const REBOUND = 8;

/** For being on the sheet at all. */
const APPLE = 20;
const EXPLODED = 3;
/** With no way to a gate, an apple can still be burst by another. */
const STRANDED = 120;
/** The last apple cannot be burst, so it must be one that has a way. */
const ALL_STRANDED = 300;

const MOST_REMEMBERED = 4000;
const UNDER = 2 * COLUMNS;

export interface Guide {
  /** They lead outward from the gates, so an apple follows one backward. */
  routesIn(world: World): Routes;
  /** The work that is left, in no unit. */
  estimate(world: World): number;
}

/** FNV-1a over what has been dug. */
export function groundOf({ cells }: World): number {
  let hash = 0x811c_9dc5;
  for (let at = COLUMNS; at < SPOTS - COLUMNS; at++) hash = Math.imul(hash ^ cells[at], 0x0100_0193);
  return hash;
}

export function guideFor(start: World): Guide {
  const holdsHarry = regionOf(start.cells, [start.harry], BARS_HARRY);
  const gates = spotsWhere((spot) => (kindsOn(start.cells, spot) & (GATE | BARS_APPLES)) === GATE);
  const isBeside = (spot: number): boolean =>
    holdsHarry(spot) || holdsHarry(spot - COLUMNS) || holdsHarry(spot + COLUMNS);
  const remembered = new Map<number, Routes>();

  function costOf(cells: Uint8Array, from: number, way: Direction): number {
    if (kindsOn(cells, from) & BARS_APPLES) return Infinity;
    const stride = STRIDE[way];
    const digging = kindsOn(cells, from + stride) & STUFF ? DIG : 0;
    if (way === "down") return DROP + digging;
    const canCarry = holdsHarry(from + UNDER) && holdsHarry(from + UNDER + stride);
    const carrying = canCarry ? CARRY + digging : Infinity;
    if (!STEP_X[way]) return carrying;
    const isSupported = (cells[from + UNDER] | cells[from + UNDER + 1]) & (BARS_APPLES | STUFF);
    if (isBeside(from - 2 * stride)) return Math.min(carrying, isSupported ? PUSH : FLIGHT + digging);
    return Math.min(carrying, kindsOn(cells, from - stride) & BARS_APPLES ? Infinity : REBOUND);
  }

  function routesIn(world: World): Routes {
    const ground = groundOf(world);
    const routes = remembered.get(ground) ?? routesFrom(gates, (to, way) => costOf(world.cells, to, OPPOSITE[way]));
    if (remembered.size === MOST_REMEMBERED) remembered.clear();
    remembered.set(ground, routes);
    return routes;
  }

  function estimate(world: World): number {
    const { costs } = routesIn(world);
    const apples = world.things.filter(({ isApple, form }) => isApple && form !== "gone");
    const isHopeless = apples.length > 0 && apples.every((apple) => costs[spotOf(apple)] === Infinity);
    return apples.reduce(
      (sum, apple) => sum + APPLE + Math.min(STRANDED, costs[spotOf(apple)]) + (apple.form === "solid" ? 0 : EXPLODED),
      isHopeless ? ALL_STRANDED : 0,
    );
  }

  return { routesIn, estimate };
}
