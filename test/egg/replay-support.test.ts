import { describe, expect, test } from "vitest";
import { parseRun } from "../../src/core/input-script.ts";
import { decodeSave, encodeSave } from "../../src/core/save.ts";
import { PLAY_BUTTONS } from "../../src/games/egg/buttons.ts";
import { readLayouts } from "../../src/games/egg/content/layouts.ts";
import { RUNS } from "../../src/games/egg/content/runs.ts";
import { writeLevel } from "../../src/games/egg/level-file.ts";
import { loadGame } from "../../src/games/egg/load.ts";
import { beginRun, bytesOf, createCopier, isEnlargement, spoken } from "../support/runs.ts";
import { egg, inScene, reached } from "./support.ts";

const loadedGame = loadGame();
const { game, replaySupport } = loadedGame;
const begin = (setup, options) => beginRun(loadedGame, setup, { switches: { ladderHelp: false }, ...options });
const HEN_HOUSE = writeLevel({ name: "Mine", layout: readLayouts()[0] });

function clear(player, level) {
  player.until(inScene("play"));
  player.play(RUNS[level - 1]);
  player.until(({ scene }) => scene.name !== "bonus");
}

/** Every life runs out of time at once. */
const loseUntil = (player, name) =>
  player.until(({ scene, match }) => {
    match.turn.time = Math.min(match.turn.time, 1);
    return scene.name === name;
  });

describe("a run", () => {
  test("begins when the players are chosen, and is over at the last life", () => {
    const menus = egg({ saved: reached(3) });
    for (const key of ["KeyS", "ArrowUp", "ArrowUp", "Enter"]) menus.key(key);
    expect(replaySupport.runStatus(menus.state)).toBeUndefined();
    menus.until(replaySupport.runStatus);
    expect(replaySupport.setupOf(menus.state)).toEqual({ players: 1, level: 3 });

    const player = begin(replaySupport.setupOf(menus.state));
    expect(player.runStatus()).toEqual({ table: "Practice", score: 0, over: false });
    player.until(() => player.runStatus().over, { held: ["right"] });
    expect([player.state.scene.name, player.state.match.players[0].lives]).toEqual(["gameOver", 0]);
  });

  test("for two goes the same way whatever scores have been saved since, though the first player signs the table", () => {
    const setup = { players: 2, level: 1, toBeat: Array(10).fill(1000) };
    const unbeatable = { reached: 1, scores: Array(10).fill({ score: 900_000, name: "ACE" }) };
    const ends = [game.save.fresh(), unbeatable].map((saved) => {
      const player = begin(setup, { saved });
      clear(player, 1);
      loseUntil(player, "name");
      expect(player.runStatus()).toMatchObject({ over: false, player: 0 });
      player.play("1:up 1:jump 100:");
      return [player.ms, player.state.match, player.events];
    });
    expect(ends[1]).toEqual(ends[0]);
  });

  test("that was assisted is marked in the table, with a legend, and stays so when saved", () => {
    const player = egg();
    player.begin();
    replaySupport.markAssisted(player.state);
    player.view.switches.ladderHelp = false;
    clear(player, 1);
    loseUntil(player, "name");
    player.type("Bo");
    player.key("Enter");
    const saved = game.save.fresh();
    for (const event of player.events) game.save.record(saved, event);
    expect(player.events.flatMap((event) => replaySupport.entryOf(event)?.name ?? [])).toEqual(["", "Bo"]);

    const later = egg({ saved: decodeSave(game.save, encodeSave(game.save, saved)).saved });
    expect([later.textAt(4, 176), later.textAt(4, 164), later.textAt(44, 54)]).toEqual([
      ` 1   *${saved.scores[0].score} Bo`,
      " 2    1000 A&F",
      "*assisted",
    ]);
    expect(egg().textAt(44, 54)).toBe("");
  });

  test.each([
    null,
    { players: 0, level: 1 },
    { players: 5, level: 1 },
    { players: 1, level: 257 },
    { players: 1, level: 1.5 },
    { players: 2, level: 1 },
    { players: 2, level: 1, toBeat: [1000] },
    { players: 2, level: 1, toBeat: Array(10).fill("9") },
    { custom: 3 },
    { custom: HEN_HOUSE.replace("o...1", "....1") },
  ])("is refused with a damaged setup (%#)", (setup) => {
    expect(replaySupport.parseSetup(setup)).toBeUndefined();
  });
});

