// A best-first search over positions in which everything is at rest. It takes no account of hens.
import { loadOf } from "../rules/carry.ts";
import { APPLES, type Thing, type World } from "../rules/world.ts";
import { groundOf, guideFor } from "./guide.ts";
import { copyWorld, type Move, make } from "./moves.ts";
import { createQueue } from "./queue.ts";
import { SPOTS, spotOf } from "./spots.ts";
import { leave, triesWith } from "./tactics.ts";

/** One of a position's things, which has yet to be tried. */
interface Lead {
  readonly index: number;
  readonly situation: number;
  /** What it costs to turn to this thing. */
  readonly reluctance: number;
}

interface Position {
  readonly parent?: Position;
  readonly moves: readonly Move[];
  readonly estimate: number;
  leads: Lead[];
  /** Most positions are never taken up, so this is played again from the parent's when it is needed. */
  world?: World;
}

/** After each piece of work: the world with the fewest apples so far and, if it could be left by the exit, all the moves. */
export interface Finding {
  readonly best: World;
  readonly plan?: readonly Move[];
}

/** For each time that a thing has been tried in the same situation. It is what gets the search out of dead ends. */
const STALENESS = 8;
const CHANGING_THING = 2;
const TURNING_TO_BOX = 10;
/** A search with a long time limit would otherwise fill the memory. */
const MOST_POSITIONS = 600_000;

const stateOf = ({ isApple, form, carried }: Thing): number =>
  carried ? 0 : form === "solid" ? (isApple ? 1 : 2) : form === "gone" ? 3 : 4;

/** One apple is as good as another, so this does not say which is where. */
export const arrangementOf = ({ things }: World): string =>
  String.fromCharCode(
    ...things
      .filter(({ form }) => form !== "gone")
      .map((thing) => stateOf(thing) * SPOTS + spotOf(thing))
      .sort((one, other) => one - other),
  );

function leadsIn(world: World, latest?: number): Lead[] {
  const load = loadOf(world);
  return world.things.flatMap((thing, index) => {
    if (thing.form === "gone" || (load && load !== thing)) return [];
    const walk = (Math.abs(thing.x - world.harry.x) + Math.abs(thing.y - world.harry.y)) >> 6;
    return {
      index,
      situation: (stateOf(thing) * (APPLES + 1) + world.tally) * SPOTS + spotOf(thing),
      reluctance: index === latest ? 0 : walk + (thing.isApple ? CHANGING_THING : TURNING_TO_BOX),
    };
  });
}

function worldOf({ parent, moves }: Position, start: World): World {
  const play = { world: copyWorld(parent?.world ?? start) };
  for (const move of moves) make(play, move);
  return play.world;
}

function movesTo(end: Position): Move[] {
  const parts: (readonly Move[])[] = [];
  for (let at: Position | undefined = end; at; at = at.parent) parts.push(at.moves);
  return parts.reverse().flat();
}

/** It ends when there is nothing left to try. */
export function* search(start: World): Generator<Finding> {
  const guide = guideFor(start);
  const queue = createQueue<Position>();
  const seen = new Set<string>();
  const timesTried = new Map<number, number>();
  const costOf = ({ situation, reluctance }: Lead): number => reluctance + STALENESS * (timesTried.get(situation) ?? 0);
  const rankOf = ({ estimate, leads }: Position): number => Math.round(estimate + Math.min(...leads.map(costOf)));
  function enqueue(position: Position): void {
    if (position.leads.length) queue.add(position, rankOf(position));
  }

  let best = start;
  const root: Position = { moves: ["settle"], estimate: 0, leads: [] };
  root.world = worldOf(root, start);
  enqueue({ parent: root, moves: [], estimate: guide.estimate(root.world), leads: leadsIn(root.world) });

  for (let next = queue.take(); next && seen.size < MOST_POSITIONS; next = queue.take()) {
    const position = next.item;
    // Its leads may have grown stale while it waited.
    if (rankOf(position) > next.rank) {
      enqueue(position);
      continue;
    }
    const [lead, ...others] = position.leads.sort((one, other) => costOf(one) - costOf(other));
    timesTried.set(lead.situation, (timesTried.get(lead.situation) ?? 0) + 1);
    position.leads = others;
    position.world ??= worldOf(position, start);
    enqueue(position);

    for (const tried of triesWith(position.world, lead.index, guide)) {
      if (!tried) continue;
      const { world, moves } = tried;
      const key = `${arrangementOf(world)} ${groundOf(world)} ${spotOf(world.harry)}`;
      if (seen.has(key)) continue;
      seen.add(key);
      const child = { parent: position, moves, estimate: guide.estimate(world), leads: leadsIn(world, lead.index) };
      if (world.tally > best.tally) best = world;
      const out = world.tally === APPLES && leave(world);
      if (out) yield { best, plan: [...movesTo(child), ...out.moves] };
      else enqueue(child);
    }
    yield { best };
  }
}
