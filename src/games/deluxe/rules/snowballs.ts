// The mountain's hazard. Like the ostriches, snowballs take no notice of Harry, so their timing can be learnt.
import { COLUMNS, type Grid, isFloor, isWall } from "../../egg/rules/grid.ts";
import type { Harry } from "../../egg/rules/harry.ts";
import type { Chute, Snowball } from "../state.ts";

/** Each chute lets one go every 4.8 seconds. */
const SNOWBALL_TICKS = 160;
const FIRST_TICK = 20;
const FALL = 2;

/** The snowballs that set off on this tick of a life. Chutes take it in turns. */
export const newSnowballs = (chutes: readonly Chute[], ticks: number): Snowball[] =>
  chutes
    .filter((_, at) => ticks % SNOWBALL_TICKS === FIRST_TICK + Math.floor((at * SNOWBALL_TICKS) / chutes.length))
    .map(({ cell: [column, row], direction }) => {
      const x = column * 8;
      const y = row * 8 + 7;
      return { x, y, fromX: x, fromY: y, direction };
    });

/** It rebounds from the sides of the screen. Returns false when it bursts on a wall or drops out of sight. */
export function roll(ball: Snowball, grid: Grid): boolean {
  ball.fromX = ball.x;
  ball.fromY = ball.y;
  if (ball.x % 8 === 0) {
    const column = ball.x / 8;
    const row = ball.y >> 3;
    if ((ball.y & 7) !== 7 || !isFloor(grid, column, row - 1)) {
      ball.y -= FALL;
      return ball.y > 0;
    }
    if (column + ball.direction < 0 || column + ball.direction >= COLUMNS) ball.direction *= -1;
    if (isWall(grid, column + ball.direction, row)) return false;
  }
  ball.x += ball.direction;
  return true;
}

/** Only its core hurts, so that a jump over it need not be perfect. */
export const snowballTouches = (ball: Snowball, { x, y }: Harry): boolean =>
  Math.abs(ball.x - x) <= 3 && ball.y - y > -14 && ball.y - y < 2;
