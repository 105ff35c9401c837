// Where a person can get to, birds aside. Unlike the solver, it counts a jump only if it works on several ticks in a row.
import { DIFFICULTIES } from "../../src/games/deluxe/difficulties.ts";
import { forgive } from "../../src/games/deluxe/rules/forgive.ts";
import { startLife } from "../../src/games/deluxe/rules/step.ts";
import type { Cell, Difficulty, Level } from "../../src/games/deluxe/state.ts";
import { cellName, cellsWith } from "../../src/games/egg/level-faults.ts";
import { type Grid, isFloor, isLadder, isWall } from "../../src/games/egg/rules/grid.ts";
import { CEILING, type Controls, columnOf, createHarry, type Harry, rowOf } from "../../src/games/egg/rules/harry.ts";
import { createLifts, type Lifts, moveLift } from "../../src/games/egg/rules/lifts.ts";
import { moveHarry } from "../../src/games/egg/rules/move.ts";

interface Survey {
  readonly grid: Grid;
  readonly lift: number | null;
  readonly forgives: boolean;
  /** In ticks. */
  readonly leeway: number;
}

/** A cell that he collects from, as "3,7"; or a place to move on from, as "lift", "floor 0 2" or "ladder 4 6". */
type Result = string;

const LIFT_CYCLE = 218;
const LONGEST_MOVE = 200;

const keys = (across: number, up = 0, jump = false): Controls => ({ across, up, jump });
const cellOf = (harry: Harry): Result => `${columnOf(harry)},${(harry.y - 12) >> 3}`;
const stands = (grid: Grid, column: number, row: number): boolean =>
  isFloor(grid, column, row - 1) && !isWall(grid, column, row);

/** A floor goes by its left end, and a ladder by its foot. */
function placeOf(grid: Grid, harry: Harry): Result {
  let [column, row] = [columnOf(harry), rowOf(harry)];
  if (harry.state === "lift") return "lift";
  if (harry.state === "climb") {
    row += 2;
    while (!isLadder(grid, column, row) || isLadder(grid, column, row - 1)) row--;
    return `ladder ${column} ${row}`;
  }
  while (stands(grid, column - 1, row)) column--;
  return `floor ${column} ${row}`;
}

/** Every position in a place, a tick apart. */
function spotsOf({ grid, lift }: Survey, place: Result): Harry[] {
  const [, column, row] = place.split(" ").map(Number);
  const spots: Harry[] = [];
  const add = (state: Harry["state"], x: number, y: number): number => spots.push({ ...createHarry(), state, x, y });
  if (place === "lift") for (let y = 32; y < CEILING - 8; y++) add("lift", (lift ?? 0) * 8 + 4, y);
  else if (place.startsWith("ladder")) {
    const foot = row * 8 + (stands(grid, column, row) ? 16 : 8);
    for (let y = foot; isLadder(grid, column, (y - 1) >> 3); y += 2) add("climb", column * 8, y);
  } else
    for (let x = Math.max(0, column * 8 - 3); x <= 152 && stands(grid, (x + 3) >> 3, row); x++)
      add("walk", x, row * 8 + 16);
  return spots;
}

/** The cells that one move passes, and then the place where it ends. Nothing, if it is fatal. */
function move({ grid, forgives }: Survey, from: Harry, controls: Controls, lifts: Lifts | null = null): Result[] {
  const harry = { ...from };
  const passed: Result[] = [];
  for (let held = controls; passed.length < LONGEST_MOVE; held = keys(0, controls.up)) {
    moveHarry(harry, grid, lifts, forgives ? forgive(harry, grid, held) : held);
    if (lifts) moveLift(lifts);
    if (harry.y <= 16) break;
    passed.push(cellOf(harry));
    const isSettled = harry.state === "walk" ? stands(grid, columnOf(harry), rowOf(harry)) : harry.state !== "jump";
    if (isSettled && harry.state !== "fall") return [...passed, placeOf(grid, harry)];
  }
  return [];
}

/** What comes of `least` tries in a row. */
const reliably = (tries: readonly Result[][], least: number): Result[] =>
  tries
    .slice(least - 1)
    .flatMap((last, at) => last.filter((result) => tries.slice(at, at + least).every((one) => one.includes(result))));

/** Adds the moments just after walking off the far end, when Normal still lets him jump. */
function runUp({ grid }: Survey, spots: readonly Harry[], across: number): Harry[] {
  const run = across < 0 ? spots.toReversed() : [...spots];
  const harry = { ...run[run.length - 1] };
  for (let late = 0; late < 3 && across && spots[0].state === "walk"; late++) {
    moveHarry(harry, grid, null, keys(across));
    run.push({ ...harry });
  }
  return run;
}

/** He can wait for a lift, so he has twice the leeway. */
function boardsLift(survey: Survey, spot: Harry): boolean {
  if (survey.lift === null) return false;
  const lifts = createLifts(survey.lift);
  const away = lifts.x + 4 - spot.x;
  if (Math.abs(away) > 20 || away % 4) return false;
  const tries = Array.from({ length: LIFT_CYCLE }, () => {
    moveLift(lifts);
    return move(survey, spot, keys(Math.sign(away), 0, true), { ...lifts, ys: [...lifts.ys] }).slice(-1);
  });
  return reliably(tries, 2 * survey.leeway).includes("lift");
}

function exitsOf(survey: Survey, place: Result): Result[] {
  const spots = spotsOf(survey, place);
  // He can stop on a ladder to take aim.
  const least = place.startsWith("ladder") ? Math.ceil(survey.leeway / 2) : survey.leeway;
  const jumps = [-1, 0, 1].flatMap((across) =>
    [0, 1].flatMap((up) =>
      reliably(
        runUp(survey, spots, across).map((spot) => move(survey, spot, keys(across, up, true))),
        least,
      ),
    ),
  );
  if (place === "lift")
    return [...jumps, ...spots.flatMap((spot) => [cellOf(spot), cellOf({ ...spot, x: spot.x + 4 })])];
  const steps = [keys(-1), keys(1), keys(0, 1), keys(0, -1)].flatMap((step) =>
    spots.flatMap((spot) => move(survey, spot, step)),
  );
  return [
    ...spots.map(cellOf),
    ...steps,
    ...jumps,
    ...(spots.some((spot) => boardsLift(survey, spot)) ? ["lift"] : []),
  ];
}

/** Names each prize that needs timing finer than `leeway` ticks, and each place that has no way back to the start. */
export function unfairness(level: Level, difficulty: Difficulty, leeway: number): string[] {
  const { grid, harry } = startLife(level, difficulty);
  const survey = { grid, lift: level.layout.lift, forgives: DIFFICULTIES[difficulty].forgives, leeway };
  const exits = new Map<Result, Set<Result>>();

  function explore(start: Result): Set<Result> {
    const found = new Set([start]);
    for (const place of found) {
      if (place.includes(",")) continue;
      const next = exits.get(place) ?? new Set(exitsOf(survey, place));
      exits.set(place, next);
      for (const exit of next) found.add(exit);
    }
    return found;
  }

  const home = placeOf(grid, harry);
  const reached = explore(home);
  const prizes: (Cell | undefined)[] = [...cellsWith(level.layout.rows, "o"), level.goldenEgg, level.key];
  return [
    ...prizes.flatMap((cell) => (cell && !reached.has(`${cell}`) ? `${cellName(cell)} is too hard to reach` : [])),
    ...[...exits.keys()].filter((place) => !explore(place).has(home)).map((place) => `${place} is a trap`),
  ];
}
