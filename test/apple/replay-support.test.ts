import { describe, expect, test } from "vitest";
import { parseRun } from "../../src/core/input-script.ts";
import { decodeSave, encodeSave } from "../../src/core/save.ts";
import { PLAY_BUTTONS } from "../../src/games/apple/buttons.ts";
import { RUNS_1983, RUNS_ARCADE } from "../../src/games/apple/content/runs.ts";
import { SHEETS, sheetFor } from "../../src/games/apple/content/sheets/all.ts";
import { formatSheet, parseSheet } from "../../src/games/apple/level-file.ts";
import { loadGame } from "../../src/games/apple/load.ts";
import { switchOn } from "../support/player.ts";
import { beginRun, bytesOf, createCopier, isEnlargement, spoken } from "../support/runs.ts";
import { SUPER_RUNS } from "./runs.ts";
import { LEVELS } from "./support.ts";

const loadedGame = loadGame();
const { game, replaySupport } = loadedGame;
const begin = (setup, options) => beginRun(loadedGame, setup, options);
const inScene = (name) => (state) => state.scene === name;

describe("a run", () => {
  test("begins at the chosen level, and is over before the name is asked", () => {
    const saved = game.save.fresh();
    saved.arcade.reached = 5;
    const menus = switchOn(game, { saved });
    menus.play("1:kick 1:down 1:kick 1:left");
    expect(replaySupport.runStatus(menus.state)).toBeUndefined();
    menus.play("1:kick");
    expect(replaySupport.setupOf(menus.state)).toEqual({ mode: "arcade", level: 4 });

    const player = begin(replaySupport.setupOf(menus.state));
    expect(player.runStatus()).toEqual({ table: "Arcade game", score: 0, over: false });
    player.play("1:quit");
    expect(player.runStatus().over).toBe(true);
  });

  test("that was assisted is marked in the table and stays so when saved, and the next game is not", () => {
    const player = begin({ mode: "1983", level: 1 });
    replaySupport.markAssisted(player.state);
    const sign = () => player.play(`${RUNS_1983[1]} 140: 1:quit 180: 1:up 1:kick 1:`);
    sign();
    const marked = Buffer.from(bytesOf(player.picture()));
    player.play("1:kick 1: 1:kick 1:left 1:kick");
    sign();
    const saved = game.save.fresh();
    for (const event of player.events) game.save.record(saved, event);
    const { scores } = decodeSave(game.save, encodeSave(game.save, saved)).saved[1983];
    expect(scores.map(({ assisted }) => assisted)).toEqual([true, undefined]);
    expect(player.events.flatMap((event) => replaySupport.entryOf(event)?.name ?? [])).toEqual(["", "A", "", "A"]);

    player.state.records[1983].scores = [scores[1]];
    expect(bytesOf(player.picture()).equals(marked)).toBe(false);
    player.state.records[1983].scores = [scores[0]];
    expect(bytesOf(player.picture()).equals(marked)).toBe(true);
  });

  test.each([
    [],
    { mode: "1984", level: 1 },
    { mode: 1983, level: 1 },
    { mode: "arcade", level: 0 },
    { mode: "arcade", level: 25 },
    { sheet: SHEETS[0].replaceAll("HH", "..") },
  ])("is refused with a damaged setup (%#)", (setup) => {
    expect(replaySupport.parseSetup(setup)).toBeUndefined();
  });
});

