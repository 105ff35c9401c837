import type { LevelPictures } from "../edition.ts";
import type { Match } from "../match.ts";
import { COLUMNS, EGG, GRAIN, PLATFORM, ROWS } from "../rules/grid.ts";
import type { Hen } from "../rules/hens.ts";
import type { Turn } from "../rules/turn.ts";
import { EGG_INK, HARRY_INK, HEN_INK, LADDER_INK, PLATFORM_INK, type Stamp, stamp } from "./stamp.ts";
import { statusStamps } from "./status.ts";

function cellStamp(pictures: LevelPictures, cell: number, x: number, y: number): Stamp {
  if (cell === PLATFORM) return stamp(pictures.platform, x, y, PLATFORM_INK);
  if (cell === EGG) return stamp(pictures.egg, x, y, EGG_INK);
  return stamp(cell === GRAIN ? pictures.grain : pictures.ladder, x, y, LADDER_INK);
}

/** The cage and the cells, from the bottom up. */
function sceneryStamps(pictures: LevelPictures, { grid, round }: Turn): Stamp[] {
  const stamps = [stamp(pictures.cage[+round.duckIsLoose], 0, 220, HARRY_INK)];
  for (let at = 0; at < COLUMNS * ROWS; at++) {
    if (grid[at]) stamps.push(cellStamp(pictures, grid[at], (at % COLUMNS) * 8, Math.floor(at / COLUMNS) * 8 + 7));
  }
  return stamps;
}

export function henStamp(pictures: LevelPictures, { x, y, direction, step }: Hen): Stamp {
  if (direction === "up" || direction === "down") return stamp(pictures.henClimbing[+(step === "mid")], x, y, HEN_INK);
  if (step === "rest" || step === "mid") return stamp(pictures.henWalking[direction][+(step === "mid")], x, y, HEN_INK);
  return stamp(pictures.henFeeding[direction][+(step === "peck")], direction === "left" ? x - 8 : x, y, HEN_INK);
}

export const duckStamp = (pictures: LevelPictures, { duck }: Turn): Stamp =>
  stamp(pictures.duck[duck.facing][duck.frame], duck.x, duck.y, HARRY_INK);

export const liftStamps = (pictures: LevelPictures, { lifts }: Turn): Stamp[] =>
  lifts?.ys.map((y) => stamp(pictures.lift, lifts.x, y, EGG_INK)) ?? [];

export const harryStamp = (pictures: LevelPictures, { harry }: Turn): Stamp =>
  stamp(pictures.harry[harry.facing][harry.frame], harry.x, harry.y, HARRY_INK);

/** Everything that moves, but for Harry. */
const moverStamps = (pictures: LevelPictures, turn: Turn): Stamp[] => [
  duckStamp(pictures, turn),
  ...liftStamps(pictures, turn),
  ...turn.hens.map((hen) => henStamp(pictures, hen)),
];

export const levelStamps = (pictures: LevelPictures, match: Match): Stamp[][] => [
  statusStamps(pictures, match),
  sceneryStamps(pictures, match.turn),
  moverStamps(pictures, match.turn),
  [harryStamp(pictures, match.turn)],
];
