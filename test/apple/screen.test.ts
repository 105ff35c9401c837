import { expect, test } from "vitest";
import { parseRun } from "../../src/core/input-script.ts";
import { RUNS_1983 } from "../../src/games/apple/content/runs.ts";
import { APPLE, OUTLINE, PIP } from "../../src/games/apple/content/sprites.ts";
import { drawFigures } from "../../src/games/apple/draw/figures.ts";
import { INSTRUCTIONS } from "../../src/games/apple/draw/menus.ts";
import { drawNotice } from "../../src/games/apple/draw/notices.ts";
import { createApple } from "../../src/games/apple/game.ts";
import { loadGame } from "../../src/games/apple/load.ts";
import { createScreen, dotOf, glyph, point } from "../../src/machines/spectrum/index.ts";
import { switchOn } from "../support/player.ts";
import { createCopier } from "../support/runs.ts";
import { SUPER_RUNS } from "./runs.ts";
import { drawn, gameAt } from "./support.ts";

/** The line on which the sheet starts. */
const TOP = 48;

function screenOf(draw, state) {
  const screen = createScreen();
  draw(screen, state);
  return screen;
}

const figuresOf = ({ world }) => screenOf(drawFigures, { world, ticks: 0, sparks: [], scene: "play" });

function shows(screen, sprite, left, top) {
  for (let y = 0; y < sprite.height; y++) {
    for (let x = 0; x < sprite.width; x++) {
      const dot = dotOf(sprite, x, y);
      if (dot !== "." && point(screen, left + x, top + y) !== (dot === "#")) return false;
    }
  }
  return true;
}

function says(screen, text) {
  const isAt = (cell) =>
    [...text].every((letter, at) => shows(screen, glyph(letter), ((cell % 32) + at) * 8, (cell >> 5) * 8));
  return Array.from({ length: 768 }, (_, cell) => cell).some(isAt);
}

test("a load is drawn two pixels lower, on his head", () => {
  const run = drawn("() () HH HH");
  expect(shows(figuresOf(run), APPLE[0], 8, TOP + 8)).toBe(true);
  run.play("1:");
  expect([run.things[0].y, shows(figuresOf(run), APPLE[0], 8, TOP + 10)]).toEqual([8, true]);
});

test("a pip marks the spot", () => {
  const run = drawn("HH() HH()");
  run.play("1:kick 20:");
  expect(shows(figuresOf(run), PIP, 28, TOP + 12)).toBe(true);
});

test("the pieces of a returning apple close in on its spot", () => {
  const run = drawn("......HH():::::: ......HH()::::::");
  const [apple] = run.things;
  run.play("1:kick 9:");
  run.until(() => apple.form === "returning", "right");
  const rightmost = () => {
    const screen = figuresOf(run);
    const lines = Array.from({ length: 64 }, (_, y) => TOP + y);
    return Array.from({ length: 256 }, (_, x) => lines.some((y) => point(screen, x, y))).lastIndexOf(true);
  };
  const reach = run.play("45:", rightmost);
  expect(reach[0]).toBeGreaterThan(reach.at(-1) + 8);
});

test("the outline is shown", () => {
  const run = drawn("HH() HH()");
  Object.assign(run.things[0], { form: "outline" });
  expect(shows(figuresOf(run), OUTLINE, 24, TOP + 8)).toBe(true);
});

test("a level that is on offer says so, until it starts", () => {
  const game = createApple();
  const player = switchOn(game, { saved: { ...game.save.fresh(), 1983: { scores: [], reached: 2 } } });
  const asks = () => says(screenOf(drawNotice, player.state), "CHOOSE A LEVEL");
  player.play("1:kick 1: 1:kick 1:");
  expect(asks()).toBe(true);
  player.play("1:kick");
  expect(asks()).toBe(false);
});

test("a cleared sheet shows the bonus, and what a super bonus came to", () => {
  for (const runs of [RUNS_1983, SUPER_RUNS]) {
    const player = gameAt(1);
    player.play(`${runs[1]} 30:`);
    const { bonus } = player.state.world;
    const screen = screenOf(drawNotice, player.state);
    expect([says(screen, `Bonus ${bonus}`), says(screen, `Super ${bonus}0`)]).toEqual([true, runs === SUPER_RUNS]);
  }
});

test("every page of the instructions is reached, and its lines fit beside the pictures", () => {
  const player = switchOn(createApple());
  player.play("1:kick 1:");
  player.key("Digit3", "3");
  const lines = [];
  for (; player.state.scene === "instructions"; player.play("1:kick 1:")) {
    const [, ...paragraphs] = INSTRUCTIONS[player.state.choice];
    lines.push(...paragraphs.flatMap(([, , text]) => text.split("\n")));
  }
  expect(lines.filter((line) => line.length > 27)).toEqual([]);
  expect(lines.join(" ")).toMatch(/never falls.*press {kick}.*restart.*end the game.*Three lives/);
});

test("without colour, a pecking hen differs from a plain one and the way in from the exit", () => {
  const shapeAt = (player, left, top, width) => {
    const { pixels, width: across } = player.picture();
    const square = Array.from(
      { length: 16 * width },
      (_, at) => pixels[(60 + top + Math.floor(at / width)) * across + 16 + left + (at % width)],
    );
    return square.map((pixel) => +(pixel === square[0]));
  };
  const differing = (one, other) => one.filter((dot, at) => dot !== other[at]).length;

  const player = gameAt(2, "arcade");
  const [plain, pecking] = [false, true].map((pecks) => {
    player.state.world.hens = [{ x: 48, y: 8, facing: "right", owed: 0, digging: false, dazedTicks: 0, pecks }];
    return shapeAt(player, 48, 8, 16);
  });
  expect(differing(plain, pecking)).toBeGreaterThan(12);

  const doors = gameAt(1);
  expect(differing(shapeAt(doors, 0, 56, 8), shapeAt(doors, 248, 56, 8))).toBeGreaterThan(32);
});

test("what is kept from frame to frame never shows: picture and notes are as if made afresh", () => {
  const { game, replaySupport } = loadGame();
  const view = { switches: { flashing: true }, keyNames: game.keys };
  const state = replaySupport.begin(game.save.fresh(), { mode: "1983", level: 1 });
  const [paint, copy] = [game.createPainter(), createCopier()];
  const bytesOf = ({ pixels }) => Buffer.from(pixels.buffer);
  // Long enough for the bonus to fall, then a super bonus and the next sheet.
  for (const [tick, input] of parseRun(`260: ${SUPER_RUNS[1]} 160:`, Object.keys(game.keys)).entries()) {
    game.tick(state, input);
    const [shown, notes] = [copy(paint(state, view)), game.notes(state, view)];
    if (tick % 9) continue;
    expect(bytesOf(shown).equals(bytesOf(game.createPainter()(state, view))), `tick ${tick}`).toBe(true);
    expect(notes).toEqual(loadGame().game.notes(state, view));
  }
  expect(state.world.level).toBe(5);
});
