import type { Grid, Layout } from "./rules/grid.ts";
import { classicRound, LAST_LEVEL } from "./rules/round.ts";
import type { Scorecard } from "./rules/scorecard.ts";
import { startTurn, type Turn } from "./rules/turn.ts";

export interface Player extends Scorecard {
  level: number;
  /** The level as it was when the last life was lost on it. */
  leftovers?: Grid;
}

/** One game, for one to four players. */
export interface Match {
  readonly players: readonly Player[];
  /** Whose turn it is, from 0. */
  current: number;
  turn: Turn;
  /** Begun past level 1, or on a player-made level, so it does not count for the high scores. */
  readonly isPractice: boolean;
  /** A player-made layout, which is the only one in its game. */
  readonly custom?: Layout;
  /** Rewound, slowed or taken over from a replay. */
  assisted?: true;
}

export const MOST_PLAYERS = 4;
export const LIVES = 5;

export const playerOf = (match: Match): Player => match.players[match.current];

const arrivingAt = (level: number) => ({
  level,
  bonus: classicRound(level).bonus,
  bonusIsSpent: false,
  leftovers: undefined,
});

const turnFor = ({ level, leftovers }: Player, layouts: readonly Layout[]): Turn =>
  startTurn(layouts[(level - 1) % layouts.length], classicRound(level), leftovers?.slice());

export function startMatch(layouts: readonly Layout[], playerCount: number, level: number): Match {
  const players = Array.from({ length: playerCount }, () => ({ score: 0, lives: LIVES, ...arrivingAt(level) }));
  return { players, current: 0, turn: turnFor(players[0], layouts), isPractice: level > 1 };
}

/** Clearing a level does not pass the turn on. */
export function nextLevel(match: Match, layouts: readonly Layout[]): void {
  const player = playerOf(match);
  Object.assign(player, arrivingAt((player.level % LAST_LEVEL) + 1));
  match.turn = turnFor(player, layouts);
}

export function loseLife(match: Match): void {
  const player = playerOf(match);
  player.lives = (player.lives - 1) & 255;
  player.leftovers = match.turn.grid.slice();
}

/** Passes the turn to the next player with a life, who may be the same one. Returns false if nobody has any. */
export function nextPlayer(match: Match, layouts: readonly Layout[]): boolean {
  if (match.players.every(({ lives }) => lives === 0)) return false;
  do match.current = (match.current + 1) % match.players.length;
  while (playerOf(match).lives === 0);
  match.turn = turnFor(playerOf(match), match.custom ? [match.custom] : layouts);
  return true;
}