describe("a player-made level", () => {
  test("ends when it is cleared, and leaves no trace", () => {
    const player = begin(replaySupport.custom(HEN_HOUSE));
    expect(replaySupport.setupOf(player.state)).toEqual(replaySupport.custom(HEN_HOUSE));
    clear(player, 1);
    expect([player.state.scene.won, player.runStatus().over, player.runStatus().score > 1200]).toEqual([
      true,
      true,
      true,
    ]);
    player.until(inScene("title"));
    expect(player.events).toEqual([]);
  });

  test("is played again after each life until all are lost", () => {
    const layout = readLayouts()[2];
    const player = begin(replaySupport.custom(writeLevel({ name: "", layout })));
    player.until(() => player.runStatus().over, { held: ["right"] });
    expect([player.state.scene.won, player.state.match.turn.lifts.x]).toEqual([undefined, layout.lift * 8]);
  });

  test("that is not fit to play says why", () => {
    expect(() => replaySupport.custom(HEN_HOUSE.replace("o...1", "....1"))).toThrow(/11/);
  });
});

describe("achievements", () => {
  test("are earned by clearing eight levels", () => {
    const player = begin({ players: 1, level: 1 });
    const earned = RUNS.map((_, at) => {
      clear(player, at + 1);
      return player.earned().join();
    });
    expect([earned[0], earned[3], earned[7]]).toEqual(["", "spare-harry,unruffled", "spare-harry,unruffled,duck"]);
  });

  test("are not earned by practice, nor Unruffled after a fall", () => {
    const practice = begin({ players: 1, level: 8 });
    clear(practice, 8);
    expect(practice.earned()).toEqual([]);

    const player = begin({ players: 1, level: 1 });
    for (const level of [1, 2, 3]) clear(player, level);
    player.state.match.players[0].lives--;
    clear(player, 4);
    expect(player.earned()).toEqual(["spare-harry"]);
  });
});

describe("smooth motion", () => {
  const { positions, createPainter } = replaySupport.smooth;

  test("at whole ticks is the usual picture on every screen, and marks the rows that change", () => {
    const [player, painter, copy] = [egg({ saved: reached(3) }), createPainter(), createCopier()];
    const paint = () => copy(painter.paint(player.state, player.view, positions(player.state)));
    const run = `3: 1:jump 1:up 1: 1:up 1:jump 40: 1:jump 50: ${RUNS[2]} 90: 1:abort 3:`;
    const scenes = new Set();
    for (const [at, input] of parseRun(run, [...PLAY_BUTTONS, "abort"]).entries()) {
      player.tick(input);
      const [picture, { name }] = [paint(), player.state.scene];
      if (at % 97 === 0 || !scenes.has(name)) expect(isEnlargement(picture, player.picture()), name).toBe(true);
      scenes.add(name);
    }
    expect([...scenes]).toEqual(expect.arrayContaining(["title", "players", "ready", "drawing", "play", "bonus"]));
  });

  test("moves Harry by quarters of a pixel, leaves no trail, and marks only his rows", () => {
    const [{ state, view }, painter] = [egg().begin(), createPainter()];
    const paintAt = (by) => painter.paint(state, view, positions(state).with(-2, 60 + by));
    const row = ({ pixels, width }) => [...pixels.subarray(460 * width + 220, 460 * width + 300)];
    const before = Buffer.from(bytesOf(paintAt(0)));
    const still = row(paintAt(0));
    const { changedTop, changedBottom } = paintAt(0.25);
    expect([changedTop, changedBottom]).toEqual([2 * 223, 2 * 239]);
    expect(row(paintAt(0.25)).slice(1)).toEqual(still.slice(0, -1));
    expect(new Set(still).size).toBeGreaterThan(1);
    expect(bytesOf(paintAt(0)).equals(before)).toBe(true);
  });
});

describe("with a stick and one button", () => {
  test("a whole game can be played and signed, and each screen is read out", () => {
    const player = egg({ saved: reached(2), switches: { ladderHelp: false } });
    const after = (run) => {
      player.play(run);
      return spoken(game, player).join(" ");
    };
    expect(after("1:")).toContain("High scores: A&F 1000,");
    expect(after("1:jump 1:right 1:up")).toBe("How many players? 2 selected, from level 2.");
    expect(after("1:left 1:down 1:jump 31:")).toBe("Get ready, player 1. Level 1. Lives: 5.");
    clear(player, 1);
    loseUntil(player, "name");
    expect(after("1:")).toBe("A high score for player 1, in place 1. Name: empty.");
    // Held, it runs through the letters, though the thumb wanders.
    expect(after("1:up 1:up+right 1:up+left 20:up")).toMatch(/Name: [C-F]\.$/);
    expect(after("1:right 1:up")).toMatch(/Name: . B\.$/);
    expect(after("1:jump")).toMatch(/^High scores: .B \d+, A&F/);
  });

  test("a letter that is also a direction is typed once, however long it is held", () => {
    const player = begin({ players: 1, level: 1 });
    clear(player, 1);
    loseUntil(player, "name");
    player.play("30:");
    player.key("KeyA", "a");
    for (let tick = 0; tick < 30; tick++) player.tick({ held: ["up"] });
    expect(player.state.scene.entry.text).toBe("a");
  });
});
