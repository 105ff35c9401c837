import { expect, test } from "vitest";
import { egg } from "./support.ts";

const LADDER_X = 80;
const ROWS = [
  "o.........H",
  "..........H",
  "..........H",
  "==========#=========",
  "..........H",
  "..........H",
  "..........H",
  "====================",
  "",
];

function standingAt(x, ladderHelp) {
  const player = egg({ rows: ROWS, switches: { ladderHelp } }).begin();
  player.play(`${x - 60}:right 1:`);
  return Object.assign(player, { harry: player.state.match.turn.harry });
}

const offsets = Array.from({ length: 25 }, (_, at) => at - 12);

test.each(offsets)("from %i pixels off a ladder, a diagonal gets on, and off at the next floor", (offset) => {
  const player = standingAt(LADDER_X + offset, false);
  const side = offset > 0 ? "left" : "right";
  player.play(`${Math.abs(offset) + 17}:up+${side}`);
  expect(player.harry).toMatchObject({ state: "walk", y: 64, x: LADDER_X + (offset > 0 ? -1 : 1) });
});

test.each([true, false])("with ladder help %s, up alone catches a ladder from the right distance", (ladderHelp) => {
  const caught = offsets.filter((offset) => {
    const player = standingAt(LADDER_X + offset, ladderHelp);
    player.play("6:up");
    return player.harry.state === "climb";
  });
  expect(caught).toEqual(ladderHelp ? [-3, -2, -1, 0, 1, 2, 3] : [0]);
});

test.each([true, false])("with ladder help %s, sideways alone steps off from the right distance", (ladderHelp) => {
  const heights = [14, 15, 16, 17, 18].filter((ticks) => {
    const player = standingAt(LADDER_X, ladderHelp);
    player.play(`${ticks}:up 3:left`);
    return player.harry.state === "walk";
  });
  expect(heights).toEqual(ladderHelp ? [15, 16, 17] : [16]);
});
