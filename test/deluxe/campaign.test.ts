import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseRun } from "../../src/core/input-script.ts";
import { decodeSave, encodeSave } from "../../src/core/save.ts";
import { ACHIEVEMENTS } from "../../src/games/deluxe/achievements.ts";
import { RUN_BUTTONS } from "../../src/games/deluxe/buttons.ts";
import { switchOn } from "../support/player.ts";
import {
  choose,
  game,
  hintOf,
  LEVELS,
  noteOf,
  onLevel,
  playStoredRun,
  RUNS,
  replaySupport,
  tap,
} from "./support/play.ts";

const earned = (state) => ACHIEVEMENTS.filter(({ goal, progress }) => progress(state) >= goal).map(({ id }) => id);
const stopOf = ({ state: { scene } }) => scene.stops[scene.at];
const openIds = ({ state }) => state.scene.stops.filter(({ open }) => open).map(({ id }) => id);

/** What the arcade would have stored. */
function savedBy(player, saved = game.save.fresh()) {
  for (const event of player.events) game.save.record(saved, event);
  return decodeSave(game.save, encodeSave(game.save, saved)).saved;
}

function onMap(saved) {
  const player = switchOn(game, { saved });
  choose(player, "Play");
  while (player.state.scene.name === "story") tap(player, "jump");
  return player;
}

test("a stick and one button play from the title to the summit, through both hidden levels and every story", () => {
  const player = switchOn(game);
  const seen = [];
  const won = new Map();
  choose(player, "Difficulty");
  choose(player, "Play");
  while (seen.at(-1) !== "summit") {
    const { scene, attempt } = player.state;
    if (scene.name === "story" && scene.page === 0) seen.push(scene.story);
    if (scene.name !== "ready") tap(player, "jump");
    else {
      playStoredRun(player);
      seen.push(attempt.level.id);
      for (const id of earned(player.state)) if (!won.has(id)) won.set(id, attempt.level.id);
      choose(player, "Next");
    }
  }
  const ids = LEVELS.map(({ id }) => id);
  expect(seen).toEqual(["opening", ...ids.slice(0, 28), "ending", ...ids.slice(28), "summit"]);
  expect(Object.fromEntries(won)).toEqual({
    tutorial: "0",
    hatTrick: "1-1",
    farmyard: "1-5",
    golden: "2-?",
    hard: "2-?",
    flawless: "3-3",
    swift: "3-3",
    hidden: "4-?",
    castle: "5-5",
    mountain: "M-6",
    all: "M-6",
  });
  expect(savedBy(player)).toEqual(player.state.progress);
  expect(openIds(onMap(savedBy(player)))).toEqual(ids);
});

test.each([
  [false, ["lastGasp"]],
  [true, []],
])("clearing a level on the last life, assisted: %s, earns %j, and no medal for losing none", (isAssisted, ids) => {
  const player = onLevel("4-4", "hard");
  if (isAssisted) replaySupport.markAssisted(player.state);
  player.until(({ scene, attempt }) => scene.name === "ready" && attempt.deaths === 2, { held: ["right"] });
  playStoredRun(player);
  expect(player.state.scene.medals).not.toContain("flawless");
  expect(earned(player.state)).toEqual(ids);
});

test("a hidden level is no way round the level that held its key", () => {
  const player = onLevel("2-?", "normal", { ...game.save.fresh(), keys: ["2-3"] });
  playStoredRun(player);
  choose(player, "Next");
  expect(player.state.setup.id).toBe("2-3");
});

describe("the map", () => {
  test("opens the tutorial and the first level, and refuses the rest", () => {
    const player = onMap();
    expect(openIds(player)).toEqual(["0", "1-1"]);
    tap(player, "right", "right", "jump");
    expect(player.state.cues.at(-1).kind).toBe("menuRefuse");
    expect(noteOf(player)).toContain("Farmyard, 1-2: Hay Bales. Locked.");
  });

  test("goes from world to world, and off its start to the title", () => {
    const player = onMap();
    const visit = (button) => {
      tap(player, button);
      return stopOf(player).id;
    };
    expect(Array(7).fill("up").map(visit)).toEqual(["1-1", "2-1", "3-1", "4-1", "5-1", "M-1", "M-1"]);
    expect(["right", "down", "left", "down"].map(visit)).toEqual(["M-2", "5-1", "4-5", "3-1"]);
    tap(player, "down", "down", "down", "left");
    expect(player.state.scene.name).toBe("title");
  });

  test("takes a stick that rolls into a diagonal as one push", () => {
    const player = onMap();
    player.play("3:right 3:right+up 3:up 1:");
    expect(stopOf(player).id).toBe("1-1");
  });

  test("comes straight after the title, once the opening has been seen", () => {
    const player = switchOn(game, { saved: savedBy(onMap()) });
    choose(player, "Play");
    expect(player.state.scene.name).toBe("map");
  });

  test("has a setting that opens every level but the hidden ones, and is kept", () => {
    const player = switchOn(game);
    choose(player, "Levels");
    expect(noteOf(player)).toContain("Levels: All open");
    const again = onMap(savedBy(player));
    expect(again.state.scene.stops).toHaveLength(32);
    expect(openIds(again)).toHaveLength(32);
  });

  test("shows a hidden level as soon as its key is taken, though the level is given up", () => {
    const player = onLevel("4-3");
    const inputs = parseRun(RUNS["4-3 normal"], RUN_BUTTONS);
    while (!player.state.attempt.hasKey) player.tick(inputs.shift());
    tap(player, "back");
    expect(openIds(onMap(savedBy(player)))).toEqual(["0", "1-1", "4-?"]);
  });

  test("shows each difficulty's own bests, and either opens the way", () => {
    const player = onLevel("1-1", "hard");
    playStoredRun(player);
    const { scorecard, ticks } = player.state.attempt;
    const again = onMap(savedBy(player));
    tap(again, "right");
    expect([stopOf(again).best, openIds(again)]).toEqual([undefined, ["0", "1-1", "1-2"]]);
    tap(again, "jump");
    choose(again, "Difficulty");
    expect(again.state.attempt.turn.hens).toHaveLength(4);
    choose(again, "Map");
    expect(stopOf(again).best).toEqual({
      score: scorecard.score,
      ticks,
      medals: ["golden", "flawless", "swift"],
      assisted: false,
    });
  });
});

