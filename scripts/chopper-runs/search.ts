// Finds a run by trial and error: each leg is flown with random habits until one try comes off.
import { NO_INPUT } from "../../src/core/index.ts";
import type { Button } from "../../src/games/chopper/buttons.ts";
import { createChopper } from "../../src/games/chopper/game.ts";
import { type Flight, isDead } from "../../src/games/chopper/rules/flight/state.ts";
import type { ChopperState } from "../../src/games/chopper/state.ts";
import { random } from "../../src/machines/pc/index.ts";

const chopper = createChopper();

/** Gives a number from `least` up to `most`. */
type Dice = (least: number, most: number) => number;

export interface Leg {
  isDone(flight: Flight): boolean;
  /** Picks habits for one try. The pilot that it returns lists the keys worth pressing now, the best first. */
  pilot(roll: Dice): (flight: Flight) => (Button | false)[];
  /** How much hull may be left at the end of it. */
  readonly leastHull?: number;
}

export interface Attempt {
  readonly state: ChopperState;
  readonly keys: (Button | undefined)[];
}

const LONGEST_LEG_TICKS = 900;
const TRIES = 60;
const BRANCHES = 2;

export function press({ state, keys }: Attempt, key?: Button): void {
  const pressed = key ? [key] : [];
  chopper.tick(state, { ...NO_INPUT, held: pressed, pressed });
  keys.push(key);
}

function flyLeg(from: Attempt, leg: Leg, roll: Dice): Attempt | undefined {
  const attempt = { state: structuredClone(from.state), keys: [...from.keys] };
  const flight = attempt.state.flight as Flight;
  const pilot = leg.pilot(roll);
  const leastHull = Math.min(leg.leastHull ?? 4, flight.chopper.hull);
  for (let tick = 0; tick < LONGEST_LEG_TICKS; tick++) {
    const lostOurOwn = flight.destroyed.some((name) => /Headquarters|friendly/.test(name));
    if (isDead(flight) || flight.ejections || flight.chopper.rescuing || flight.chopper.hull < leastHull || lostOurOwn)
      break;
    const [interlude] = flight.interludes;
    if (!interlude && leg.isDone(flight)) return attempt;
    // A key must come up before it can go down again.
    const wanted = interlude ? [interlude.kind === "question" && "gun"] : pilot(flight);
    press(
      attempt,
      wanted.find((key): key is Button => !!key && key !== attempt.keys.at(-1)),
    );
  }
  return undefined;
}

function flyLegs(
  from: Attempt,
  [leg, ...rest]: readonly Leg[],
  roll: Dice,
  budget: { tries: number },
): Attempt | undefined {
  if (!leg) return from;
  for (let tries = 0, branches = 0; tries < TRIES && branches < BRANCHES && budget.tries-- > 0; tries++) {
    const flown = flyLeg(from, leg, roll);
    const whole = flown && flyLegs(flown, rest, roll, budget);
    if (whole) return whole;
    if (flown) branches++;
  }
  return undefined;
}

export function search(from: Attempt, legs: readonly Leg[]): Attempt | undefined {
  const dice = { randSeed: 1990 };
  const roll: Dice = (least, most) => least + random(dice) * (most - least);
  for (let restart = 0; restart < 6; restart++) {
    const found = flyLegs(from, legs, roll, { tries: 1000 });
    if (found) return found;
  }
  return undefined;
}
