import { describe, expect, test } from "vitest";
import { playerOf } from "../../src/games/egg/match.ts";
import { egg, inScene, reached } from "./support.ts";

/** Eleven eggs on the way to a drop, and one out of reach. */
const CLIFF = ["o", "", "", "........ooooooooooo", "===================", ""];

/** Whether the bell, which is channel 3 at amplitude -13, is rung by an action. */
function beeps(player, action) {
  player.play("100:");
  player.sound.length = 0;
  action();
  return player.sound.some(({ register, value }) => register === 7 && value === 2);
}

function loseEveryLife(player) {
  player.until(inScene("gameOver"), { held: ["right"] });
  return player;
}

function reachNameEntry() {
  const player = loseEveryLife(egg({ rows: CLIFF }).begin());
  player.until(inScene("name"));
  return player;
}

describe("the title screens", () => {
  test("cycle in 23 seconds through the scores, a level, the keys and a level", () => {
    const player = egg();
    expect([player.textAt(36, 200), player.textAt(4, 176), player.textAt(16, 25)]).toEqual([
      "HIGH SCORES",
      " 1    1000 A&F",
      "Press S to start",
    ]);
    player.until(({ scene }) => scene.page === 2);
    expect([175, 95, 50].map((y) => player.textAt(12, y))).toEqual(["   UP: 'A'", " JUMP: Space", "ABORT: H+Escape"]);
    player.until(({ scene }) => scene.page === 0);
    expect(player.ms / 1000).toBeCloseTo(23.3, 0);
  });

  test("show the original's series of levels, silently", () => {
    const player = egg();
    const levels = Array.from({ length: 8 }, () => {
      for (const odd of [0, 1]) player.until(({ scene }) => scene.page % 2 === odd);
      return playerOf(player.state.match).level;
    });
    expect([levels, player.sound]).toEqual([[5, 2, 4, 8, 7, 6, 4, 7], []]);
  });

  test("return if nobody says how many players", () => {
    const player = egg();
    player.key("KeyS");
    expect(player.textAt(4, 125)).toMatch(/^How many players\?/);
    player.key("Digit5");
    expect(player.until(inScene("title")) / 1000).toBeCloseTo(13.6, 1);
  });

  test("can be left with the five play keys alone", () => {
    const player = egg();
    player.play("1:jump 1:right 1: 1:right 1:jump");
    player.until(inScene("ready"));
    expect(player.state.match.players).toHaveLength(3);
  });
});

describe("a game", () => {
  test("keeps the original's pauses", () => {
    const player = egg({ rows: CLIFF });
    player.key("KeyS");
    player.key("Digit1");
    const seconds = (name, held = []) => Math.round(player.until(inScene(name), { held }) / 100) / 10;
    expect(seconds("ready")).toBe(0.9);
    expect([player.textAt(44, 125), player.textAt(48, 100)]).toEqual(["Get Ready", "Player 1"]);
    expect([seconds("drawing"), seconds("play")]).toEqual([4, 1.5]);
    seconds("dying", ["right"]);
    expect(seconds("ready")).toBe(1.9);
  });

  test("counts a bonus of 9000 in 7.2 seconds", () => {
    const player = egg({ rows: [".......o", "========", ""], saved: reached(9) }).begin(1, 9);
    player.tick();
    expect(player.until(inScene("drawing")) / 1000).toBeCloseTo(7.2, 1);
    expect(playerOf(player.state.match)).toMatchObject({ score: 9300, level: 10 });
  });

  test("H holds until a play key is down, and that key acts at once", () => {
    const player = egg().begin();
    player.play("3: 1:hold 50:");
    expect(player.state.match.turn.ticks).toBe(3);
    player.play("1:left 2:left+hold");
    expect(player.state.match.turn).toMatchObject({ ticks: 6, harry: { x: 57 } });
  });

  test("aborting during a hold ends it for everybody, with no high score", () => {
    const player = egg({ rows: CLIFF }).begin(2);
    player.play("86:right 5:hold");
    expect(playerOf(player.state.match).score).toBe(1100);
    player.play("1:hold+abort");
    expect([player.state.scene.name, player.events]).toEqual(["title", []]);
  });

  test("each player in turn has a game over and enters a name, while the others play on", () => {
    const player = egg({ rows: CLIFF }).begin(2);
    for (const [number, name] of ["ANN", "BOB"].entries()) {
      loseEveryLife(player);
      expect([player.textAt(44, 125), player.textAt(48, 100)]).toEqual(["GAME OVER", `Player ${number + 1}`]);
      player.until(inScene("name"));
      player.type(name);
      player.key("Enter");
    }
    player.until(inScene("title"));
    // A tie goes below.
    expect([176, 164, 152].map((y) => player.textAt(4, y))).toEqual([
      " 1    1100 ANN",
      " 2    1100 BOB",
      " 3    1000 A&F",
    ]);
  });

  test("a score that only equals the last entry is not entered", () => {
    const player = loseEveryLife(egg({ rows: CLIFF.with(3, "........oooooooooo") }).begin());
    expect(player.until(inScene("title")) / 1000).toBeCloseTo(2.8, 1);
  });
});

