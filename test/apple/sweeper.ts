// The trick that clears a careless sheet: undermine everything, then sweep the floor.
import { ahead, DIRECTIONS, EXIT, GATE, kindsAt, overlaps, STUFF, WALL } from "../../src/games/apple/rules/grid.ts";

const solidThings = ({ things }) => things.filter(({ form }) => form === "solid");

/** Takes one step of a cell, if it can be done in two seconds. */
function step(run, direction) {
  const { harry } = run.world;
  const [from, to] = [{ ...harry }, ahead(harry, direction, 8)];
  for (let tick = 0; tick < 100 && (harry.x !== to.x || harry.y !== to.y); tick++) {
    if (harry.x === from.x && harry.y === from.y) run.tick(direction);
    else run.tick();
  }
  return harry.x === to.x && harry.y === to.y;
}

/** Walks by a shortest way that pushes nothing, and says whether there was one. */
function walkTo(run, isGoal) {
  const { cells, harry } = run.world;
  const things = solidThings(run.world).filter(({ carried }) => !carried);
  const queue = [[harry, []]];
  const seen = new Set();
  for (const [place, way] of queue) {
    if (isGoal(place)) return way.every((direction) => step(run, direction));
    for (const direction of DIRECTIONS) {
      const next = ahead(place, direction, 8);
      const key = next.y * 256 + next.x;
      if (seen.has(key) || kindsAt(cells, next) & (WALL | GATE | EXIT)) continue;
      seen.add(key);
      if (!things.some((thing) => overlaps(thing, next))) queue.push([next, [...way, direction]]);
    }
  }
  return false;
}

function undermine(run) {
  for (let tries = 0; tries < 60; tries++) {
    const beneath = solidThings(run.world).map((thing) => ahead(thing, "down", 16));
    const diggable = beneath.filter((place) => kindsAt(run.world.cells, place) === STUFF);
    if (!walkTo(run, ({ x, y }) => diggable.some((place) => place.x === x && place.y === y))) return;
    run.play("40:");
    // A load is shed by tossing it, or else by scraping it off.
    const sides = tries % 2 ? ["left", "right"] : ["right", "left"];
    if (run.world.things.some(({ carried }) => carried)) run.play("1:up 1:down 9:");
    sides.some((side) => step(run, side) && step(run, side));
    run.play("120:");
  }
}

/** Goes to one end of the lowest floor that has anything on it, and pushes to the other. */
function sweep(run, direction) {
  const floor = Math.max(...solidThings(run.world).map(({ y }) => y));
  const ends = Array.from({ length: 29 }, (_, at) => (direction === "right" ? 1 + at : 29 - at) * 8);
  ends.some((end) => walkTo(run, ({ x, y }) => x === end && y === floor));
  while (step(run, direction));
  run.play("120:");
}

export function undermineAndSweep(run, firstWay) {
  const ways = firstWay === "right" ? ["right", "left"] : ["left", "right"];
  for (const direction of [...ways, ...ways]) {
    undermine(run);
    if (run.world.tally < 6) sweep(run, direction);
  }
}