describe("a player-made sheet", () => {
  const mine = (level) => SHEETS[level - 1].replace(/name: .*/, "name: Mine").replaceAll("NN", "..");

  test("is written as it is read", () => {
    for (const sheet of LEVELS.map(sheetFor)) expect(parseSheet(formatSheet(sheet))).toEqual(sheet);
  });

  test("is restarted as itself, ends when it is cleared, and leaves no trace", () => {
    const player = begin(replaySupport.custom(mine(2)));
    expect(replaySupport.setupOf(player.state)).toEqual(replaySupport.custom(mine(2)));
    player.play(`40:right 1:restart ${SUPER_RUNS[2] ?? RUNS_1983[2]}`);
    expect([player.state.world.sheet.name, player.state.scene, player.runStatus().over]).toEqual([
      "Mine",
      "cleared",
      true,
    ]);
    player.until(inScene("title"));
    expect(player.events).toEqual([]);
  });

  test("earns no achievement and no place in the table", () => {
    const player = begin(replaySupport.custom(mine(1)));
    const inputs = parseRun(SUPER_RUNS[1], PLAY_BUTTONS);
    while (!player.state.world.superBonus) player.tick(inputs.shift());
    player.play("1:quit 200:");
    expect([player.state.scene, player.events, player.earned()]).toEqual(["title", [], []]);
  });

  test("has hens if it has a nest, and ends when they have had every life", () => {
    const player = begin(
      replaySupport.custom(SHEETS[1].replace(/[:=]{2,}(?=[.#G])/g, (cells) => ".".repeat(cells.length))),
    );
    player.until(() => player.runStatus().over);
    expect(player.state.lives).toBe(0);
  });
});

test.each([
  ["super-bonus", { mode: "1983", level: 1 }, SUPER_RUNS[1]],
  ["harvest", { mode: "1983", level: 24 }, RUNS_1983[24]],
  ["squash", { mode: "arcade", level: 2 }, RUNS_ARCADE[2]],
])("the achievement %s is earned by play", (id, setup, run) => {
  const player = begin(setup);
  player.play(run);
  expect(player.earned()).toEqual([id]);
});

describe("smooth motion", () => {
  const { positions, createPainter } = replaySupport.smooth;

  test("at whole pixels is the usual picture, and marks the rows that change", () => {
    const level = 8;
    const [player, painter, copy] = [begin({ mode: "arcade", level }), createPainter(), createCopier()];
    for (const [at, input] of parseRun(`${RUNS_ARCADE[level]} 140: 1:quit 180:`, [...PLAY_BUTTONS, "quit"]).entries()) {
      player.tick(input);
      if (at % 4) continue;
      const { state, view } = player;
      // Half pixels in between must leave nothing behind.
      copy(
        painter.paint(
          state,
          view,
          positions(state).map((place) => place + 0.5),
        ),
      );
      const whole = [state.world.harry, ...state.world.things, ...state.world.hens].flatMap(({ x, y }) => [x, y]);
      const picture = copy(painter.paint(state, view, whole));
      if (at % 60 === 0) expect(isEnlargement(picture, player.picture()), `tick ${at}`).toBe(true);
    }
  });

  test("evens out Harry's steps of one pixel and two", () => {
    const player = begin({ mode: "1983", level: 2 });
    const strides = Array.from({ length: 30 }, () => {
      const [before] = positions(player.state);
      player.tick({ held: ["right"] });
      return positions(player.state)[0] - before;
    });
    expect(new Set(strides)).toEqual(new Set([1.5]));
  });

  test("marks only the rows of what has moved", () => {
    const [{ state, view }, painter] = [begin({ mode: "1983", level: 2 }), createPainter()];
    painter.paint(state, view, positions(state));
    const { changedTop, changedBottom } = painter.paint(state, view, positions(state).with(0, 8.5));
    expect(changedBottom - changedTop).toBe(32);
  });
});

test("every menu works with a stick and one button, and is read out", () => {
  const player = switchOn(game);
  const after = (run) => {
    player.play(run);
    return spoken(game, player).join(" ");
  };
  expect(after("1:kick 1:down 1: 1:down")).toContain("INSTRUCTIONS selected, 3 of 4.");
  expect(after("1:kick")).toMatch(/^HARRY, page 1 of 4.*press Space$/);
  expect(after("1:left 1:up 1:kick")).toContain("ARCADE GAME high scores: none yet.");
  expect(after(`1: 1:kick 1: 1:kick ${RUNS_1983[1]}`)).toContain("Sheet cleared.");
  expect(after("140: 1:quit 180: 1:up 1:right 1:up")).toContain("Name: A B.");
  expect(after("1:kick")).toMatch(/^1983 GAME high scores: AB \d+\./);
  expect(after("1: 1:kick 1: 1:kick")).toBe("Choose a level. Level 2, Shove along, selected.");
});

test("a letter that is also a direction is typed once, however long it is held", () => {
  const player = begin({ mode: "1983", level: 1 });
  player.play(`${RUNS_1983[1]} 140: 1:quit 180:`);
  player.key("KeyW", "w");
  for (let tick = 0; tick < 40; tick++) player.tick({ held: ["up"] });
  expect(player.state.naming.text).toBe("W");
});
