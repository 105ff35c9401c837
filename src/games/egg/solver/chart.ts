// Everywhere that Harry can stand and every move that he can make from there, were there no birds and no clock.
import type { Cell } from "../level-faults.ts";
import { type Controls, columnOf, type Harry, IN_LINE, NO_CONTROLS, pixelsAcross } from "../rules/harry.ts";
import { isOverLifts, type Lifts, moveLift } from "../rules/lifts.ts";
import { moveHarry } from "../rules/move.ts";
import type { Turn } from "../rules/turn.ts";

export interface Way {
  readonly ticks: number;
  /** The spot where it ends, or `NOWHERE`. */
  readonly to: number;
  /** The goals that it passes through, as bits. */
  readonly takes: number;
}

/** A step, or a whole jump or fall. */
export interface Move extends Way {
  readonly keys: Controls;
  /** Up (1) or down (-1), if that is pressed on the last tick to catch a ladder. */
  readonly grab: number;
  /** True if a lift may cut it short. */
  readonly crossesLifts: boolean;
}

interface Spot {
  readonly moves: Move[];
  /** Ways that depend on where the lifts are. They guide the search, but cannot be played. */
  readonly chances: readonly Way[];
  /** Shared by the spots in one cell. */
  readonly area: number;
  /** Shared by the spots on a short stretch of one floor, ladder or lift. */
  readonly district: string;
}

export interface Chart {
  /** Harry starts at spot 0. */
  readonly spots: readonly Spot[];
  /** Where Harry is, while he is on his feet, a ladder or a lift. */
  spotOf(harry: Harry): number;
  /** The goal that he is touching, as a bit. */
  goalAt(harry: Harry): number;
  /** Where a jump that crosses the lifts ends, when they start as given. */
  flight(spot: number, move: Move, lifts: Lifts): Way;
}

export const NOWHERE = -1;

const STEPS: readonly Controls[] = [
  NO_CONTROLS,
  ...[-1, 1].flatMap((way) => [
    { ...NO_CONTROLS, across: way },
    { ...NO_CONTROLS, up: way },
  ]),
];
const JUMPS: readonly Controls[] = [-1, 0, 1].map((across) => ({ across, up: 0, jump: true }));

const LOWEST = 17;
/** By jumping on every tick he can ride past the height that would crush him. */
const HIGHEST_RIDE = 242;
const USUAL_WAIT_FOR_LIFT = 40;

export const isInAir = ({ state }: Harry): boolean => state === "jump" || state === "fall";

/** The keys for one tick of a move, from 0. A direction stays held in the air, as a player would hold it. */
export function keysAt({ keys, grab, ticks }: Move, tick: number): Controls {
  if (grab && tick === ticks - 1) return { across: keys.across, up: grab, jump: tick === 0 };
  return tick > 0 && keys.jump ? STEPS[keys.across && keys.across + 2] : keys;
}

const placeOf = ({ x, y, state }: Harry): number =>
  (y << 10) + (x << 2) + (state === "walk" ? 0 : state === "climb" ? 1 : 2);

const districtOf = ({ x, y, state }: Harry): string =>
  state === "walk" ? `floor ${y} ${x >> 5}` : state === "climb" ? `ladder ${x} ${y >> 6}` : `lift ${y >> 6}`;

/** Steps joined into one move that leaves the cell, so that a narrow search can back away from a hen. */
function strideFrom(spots: readonly Spot[], start: Spot, keys: Controls): Move[] {
  let spot = start;
  let ticks = 0;
  let takes = 0;
  for (;;) {
    const step = spot.moves.find((move) => move.keys === keys);
    if (step?.ticks !== 1 || step.to === NOWHERE) return [];
    [spot, ticks, takes] = [spots[step.to], ticks + 1, takes | step.takes];
    if (spot.area !== start.area) return ticks > 1 ? [{ ...step, ticks, takes }] : [];
    if (ticks === 8) return keys === NO_CONTROLS ? [{ ...step, ticks, takes }] : [];
  }
}

