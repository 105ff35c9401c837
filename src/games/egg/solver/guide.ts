// Guesses how long it will take to finish: the best tour of the goals that are left, on the chart.
import { type Chart, NOWHERE, type Way } from "./chart.ts";

/** In ticks, from a spot with a set of goals left, as bits. `Infinity` if there is no way. */
export type Guide = (spot: number, left: number) => number;

interface Link extends Way {
  readonly from: number;
}

/**
 * The ways that take the same goals and end near each other. A tour is made of these and not of goals, since an egg
 * may be had by a hop that leaves Harry where he was, or by a fall that leaves him at the bottom of the level.
 */
interface Stop {
  readonly takes: number;
  readonly links: Link[];
}

/** The tour supposes that a stop ends at its best spot. This keeps it worth making when it ends at its worst. */
const WORTH_OF_GOAL = 24;

export const sizeOf = (set: number): number => (set ? 1 + sizeOf(set & (set - 1)) : 0);

function stopsOf({ spots }: Chart, links: readonly Link[]): Stop[] {
  const stops = new Map<string, Stop>();
  for (const link of links.filter(({ takes }) => takes)) {
    const key = `${link.takes} ${link.to !== NOWHERE && spots[link.to].district}`;
    const stop = stops.get(key) ?? { takes: link.takes, links: [] };
    stops.set(key, stop);
    stop.links.push(link);
  }
  return [...stops.values()];
}

/** From each spot, the ticks until a stop is made: Dijkstra's search, backwards, with a list for each distance. */
function ticksTo({ links }: Stop, linksInto: readonly (readonly Link[])[]): Float32Array {
  const ticks = new Float32Array(linksInto.length).fill(Infinity);
  const queue: (number[] | undefined)[] = [];
  function follow(backwards: readonly Link[], beyond: number): void {
    for (const link of backwards) {
      const distance = beyond + link.ticks;
      if (distance >= ticks[link.from]) continue;
      ticks[link.from] = distance;
      queue[distance] ??= [];
      queue[distance].push(link.from);
    }
  }
  follow(links, 0);
  for (let distance = 0; distance < queue.length; distance++) {
    for (const spot of queue[distance] ?? []) if (ticks[spot] === distance) follow(linksInto[spot], distance);
  }
  return ticks;
}

/** `goals` has a bit for every goal, and `eggs` for those of them that end the level by running out. */
export function guideFor(chart: Chart, goals: number, eggs: number): Guide {
  const links = chart.spots.flatMap(({ moves, chances }, from) =>
    [...moves, ...chances].map(({ to, ticks, takes }) => ({ from, to, ticks, takes })),
  );
  const linksInto = chart.spots.map((): Link[] => []);
  for (const link of links) if (link.to !== NOWHERE) linksInto[link.to].push(link);

  const stops = stopsOf(chart, links);
  const takes = Uint16Array.from(stops, (stop) => stop.takes);
  const approaches = stops.map((stop) => ticksTo(stop, linksInto));
  const between = stops.map((stop) => {
    const ends = [...new Set(stop.links.map(({ to }) => to))].filter((end) => end !== NOWHERE);
    return Float32Array.from(approaches, (ticks) => ends.reduce((least, end) => Math.min(least, ticks[end]), Infinity));
  });

  /** By a set of goals and the first stop of its tour, the ticks from that stop to the end. */
  const tours = new Float32Array((goals + 1) * stops.length).fill(Infinity);
  for (let rest = 0; rest < goals; rest++) {
    const onward = tours.subarray(rest * stops.length);
    const useful = [...stops.keys()].filter((stop) => onward[stop] < Infinity);
    for (let stop = 0; stop < stops.length; stop++) {
      const fresh = takes[stop] & ~rest;
      if (fresh !== takes[stop] || (!rest && !(fresh & eggs))) continue;
      let least = rest ? Infinity : 0;
      const from = between[stop];
      for (const next of useful) least = Math.min(least, from[next] + onward[next]);
      // Some of what the stop passes through may have been taken already.
      for (let some = fresh; some; some = (some - 1) & fresh) tours[(rest | some) * stops.length + stop] = least;
    }
  }

  const known = new Map<number, number>();
  return (spot, left) => {
    if (!left) return 0;
    if (spot === NOWHERE) return Infinity;
    const key = left * chart.spots.length + spot;
    let least = known.get(key);
    if (least === undefined) {
      least = Infinity;
      for (let stop = 0; stop < stops.length; stop++) {
        least = Math.min(least, approaches[stop][spot] + tours[left * stops.length + stop]);
      }
      least += WORTH_OF_GOAL * sizeOf(left);
      known.set(key, least);
    }
    return least;
  };
}
