// Decides who gets into the beam. Left to rank alone it would fill with near twins, all doomed together.

/** Harry at a spot in an area, with a set of goals left. */
export interface Place {
  readonly spot: number;
  readonly area: number;
  readonly left: number;
}

export interface Crowd {
  /** Begins a tick. `stalled` is how many have passed since the search last came nearer to its end. */
  open(stalled: number): void;
  /** To be added to a rank: it drives a stalled search to spots that it has seldom tried. */
  penalty(place: Place): number;
  admits(place: Place): boolean;
  add(place: Place): void;
}

/** While it is stalled, as when a hen is in the way, the beam spreads by its own width in this many ticks. */
const SPREADING_TICKS = 60;
const MOST_SPREAD = 3;

const keyOf = (where: number, left: number): number => where * 0x10000 + left;

function count(counts: Map<number, number>, key: number): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}

/** `restlessness` is the penalty, in ticks, for a spot that has been tried once. */
export function createCrowd(width: number, restlessness: number): Crowd {
  // Those admitted in this tick.
  const spots = new Set<number>();
  const areas = new Map<number, number>();
  const sets = new Map<number, number>();
  /** By spot, those admitted in any tick. */
  const visits = new Map<number, number>();
  let spread = 0;
  let room = width;

  return {
    open(stalled) {
      for (const counts of [spots, areas, sets]) counts.clear();
      spread = Math.min(MOST_SPREAD, stalled / SPREADING_TICKS);
      room = width * (1 + spread);
    },
    penalty: ({ spot, left }) => spread * restlessness * Math.sqrt(visits.get(keyOf(spot, left)) ?? 0),
    admits: ({ spot, area, left }) =>
      spots.size < room &&
      !spots.has(keyOf(spot, left)) &&
      (sets.get(left) ?? 0) < room / 2 &&
      (areas.get(keyOf(area, left)) ?? 0) < 1 + room / 16,
    add({ spot, area, left }) {
      spots.add(keyOf(spot, left));
      count(sets, left);
      count(areas, keyOf(area, left));
      count(visits, keyOf(spot, left));
    },
  };
}
