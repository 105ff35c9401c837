// Carries out a plan that was made without hens, on the sheet as it really is.
import { DAZE_TICKS } from "../rules/tuning.ts";
import type { World } from "../rules/world.ts";
import { copyWorld, fendOff, type Held, isCalm, type Move, make, type Play, waitUntil } from "./moves.ts";
import { arrangementOf } from "./search.ts";

/** Harry, with some of the plan done. */
interface Stage {
  readonly before?: Stage;
  readonly done: number;
  readonly world: World;
  readonly keys: readonly Held[];
}

const LONGEST_AMBUSH_TICKS = 500;
const PAUSE_TICKS = 40;
/** For each move of the plan. After that, another plan is the better hope. */
const MOST_TRIES = 8;

export const withoutHens = (world: World): World => ({ ...copyWorld(world), nest: undefined });

/** What he may do before a move, the most wanted last. Dazing a hen that comes to him leaves him in peace for a while. */
const PRELUDES: readonly ((play: Play) => unknown)[] = [
  (play) => waitUntil(play, PAUSE_TICKS, () => false),
  (play) => waitUntil(play, LONGEST_AMBUSH_TICKS, () => play.world.hens.some((hen) => hen.dazedTicks > DAZE_TICKS - 9)),
  fendOff,
];

function keysTo(end: Stage): Held[] {
  const parts: (readonly Held[])[] = [];
  for (let at: Stage | undefined = end; at; at = at.before) parts.push(at.keys);
  return parts.reverse().flat();
}

/** Goes back and waits somewhere whenever he is caught or put off. Gives the keys for each tick, if he gets out. */
export function* carryOut(start: World, plan: readonly Move[]): Generator<void, Held[] | undefined> {
  const rehearsal = { world: withoutHens(start) };
  const expected = plan.map((move) => {
    make(rehearsal, move);
    return move === "settle" ? arrangementOf(rehearsal.world) : undefined;
  });
  const seen = new Set<string>();
  const choicesAt = (stage: Stage) =>
    PRELUDES.slice(isCalm(stage.world) ? 0 : -1).map((prelude) => ({ stage, prelude }));
  const stack = choicesAt({ done: 0, world: start, keys: [] });

  for (let tries = 0, next = stack.pop(); next && tries < MOST_TRIES * plan.length; tries++, next = stack.pop()) {
    yield;
    const { done } = next.stage;
    const world = copyWorld(next.stage.world);
    const play = { world, keys: [] };
    next.prelude(play);
    if (!make(play, plan[done]) || world.outcome === "caught") continue;
    const stage = { ...play, before: next.stage, done: done + 1 };
    if (world.outcome === "out") return keysTo(stage);
    const arrangement = arrangementOf(world);
    const key = `${done} ${arrangement} ${world.hens.map(({ x, y, dazedTicks }) => [x >> 3, y >> 3, dazedTicks >> 5])}`;
    if (seen.has(key) || (expected[done] ?? arrangement) !== arrangement || stage.done === plan.length) continue;
    seen.add(key);
    stack.push(...choicesAt(stage));
  }
  return undefined;
}
