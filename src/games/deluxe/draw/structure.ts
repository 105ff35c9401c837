// The parts of a level that never move: platforms, ladders and the edges of the field.
import type { Pen, Sprite } from "../../../core/vector-frame.ts";
import { COLUMNS, type Grid, gridOf, isFloor, isLadder, type Layout, ROWS } from "../../egg/rules/grid.ts";
import { CELL_HEIGHT, CELL_WIDTH, EVERYWHERE, HEIGHT, WHOLE } from "./instant.ts";
import { fade, limb, oval, paths, slab, solid } from "./shapes.ts";
import type { World } from "./world.ts";

type Run = readonly [start: number, length: number];

/** The unbroken stretches, from 0 up to `count`, for which a test holds. */
function runsOf(count: number, holds: (at: number) => boolean): Run[] {
  const cells = paths(count, (at) => (holds(at) ? "#" : " "));
  return [...cells.matchAll(/#+/g)].map((run) => [run.index, run[0].length]);
}

const topOf = (row: number): number => HEIGHT - (row + 1) * CELL_HEIGHT;

function drawPlatforms(pen: Pen, holds: (column: number, row: number) => boolean, draw: World["platform"]): void {
  for (let row = 0; row < ROWS; row++)
    for (const [column, length] of runsOf(COLUMNS, (at) => holds(at, row)))
      pen.at({ x: column * CELL_WIDTH, y: topOf(row) }, () => draw(pen, length * CELL_WIDTH, row * 31 + column));
}

function drawLadder(pen: Pen, height: number, colour: string): void {
  const rails = `M-5 0V${height - 0.8}M5 0V${height - 0.8}`;
  const rungs = paths(Math.round(height / 5.4), (at) => `M-5 ${((at + 0.5) * height) / Math.round(height / 5.4)}h10`);
  pen.at({ x: 1.4, y: 1.2 }, () => pen.stroke(rails + rungs, "#2b153330", 1.6));
  limb(pen, rungs, colour, 1);
  limb(pen, rails, colour, 1.4);
  solid(pen, oval(-5, 0, 1.1) + oval(5, 0, 1.1), colour, 0.4);
}

function drawStructure(pen: Pen, world: World, grid: Grid, lift: number | null): void {
  // The ground goes on down out of the picture, so that a gap in it looks like the pit that it is.
  const isSolid = (column: number, row: number): boolean =>
    isFloor(grid, column, row) || (row === 0 && isFloor(grid, column, 1));
  pen.fill(EVERYWHERE, world.haze);
  pen.fill(slab(0, 222, 320, 31), fade(222, HEIGHT, "#2b153300", "#2b153350", "#2b1533e0"));
  if (lift !== null)
    pen.at({ x: lift * CELL_WIDTH + 17 }, () => {
      pen.stroke("M0 0V252", "#2b153330", 2.6);
      pen.stroke(
        paths(63, (link) => oval(0, link * 4, 0.8, 1.6)),
        "#c4cee0aa",
        0.5,
      );
    });
  drawPlatforms(pen, isSolid, (_, width) => pen.fill(slab(1.5, 3, width, 8, 3), "#2b153330"));
  drawPlatforms(pen, isSolid, world.platform);
  drawPlatforms(
    pen,
    (column, row) => row === 0 && isFloor(grid, column, 1),
    (_, width) => pen.fill(slab(0, 0, width, 9, 2), fade(0, 8, "#2b153330", "#2b153390")),
  );
  drawPlatforms(pen, (column, row) => isSolid(column, row) && !isSolid(column, row + 1), world.topping);
  for (let column = 0; column < COLUMNS; column++)
    for (const [row, length] of runsOf(ROWS, (at) => isLadder(grid, column, at)))
      pen.at({ x: (column + 0.5) * CELL_WIDTH, y: topOf(row + length - 1) }, () =>
        drawLadder(pen, length * CELL_HEIGHT, world.ladder),
      );
  world.edge(pen);
  pen.at({ x: COLUMNS * CELL_WIDTH, stretch: -1 }, () => world.edge(pen));
}

export const structureOf = (world: World, layout: Layout): Sprite => ({
  drawing: {
    key: `structure ${world.id} ${layout.lift} ${layout.rows}`,
    box: WHOLE,
    draw: (pen) => drawStructure(pen, world, gridOf(layout), layout.lift),
  },
});
