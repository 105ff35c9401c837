// A race against a replay. Its clock runs only while Harry can move, and starts again on each level, so that nobody
// gains by skipping a screen. It only reads states, so it can change no rule.
import type { View } from "../game.ts";
import { inputAt } from "./recording.ts";
import type { Run } from "./run.ts";

/** What a race needs to know of one state. */
interface Sighting<Pose = unknown> {
  readonly level: number | string;
  readonly eggsLeft: number;
  /** Ticks played in this life. */
  readonly lifeTicks: number;
  readonly score: number;
  /** A copy of all that is needed to draw him. */
  readonly pose: Pose;
}

/** The ghost, `progress` of the way through a tick. */
export interface GhostStep<Pose = unknown> {
  readonly from: Pose;
  readonly to: Pose;
  readonly progress: number;
}

/** What a game gives so that its replays can be raced. */
export interface Racing<State = unknown, Pose = unknown, Frame = unknown, Setup = unknown> {
  readonly tickMs: number;
  /** With several players, of the one whose turn it is. */
  sight(state: State): Sighting<Pose>;
  /** The same start, for one player. */
  soloSetup(setup: Setup): Setup;
  /** It is given every frame that the game paints, and must not change them. */
  createPainter(): { paint(frame: Frame, state: State, view: View, ghost?: GhostStep<Pose>): Frame };
}

interface Egg {
  readonly leg: number;
  /** Among those of its level, from 1. */
  readonly number: number;
  readonly levelTicks: number;
  readonly raceTicks: number;
}

/** How far a racer has got. */
export interface Position extends Sighting {
  /** How many levels came before this one. */
  readonly leg: number;
  /** Over all lives. */
  readonly levelTicks: number;
  readonly raceTicks: number;
  readonly eggsInAll: number;
  readonly lastEgg?: Egg;
}

function advance(before: Position | undefined, now: Sighting): Position {
  if (!before) return { ...now, leg: 0, levelTicks: 0, raceTicks: 0, eggsInAll: 0 };
  if (now.level !== before.level) return { ...before, ...now, leg: before.leg + 1, levelTicks: 0 };
  if (now.lifeTicks === before.lifeTicks && now.score === before.score) return before;
  const played = Number(now.lifeTicks > before.lifeTicks);
  const clocks = { levelTicks: before.levelTicks + played, raceTicks: before.raceTicks + played };
  const taken = before.eggsLeft - now.eggsLeft;
  if (taken <= 0) return { ...before, ...now, ...clocks };
  const { leg, lastEgg, eggsInAll } = before;
  const number = (lastEgg?.leg === leg ? lastEgg.number : 0) + taken;
  return { ...before, ...now, ...clocks, eggsInAll: eggsInAll + taken, lastEgg: { leg, number, ...clocks } };
}

export interface Ghost {
  /** For each level, where it was after each tick of play. */
  readonly legs: Position[][];
  end: Position;
}

/** Shown each state of a replay, it gives the ghost of the player with the best score. */
export function createGhostMaker(racing: Racing): { watch(run: Run): void; ghost(): Ghost } {
  const ghosts = new Map<number, Ghost>();
  return {
    watch({ timeline, runStatus: { player = 0 } }) {
      const end = advance(ghosts.get(player)?.end, racing.sight(timeline.now.state));
      const legs = ghosts.get(player)?.legs ?? [];
      legs[end.leg] ??= [];
      legs[end.leg][end.levelTicks] ??= end;
      ghosts.set(player, { legs, end });
    },
    ghost: () => [...ghosts.values()].reduce((best, one) => (one.end.score > best.end.score ? one : best)),
  };
}

/** Gives the player's position at each tick of their run so far, however it has been rewound or carried on. */
export function followRacer(racing: Racing, { replayable, setup, timeline }: Run): () => readonly Position[] {
  const { game, replaySupport } = replayable;
  const state = replaySupport.begin(game.save.fresh(), setup);
  const positions = [advance(undefined, racing.sight(state))];
  // A run that was left and carried on has a past.
  for (let tick = 0; tick < timeline.now.ticks; tick++) {
    game.tick(state, inputAt(timeline.recording, tick));
    positions.push(advance(positions[tick], racing.sight(state)));
  }
  // This must be asked after every tick.
  return () => {
    const { ticks, state: now } = timeline.now;
    if (ticks === positions.length) positions.push(advance(positions.at(-1), racing.sight(now)));
    positions.length = ticks + 1;
    return positions;
  };
}

/** Gives `undefined` once the ghost has left the player's level. */
export function ghostStep({ legs }: Ghost, positions: readonly Position[], progress: number): GhostStep | undefined {
  const { leg, levelTicks } = positions[positions.length - 1];
  const to = legs[leg]?.[levelTicks];
  if (!to) return undefined;
  const before = legs[leg][levelTicks - 1];
  const isClockRunning = positions.at(-2)?.levelTicks === levelTicks - 1;
  const isSameLife = before?.lifeTicks === to.lifeTicks - 1;
  return { from: (isClockRunning && isSameLife ? before : to).pose, to: to.pose, progress };
}

/** By how many ticks the player was ahead at their last egg, or `undefined` if the ghost never got so far. */
export function leadAtEgg({ legs }: Ghost, { leg, number, levelTicks }: Egg): number | undefined {
  const theirs = legs[leg]?.find(({ lastEgg }) => lastEgg?.leg === leg && lastEgg.number >= number);
  return theirs && theirs.levelTicks - levelTicks;
}

/** More eggs win, and of equal numbers the quicker to the last of them. Each lead is the player's. */
export function finalLead({ end }: Ghost, mine: Position): { eggs: number; ticks: number } {
  return {
    eggs: mine.eggsInAll - end.eggsInAll,
    ticks: (end.lastEgg?.raceTicks ?? 0) - (mine.lastEgg?.raceTicks ?? 0),
  };
}