describe("practice", () => {
  test("offers no level beyond the highest reached", () => {
    const player = egg({ saved: reached(3) });
    player.play("1:start 1:down");
    expect(player.textAt(32, 65)).toContain("From level 3");
    player.play("1:up");
    expect(player.textAt(32, 65)).toContain("From level 1");
  });

  test("runs through the levels while a key is held", () => {
    const player = egg({ saved: reached(256) });
    player.play("1:start 100:up");
    expect(player.state.scene.level).toBeGreaterThan(25);
  });

  test("does not count for the high scores", () => {
    const player = loseEveryLife(egg({ rows: CLIFF, saved: reached(2) }).begin(1, 2));
    player.until(inScene("title"));
    expect(player.events).toEqual([]);
  });
});

describe("name entry", () => {
  test("takes eight characters, beeps at more, rubs out, and ignores Escape", () => {
    const player = reachNameEntry();
    expect(beeps(player, () => player.type("Zoë 日<b>&"))).toBe(false);
    expect(beeps(player, () => player.type("!"))).toBe(true);
    player.key("Backspace");
    player.key("Escape");
    expect(player.textAt(4, 176)).toBe(" 1    1100>Zoe <b>");
    player.key("Enter");
    expect(player.state.records.scores[0]).toEqual({ score: 1100, name: "Zoe <b>" });
  });

  test("letters that are also play keys are only letters", () => {
    const player = reachNameEntry();
    for (const letter of "AZXS") player.key(`Key${letter}`, letter);
    player.key("Space", " ");
    expect(player.state.scene).toMatchObject({ name: "name", entry: { text: "AZXS " } });
  });

  test("works with the five play keys alone", () => {
    const player = reachNameEntry();
    player.play("1:jump 1:up 1: 1:up 1:right 1:down 1:right 1: 1:right 1:left 1:jump");
    expect(player.state.records.scores[0].name).toBe("B A");
  });

  test("the score is kept before the name is asked for", () => {
    expect(reachNameEntry().events).toEqual([{ type: "highScore", score: 1100, name: "" }]);
  });
});

describe("changing keys", () => {
  test("takes five keys, passing over H, repeats and keys already chosen", () => {
    const player = egg();
    player.key("KeyK");
    player.tick({ typed: [{ code: "KeyK", text: "k", repeat: true }] });
    for (const code of ["KeyQ", "KeyH", "KeyQ", "ShiftLeft"]) player.key(code);
    expect([175, 155, 135].map((y) => player.textAt(12, y))).toEqual(["   UP: 'Q'", " DOWN: Left Shift", " LEFT:"]);
    for (const code of ["KeyO", "KeyP"]) player.key(code);
    expect(player.key("AltLeft").rebind).toEqual({
      up: "KeyQ",
      down: "ShiftLeft",
      left: "KeyO",
      right: "KeyP",
      jump: "AltLeft",
    });
    expect(player.state.scene).toMatchObject({ name: "title", page: 0 });
  });

  test("takes W, S, A and D, which a BBC Micro refused", () => {
    const player = egg();
    for (const letter of "KWSAD") player.key(`Key${letter}`);
    expect(player.key("Space").rebind).toEqual({
      up: "KeyW",
      down: "KeyS",
      left: "KeyA",
      right: "KeyD",
      jump: "Space",
    });
  });
});

test.each(["1:changeKeys", "1:start 1:jump 40:", "1:start 1:jump 170:"])("abort gives up after %s", (run) => {
  const player = egg();
  player.play(`${run} 1:abort`);
  expect(player.state.scene.name).toBe("title");
});
