// Each of the playgrounds' games is played by looking at its screen.
import { strToU8 } from "fflate";
import { expect, test } from "vitest";
import { BASIC_GAMES } from "../../src/arcade/pages/workbench/playground/basic-games.ts";
import { PASCAL_GAMES } from "../../src/arcade/pages/workbench/playground/pascal-games.ts";
import { point } from "../../src/machines/bbc/index.ts";
import * as porter from "../../src/porter/index.ts";
import { switchOn } from "../support/player.ts";

const upTo = (count) => Array.from({ length: count }, (_, at) => at);

function startBasic(name) {
  const player = switchOn(porter.createPortGame(porter.portProgram(porter.mediumOfListing(name, BASIC_GAMES[name]))));
  const { machine } = player.state;
  return {
    colourAt: (x, y) => point(machine.bbc.screen, x, y),
    text: () => porter.screenRows(machine.bbc.screen).join("\n"),
    /** `choose` gives the keys to hold for each frame. */
    play(seconds, choose = () => []) {
      for (let frame = 0; frame < 50 * seconds; frame++) player.tick({ held: choose() });
      expect(machine.basic.failure).toBeNull();
    },
  };
}

const towards = (gap) => (gap > 0.5 ? ["X"] : gap < -0.5 ? ["Z"] : []);

test("Tower grows while blocks are dropped square, and ends at a miss", () => {
  const { colourAt, text, play } = startBasic("Tower");
  const edgeOf = (floor) => upTo(160).findIndex((pixel) => colourAt(8 * pixel, 40 * floor) > 0);
  play(14, () => {
    const top = upTo(20).find((floor) => edgeOf(floor + 1) < 0);
    return top && Math.abs(edgeOf(top) - edgeOf(top - 1)) < 3 ? ["SPACE"] : [];
  });
  expect(text()).toMatch(/FLOORS [4-9]/);
  play(0.5);
  for (const _ of upTo(4)) {
    if (text().includes("FELL OFF")) break;
    play(0.2, () => ["SPACE"]);
    play(1);
  }
  expect(text()).toContain("IT FELL OFF!");
});

test("Rapids goes on while the boat is steered, and ends at the bank", () => {
  const { colourAt, text, play } = startBasic("Rapids");
  const columnsWith = (colour, x, y) => upTo(40).filter((column) => colourAt(32 * column + x, y) === colour);
  play(4);
  play(0.2, () => ["SPACE"]);
  play(15, () => {
    const water = columnsWith(2, 0, 680);
    return towards((water[0] + water.at(-1)) / 2 - columnsWith(3, 16, 752)[0]);
  });
  expect(text()).not.toContain("Aground");
  play(3, () => ["Z"]);
  expect(text()).toMatch(/Aground at 1\d\d m/);
});

test("Bricks scores while the bat follows the ball, and a miss costs a ball", () => {
  const { colourAt, text, play } = startBasic("Bricks");
  const columnIn = (row) => upTo(20).findIndex((column) => colourAt(64 * column + 24, 1008 - 32 * row) === 3);
  let [ball, heading] = [9, 0];
  play(3);
  play(0.2, () => ["SPACE"]);
  play(20, () => {
    const seen =
      upTo(29)
        .slice(2)
        .map(columnIn)
        .find((column) => column >= 0) ?? ball;
    heading = Math.sign(seen - ball) || heading;
    ball = seen;
    return towards(ball + heading - columnIn(29) - 1.5);
  });
  expect(text()).toMatch(/SCORE ([4-9]|\d\d) +BALLS 3/);
  play(15, () => ["Z"]);
  expect(text()).toContain("BALLS 2");
});

function startPascal(name) {
  const project = porter.openPascalProject([{ name: "MAIN.PAS", bytes: strToU8(PASCAL_GAMES[name]) }]);
  const player = switchOn(porter.createPascalGame(porter.compilePascal(project)));
  const text = () => porter.pascalScreenText(player.state);
  const placesOf = (letter) =>
    text()
      .split("\n")
      .flatMap((row, y) => [...row].flatMap((each, x) => (each === letter ? { x, y } : [])));
  player.play("40:");
  return { player, text, placesOf, shows: (pattern) => player.until(() => pattern.test(text())) };
}

test("Snake eats the apple that it is steered to, and dies at the wall", () => {
  const { player, text, placesOf, shows } = startPascal("Snake");
  const [apple] = placesOf("♥");
  const [head] = placesOf("█");
  const reaches = (isThere) => player.until(() => placesOf("█").some(isThere));
  player.key(apple.y < head.y ? "ArrowUp" : "ArrowDown");
  reaches(({ y }) => y === apple.y);
  player.key(apple.x < head.x ? "ArrowLeft" : "ArrowRight");
  shows(/Ouch/);
  expect(text()).toContain("Apples 1");
  player.key("Space", " ");
  expect(shows(/Apples 0/)).toBeLessThan(1000);
});

test("Moth passes posts while it flaps in time, and falls when it does not", () => {
  const { player } = startPascal("Moth");
  // Each frame ends with NoSound, and each post that is passed sounds 880 Hz.
  const count = (divisor) => player.sound.filter(({ value }) => value === divisor).length;
  player.key("Space", " ");
  for (let frame = 24; frame < 300; frame += 30.4) {
    player.until(() => count(0) >= frame);
    player.key("Space", " ");
  }
  expect(count(1355)).toBe(3);
  expect(player.until(() => count(Math.floor(1_193_181 / 20)))).toBeLessThan(3000);
});

test("Robots chase a player who waits, and a jump is counted", () => {
  const { player, text, placesOf } = startPascal("Robots");
  const press = (...key) => [player.key(...key), player.play("15:")];
  expect(placesOf("Ω")).toHaveLength(8);
  press("Enter");
  expect(text()).toContain("Jumps 1");
  for (let turn = 0; turn < 40 && !text().includes("!"); turn++) press("Space", " ");
  expect(text()).toMatch(/Caught!|All scrap!/);
});
