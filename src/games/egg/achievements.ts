import type { Achievement } from "../../core/replay/support.ts";
import { LIVES, type Player } from "./match.ts";
import type { EggState } from "./state.ts";

const EXTRA_LIFE_POINTS = 10_000;

/** The best of the players, in a game that began at level 1. */
const best =
  (measure: (player: Player) => number) =>
  ({ match }: EggState): number =>
    match.isPractice ? 0 : Math.max(...match.players.map(measure));

const hasEveryLife = ({ lives, score }: Player): boolean => lives === LIVES + Math.floor(score / EXTRA_LIFE_POINTS);

export const ACHIEVEMENTS: readonly Achievement<EggState>[] = [
  {
    id: "spare-harry",
    name: "A Spare Harry",
    hint: "Win an extra life, with 10,000 points.",
    goal: EXTRA_LIFE_POINTS,
    progress: best(({ score }) => Math.min(score, EXTRA_LIFE_POINTS)),
  },
  {
    id: "unruffled",
    name: "Unruffled",
    hint: "Clear the first four levels without losing a life.",
    goal: 4,
    progress: best((player) => (hasEveryLife(player) ? Math.min(player.level - 1, 4) : 0)),
  },
  {
    id: "duck",
    name: "Duck!",
    hint: "Clear the first eight levels in one game, and see the cage open.",
    goal: 8,
    progress: best(({ level }) => Math.min(level - 1, 8)),
  },
];
