// One sweep through time. At each tick only the most promising arrivals are played, by the real rules, and kept.
import type { Controls } from "../rules/harry.ts";
import type { Turn } from "../rules/turn.ts";
import { type Chart, isInAir, keysAt, type Move, NOWHERE } from "./chart.ts";
import { createCrowd, type Place } from "./crowd.ts";
import type { Guide } from "./guide.ts";
import type { Puzzle } from "./puzzle.ts";

/** The moves so far, last first. */
interface Trail {
  readonly before: Trail | undefined;
  readonly move: Move;
  readonly ticks: number;
}

/** Harry, alive, between two moves. */
interface Position<State> {
  readonly state: State;
  readonly trail: Trail | undefined;
  readonly spot: number;
  /** The goals left, as bits. */
  readonly left: number;
  /** Grows with each jump and change of keys, so that the run looks like a person's. */
  readonly fuss: number;
}

/** Where a move should lead. Most are never played. */
interface Arrival<State> extends Place {
  readonly from: Position<State>;
  readonly move: Move;
  /** The lower the better. */
  rank: number;
}

export interface Search<State extends { readonly turn: Turn }> {
  readonly puzzle: Puzzle<State>;
  readonly chart: Chart;
  readonly guide: Guide;
  /** As bits: all of the goals, and those of them that are eggs. */
  readonly goals: number;
  readonly eggs: number;
}

const FUSS_OF_JUMP = 2;
const FUSS_OF_CHANGE = 0.5;
/** With each move, or else a run that has stood about would always beat one that has tried things. */
const FADING = 0.98;

/** For each unit of its width, a sweep may go this many ticks without getting nearer. */
const PATIENCE = 80;

const fussOf = ({ trail, fuss }: Position<unknown>, { keys }: Move): number =>
  fuss * FADING + (keys.jump ? FUSS_OF_JUMP : 0) + (keys === trail?.move.keys ? 0 : FUSS_OF_CHANGE);

function runOf(last: Trail | undefined): Controls[] {
  const run: Controls[] = [];
  for (let trail = last; trail; trail = trail.before) {
    for (let tick = trail.ticks - 1; tick >= 0; tick--) run.push(keysAt(trail.move, tick));
  }
  return run.reverse();
}

/** Yields the goals left by each position that it keeps. Returns a run, if it finds one. */
export function* sweep<State extends { readonly turn: Turn }>(
  { puzzle, chart, guide, goals, eggs }: Search<State>,
  width: number,
  restlessness: number,
): Generator<number, Controls[] | undefined> {
  /** By tick. */
  const arrivals: (Arrival<State>[] | undefined)[] = [];
  /** The best ending so far. Its cost is in ticks, with its fuss. */
  let ending: { trail?: Trail; cost: number } = { cost: Infinity };

  function play(from: Position<State>, move: Move): Position<State> | undefined {
    const state = puzzle.copy(from.state);
    let left = from.left;
    let ticks = 0;
    do {
      const outcome = puzzle.step(state, keysAt(move, ticks++));
      left &= ~chart.goalAt(state.turn.harry);
      if (outcome === "cleared" && !(left & ~eggs)) {
        const cost = state.turn.ticks - puzzle.start.turn.ticks + fussOf(from, move);
        if (cost < ending.cost) ending = { trail: { before: from.trail, move, ticks }, cost };
      }
      if (outcome !== "playing") return undefined;
    } while (move.keys.jump ? isInAir(state.turn.harry) : ticks < move.ticks);
    const spot = chart.spotOf(state.turn.harry);
    if (spot === NOWHERE) return undefined;
    return { state, trail: { before: from.trail, move, ticks }, spot, left, fuss: fussOf(from, move) };
  }

  function plan(from: Position<State>, now: number): void {
    const { lifts } = from.state.turn;
    for (const move of chart.spots[from.spot].moves) {
      const { to, ticks, takes } = lifts && move.crossesLifts ? chart.flight(from.spot, move, lifts) : move;
      const left = from.left & ~takes;
      const rank = guide(to, left) + fussOf(from, move);
      // The last egg ends the level at once, wherever the move would have ended.
      if (!(left & eggs)) play(from, move);
      else if (rank < Infinity) {
        arrivals[now + ticks] ??= [];
        arrivals[now + ticks]?.push({ from, move, spot: to, area: chart.spots[to].area, left, rank });
      }
    }
  }

  plan({ state: puzzle.start, trail: undefined, spot: 0, left: goals, fuss: 0 }, 0);
  const crowd = createCrowd(width, restlessness);
  let best = { toGo: Infinity, tick: 0 };
  for (let now = 1; now < Math.min(arrivals.length, best.tick + PATIENCE * width, ending.cost); now++) {
    const due = arrivals[now] ?? [];
    arrivals[now] = undefined;
    crowd.open(now - best.tick);
    for (const arrival of due) arrival.rank += crowd.penalty(arrival);
    for (const arrival of due.sort((one, other) => one.rank - other.rank)) {
      const position = crowd.admits(arrival) && play(arrival.from, arrival.move);
      if (!position) continue;
      crowd.add(arrival);
      const toGo = guide(position.spot, position.left);
      if (toGo < best.toGo) best = { toGo, tick: now };
      plan(position, now);
      yield position.left;
    }
  }
  return ending.trail && runOf(ending.trail);
}