describe("an assisted result", () => {
  function clear(saved, isAssisted) {
    const player = onLevel("1-1", "normal", saved);
    if (isAssisted) replaySupport.markAssisted(player.state);
    playStoredRun(player);
    return player;
  }

  test("is marked, opens the next level, and counts for no achievement", () => {
    const player = clear(undefined, true);
    expect(ACHIEVEMENTS.filter(({ progress }) => progress(player.state))).toEqual([]);
    const map = onMap(savedBy(player));
    tap(map, "right");
    expect(noteOf(map)).toContain(", assisted.");
    expect(openIds(map)).toContain("1-2");
  });

  test("gives way to one without help, and never replaces it", () => {
    const helped = savedBy(clear(undefined, true));
    expect(savedBy(clear(helped, false), helped).bests.normal["1-1"].assisted).toBe(false);
    const slow = { score: 1, ticks: 9000, medals: [], assisted: false };
    const saved = { ...game.save.fresh(), bests: { normal: { "1-1": slow }, hard: {} } };
    const player = clear(saved, true);
    expect(player.state.scene).toMatchObject({ isBestScore: false, isBestTime: false });
    expect(savedBy(player, saved).bests.normal["1-1"]).toEqual(slow);
    expect(clear(saved, false).state.scene).toMatchObject({ isBestScore: true, isBestTime: true });
  });
});

describe("the save", () => {
  const SAMPLE =
    '{"version":1,"data":{"bests":{"normal":{"0":{"score":3900,"ticks":1500,"medals":["golden"],"assisted":false}},' +
    '"hard":{}},"keys":["2-3"],"difficulty":"hard","allOpen":false,"at":"2-?"}}';

  test("of version 1 puts Harry where he was", () => {
    const player = onMap(decodeSave(game.save, SAMPLE).saved);
    expect([stopOf(player).name, player.state.difficulty]).toEqual(["The Hollow Oak", "hard"]);
  });

  test.each([
    ["3900", "-1"],
    ["1500", '"1500"'],
    ["golden", "tin"],
    ['"hard":{}', '"hard":[]'],
    ['["2-3"]', "[23]"],
    [':"hard"', ':"easy"'],
    ['"2-?"', "null"],
  ])("is damaged if %s becomes %s", (good, bad) => {
    expect(decodeSave(game.save, SAMPLE.replace(good, bad))).toEqual({ problem: "damaged" });
  });
});

test("any buttons leave a state that can be copied and put in words, and a gap between runs", () => {
  const holds = fc.array(
    fc.tuple(fc.subarray(Object.keys(game.keys), { maxLength: 2 }), fc.integer({ min: 1, max: 20 })),
    { minLength: 80, maxLength: 120 },
  );
  fc.assert(
    fc.property(holds, (keys) => {
      const player = switchOn(game, { saved: { ...game.save.fresh(), allOpen: true } });
      let running = null;
      for (const input of parseRun(
        keys.map(([held, ticks]) => `${ticks}:${held.join("+")}`).join(" "),
        Object.keys(game.keys),
      )) {
        player.tick(input);
        const attempt = replaySupport.runStatus(player.state) && player.state.attempt;
        if (attempt && running && attempt !== running) throw new Error("One run followed another without a gap.");
        if (attempt && !running)
          expect(replaySupport.begin(player.state.progress, replaySupport.setupOf(player.state)).attempt).toEqual(
            attempt,
          );
        if (/^$|undefined|NaN|\{/.test(noteOf(player) + hintOf(player))) throw new Error(noteOf(player));
        running = attempt;
      }
      expect(structuredClone(player.state)).toEqual(player.state);
    }),
    { seed: 3, numRuns: 8 },
  );
});
