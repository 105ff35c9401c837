import type { LevelPictures } from "../edition.ts";
import { type Match, playerOf } from "../match.ts";
import { LAST_LEVEL } from "../rules/round.ts";
import { HARRY_INK, LADDER_INK, type Stamp, stamp } from "./stamp.ts";

const MOST_MARKERS = 8;

/** The two lines at the top. A digit drawn on a label's block comes out black. */
export function statusStamps({ digits, labels, life }: LevelPictures, match: Match): Stamp[] {
  const [score, block, ...lower] = labels;
  const scoreX = (player: number): number => 27 + 34 * player;
  const stamps = [
    stamp(score, 0, 248, LADDER_INK),
    stamp(block, scoreX(match.current), 248, LADDER_INK),
    ...lower.map((label, at) => stamp(label, [0, 36, 78, 126][at], 232, LADDER_INK)),
  ];

  /** Shows the last `count` digits of a number. */
  function showNumber(value: number, count: number, x: number, y: number): void {
    for (let place = count - 1, rest = value; place >= 0; place--, rest = Math.floor(rest / 10)) {
      stamps.push(stamp(digits[rest % 10], x + 5 * place, y, LADDER_INK));
    }
  }

  const { level, bonus } = playerOf(match);
  showNumber(match.current + 1, 1, 27, 231);
  if (level % LAST_LEVEL >= 100) showNumber(level, 3, 59, 231);
  else showNumber(level % LAST_LEVEL, 2, 64, 231);
  showNumber(bonus, 4, 102, 231);
  showNumber(match.turn.time, 3, 145, 231);

  for (const [number, player] of match.players.entries()) {
    showNumber(player.score, 6, scoreX(number) + 1, 247);
    const markers = Math.min(MOST_MARKERS, player.lives - +(number === match.current));
    for (let marker = 0; marker < markers; marker++)
      stamps.push(stamp(life, scoreX(number) + 4 * marker, 238, HARRY_INK));
  }
  return stamps;
}
