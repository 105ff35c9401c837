// Where a person can get to, birds aside. Unlike the solver, it counts a jump only if it works from several pixels in
// a row, or from a lift for several ticks in a row.
import { DIFFICULTIES } from "../../../src/games/deluxe/difficulties.ts";
import { forgive } from "../../../src/games/deluxe/play/forgive.ts";
import { startLife } from "../../../src/games/deluxe/play/step.ts";
import { isFloor, isLadder, isWall } from "../../../src/games/egg/rules/grid.ts";
import { CEILING, columnOf, createHarry, rowOf } from "../../../src/games/egg/rules/harry.ts";
import { createLifts, moveLift } from "../../../src/games/egg/rules/lifts.ts";
import { moveHarry } from "../../../src/games/egg/rules/move.ts";

const LIFT_CYCLE = 218;
const keys = (across, up = 0, jump = false) => ({ across, up, jump });
const cellOf = (harry) => `${columnOf(harry)},${(harry.y - 12) >> 3}`;

/** Gives the cells that he can collect from, and the places that he can get to but not back from. */
export function reach(level, difficulty, leeway) {
  const { grid, harry: first } = startLife(level, difficulty);
  const { lift } = level.layout;
  const stands = (column, row) => isFloor(grid, column, row - 1) && !isWall(grid, column, row);

  function placeOf(harry) {
    let [column, row] = [columnOf(harry), rowOf(harry)];
    if (harry.state === "lift") return "lift";
    if (harry.state === "climb") {
      for (row += 2; !isLadder(grid, column, row) && row > 0; ) row--;
      while (isLadder(grid, column, row - 1)) row--;
      return `ladder ${column} ${row}`;
    }
    while (stands(column - 1, row)) column--;
    return `floor ${column} ${row}`;
  }

  /** The cells that one move passes, and the place where it ends. Nothing, if it is fatal. */
  function move(from, controls, lifts = null) {
    const harry = { ...from };
    const passed = [];
    for (let held = controls; passed.length < 200; held = keys(0, controls.up)) {
      moveHarry(harry, grid, lifts, DIFFICULTIES[difficulty].forgives ? forgive(harry, grid, held) : held);
      if (lifts) moveLift(lifts);
      if (harry.y <= 16) break;
      passed.push(cellOf(harry));
      const isSettled = harry.state === "walk" ? stands(columnOf(harry), rowOf(harry)) : harry.state !== "jump";
      if (isSettled && harry.state !== "fall") return [...passed, placeOf(harry)];
    }
    return [];
  }

  /** What comes of `least` tries in a row. */
  const reliably = (tries, least) =>
    tries.flatMap((results, at) =>
      results.filter((result) => at + 1 >= least && tries.slice(at + 1 - least, at).every((t) => t.includes(result))),
    );

  function spotsOf(place) {
    const [kind, column, row] = place.split(" ").map((part, at) => (at ? Number(part) : part));
    const spots = [];
    const add = (state, x, y) => spots.push({ ...createHarry(), state, x, y });
    if (kind === "lift") for (let y = 32; y < CEILING - 8; y++) add("lift", lift * 8 + 4, y);
    else if (kind === "ladder")
      for (let y = row * 8 + (stands(column, row) ? 16 : 8); isLadder(grid, column, (y - 1) >> 3); y += 2)
        add("climb", column * 8, y);
    else
      for (let x = Math.max(0, column * 8 - 3); x <= 152 && stands((x + 3) >> 3, row); x++)
        add("walk", x, row * 8 + 16);
    return spots;
  }

  /** Adds the moments just after walking off the far end, when Normal still lets him jump. */
  function runUp(spots, across) {
    const run = across < 0 ? spots.toReversed() : [...spots];
    const harry = { ...run.at(-1) };
    for (let late = 0; late < 3 && across && spots[0].state === "walk"; late++) {
      moveHarry(harry, grid, null, keys(across));
      run.push({ ...harry });
    }
    return run;
  }

  function boardsLift(spot) {
    const lifts = createLifts(lift);
    const across = Math.abs(lift * 8 + 4 - spot.x) < 4 ? 0 : Math.sign(lift * 8 + 4 - spot.x);
    const tries = Array.from({ length: LIFT_CYCLE / 2 }, () => {
      moveLift(lifts);
      moveLift(lifts);
      return move(spot, keys(across, 0, true), { ...lifts, ys: [...lifts.ys] }).slice(-1);
    });
    return reliably(tries, leeway).includes("lift");
  }

  function exitsOf(place) {
    const spots = spotsOf(place);
    const plain = [keys(-1), keys(1), keys(0, 1), keys(0, -1)].flatMap((step) =>
      spots.flatMap((spot) => move(spot, step)),
    );
    // A climb covers two pixels in a tick.
    const least = place.startsWith("ladder") ? Math.ceil(leeway / 2) : leeway;
    const jumps = [-1, 0, 1].flatMap((across) =>
      [0, 1].flatMap((up) =>
        reliably(
          runUp(spots, across).map((spot) => move(spot, keys(across, up, true))),
          least,
        ),
      ),
    );
    if (place === "lift")
      return [...jumps, ...spots.flatMap((spot) => [cellOf(spot), cellOf({ ...spot, x: spot.x + 4 })])];
    const near = lift === null ? [] : spots.filter(({ x }) => x % 4 === 0 && Math.abs(lift * 8 + 4 - x) <= 20);
    return [...spots.map(cellOf), ...plain, ...jumps, ...(near.some(boardsLift) ? ["lift"] : [])];
  }

  const exits = new Map();
  function explore(start) {
    const found = new Set([start]);
    for (const place of found) {
      if (place.includes(",")) continue;
      if (!exits.has(place)) exits.set(place, new Set(exitsOf(place)));
      for (const exit of exits.get(place)) found.add(exit);
    }
    return found;
  }

  const home = placeOf(first);
  const cells = explore(home);
  return { cells, traps: [...exits.keys()].filter((place) => !explore(place).has(home)) };
}