export function chartOf({ grid, harry: start, lifts }: Turn, goals: readonly Cell[]): Chart {
  const cellKey = (column: number, row: number): number => row * 32 + column;
  const bits = new Uint16Array(32 * 32);
  goals.forEach((cell, goal) => {
    bits[cellKey(...cell)] |= 1 << goal;
  });
  const goalAt = (harry: Harry): number =>
    harry.y < LOWEST ? 0 : (bits[cellKey(columnOf(harry), (harry.y - 12) >> 3)] ?? 0);

  const found = [start];
  const numbers = new Map([[placeOf(start), 0]]);
  function visit(harry: Harry): number {
    if (harry.y < LOWEST || (harry.state === "lift" && harry.y > HIGHEST_RIDE)) return NOWHERE;
    const place = placeOf(harry);
    if (!numbers.has(place)) numbers.set(place, found.push(harry) - 1);
    return numbers.get(place) ?? NOWHERE;
  }

  function after(harry: Harry, keys: Controls, liftsNow: Lifts | null): Harry {
    const next = { ...harry };
    moveHarry(next, grid, liftsNow, keys);
    return next;
  }

  const liftsAway = lifts && { ...lifts, ys: [] };

  function explore(from: Harry): Spot {
    const moves: Move[] = [];
    const chances: Way[] = [];
    for (const keys of [...STEPS, ...JUMPS]) {
      const harry = { ...from };
      let ticks = 0;
      let takes = 0;
      let crossesLifts = false;
      const end = (last: Harry) => ({ ticks, to: visit(last), takes: takes | goalAt(last) });
      do {
        ticks++;
        const drift = ticks > 1 ? harry.drift : keys.across;
        for (const grab of keys.jump && pixelsAcross(harry) + drift === IN_LINE ? [1, -1] : []) {
          const caught = after(harry, { ...keys, up: grab }, liftsAway);
          if (caught.state === "climb") moves.push({ keys, grab, crossesLifts, ...end(caught) });
        }
        if (keys.jump && lifts && isOverLifts(lifts, harry.x)) {
          crossesLifts = true;
          if (from.state !== "lift") {
            const aboard = after(harry, keys, { ...lifts, ys: [harry.y - 17], due: 1 });
            chances.push({ ...end(aboard), ticks: ticks + USUAL_WAIT_FOR_LIFT });
          }
        }
        moveHarry(harry, grid, liftsAway, keys);
        takes |= goalAt(harry);
      } while (isInAir(harry) && harry.y >= LOWEST);
      const move = { keys, grab: 0, crossesLifts, ...end(harry) };
      const isSame = (other: Move): boolean => other.to === move.to && other.ticks === ticks && !other.keys.jump;
      if (keys.jump || !moves.some(isSame)) moves.push(move);
    }
    // He can drop from one lift to the other.
    if (from.state === "lift") chances.push({ ticks: 4, to: visit({ ...from, y: from.y - 1 }), takes: 0 });
    return { moves, chances, area: cellKey(columnOf(from), from.y >> 3), district: districtOf(from) };
  }

  const spots: Spot[] = [];
  for (const harry of found) spots.push(explore(harry));
  for (const spot of spots) spot.moves.push(...STEPS.flatMap((keys) => strideFrom(spots, spot, keys)));

  const spotOf = (harry: Harry): number => numbers.get(placeOf(harry)) ?? NOWHERE;
  function flight(spot: number, move: Move, { x, ys, due }: Lifts): Way {
    const harry = { ...found[spot] };
    const moving = { x, ys: [...ys], due };
    let ticks = 0;
    let takes = 0;
    do {
      moveHarry(harry, grid, moving, keysAt(move, ticks++));
      moveLift(moving);
      takes |= goalAt(harry);
    } while (isInAir(harry) && ticks < move.ticks);
    return { ticks, takes, to: isInAir(harry) ? NOWHERE : spotOf(harry) };
  }
  return { spots, spotOf, goalAt, flight };
}
