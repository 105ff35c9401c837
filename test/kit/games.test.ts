// What the four games have from the kit, tried through each of them.
import { describe, expect, test } from "vitest";
import { rebind } from "../../src/core/input.ts";
import { decodeSave, encodeSave } from "../../src/core/save.ts";
import { createApple } from "../../src/games/apple/game.ts";
import { createChopper } from "../../src/games/chopper/game.ts";
import { createOurEgg } from "../../src/games/egg/our-edition.ts";
import { gameAt } from "../apple/support.ts";
import { sortie } from "../chopper/sortie.ts";
import { switchOn } from "../support/player.ts";

const chopper = createChopper();

const egg = createOurEgg();
const apple = createApple();

function savedFrom(game, events) {
  const saved = game.save.fresh();
  for (const event of events) game.save.record(saved, event);
  return decodeSave(game.save, encodeSave(game.save, saved)).saved;
}

const NAMELESS_EGG = { type: "highScore", score: 2000, name: "" };

function appleAtQuestion() {
  const player = gameAt(1);
  player.play("100:right 1:quit");
  player.until(({ scene }) => scene === "name");
  return player;
}

function chopperAtQuestion() {
  const player = switchOn(chopper);
  player.play("1:gun 1:right");
  return player;
}

describe("names", () => {
  test.each([
    ["Jo Ann", "Jo Ann"],
    ["D’Arcy", "D'Arcy"],
    ["“Zoë”", '"Zoe"'],
    ["Søren Ł", "Soren L"],
    ["Strauß", "Strauss"],
    ["A—😀B", "A-B"],
  ])("%s is typed as %s in every game", (typed, name) => {
    const players = [switchOn(egg, { saved: savedFrom(egg, [NAMELESS_EGG]) }), appleAtQuestion(), chopperAtQuestion()];
    const texts = [egg, apple, chopper].map((game, at) => {
      players[at].type(typed);
      return game.textField(players[at].state).text;
    });
    expect(texts).toEqual([name, name.toUpperCase(), name]);
  });

  test("Chuckie Egg asks at its next start for a name that was never given, and only once", () => {
    const player = switchOn(egg, { saved: savedFrom(egg, [NAMELESS_EGG]) });
    player.type("Ann");
    player.key("Enter");
    const saved = savedFrom(egg, [NAMELESS_EGG, ...player.events]);
    expect(saved.scores.slice(0, 2).map(({ name }) => name)).toEqual(["Ann", "A&F"]);
    expect([player.state.scene.name, switchOn(egg, { saved }).state.scene.name]).toEqual(["title", "title"]);
  });

  test("Chuckie Apple keeps a score that is left at the question, and asks again", () => {
    const { events } = appleAtQuestion();
    const player = switchOn(apple, { saved: savedFrom(apple, events) });
    player.until(({ scene }) => scene === "lateName");
    player.key("Enter");
    expect(savedFrom(apple, [...events, ...player.events])[1983].scores).toEqual([
      { score: player.state.naming.score, name: "HARRY" },
    ]);
  });

  test("a slanted push and any amount of fire replace no pilot", () => {
    const player = switchOn(chopper);
    player.play("1:gun 1:right 3:right+up 1:gun");
    expect(player.state.scene).toBe("replace");
    player.play("1: 1:gun");
    expect([player.state.scene, player.events]).toEqual(["roster", []]);
  });
});

describe("clicks", () => {
  test("choose Chuckie Egg's keys, level and players", () => {
    const player = switchOn(egg, { saved: { ...egg.save.fresh(), reached: 5 } });
    player.click(80, 247);
    expect(player.state.scene.name).toBe("keys");
    for (const [x, y] of [
      [80, 100],
      [80, 233],
      [150, 194],
      [150, 194],
      [10, 194],
      [96, 154],
    ])
      player.click(x, y);
    player.until(({ scene }) => scene.name === "ready");
    expect(player.state.match.players.map(({ level }) => level)).toEqual([2, 2, 2]);
  });

  test.each(["play", "play", "instructions", "scores"].map((scene, line) => [line, scene]))(
    "on line %i of Chuckie Apple's title lead to %s",
    (line, scene) => {
      const player = switchOn(apple);
      player.click(0, 0);
      player.click(120, 68 + 16 * line);
      expect([player.state.scene, player.state.world.mode]).toEqual([scene, line === 1 ? "arcade" : "1983"]);
    },
  );

  test("choose among Chuckie Apple's levels, go back and play", () => {
    const player = switchOn(apple, { saved: savedFrom(apple, [{ mode: "1983", reached: 5 }]) });
    for (const [x, y] of [
      [0, 0],
      [120, 68],
      [56, 188],
      [120, 68],
      [50, 36],
      [50, 36],
      [160, 36],
      [200, 188],
    ])
      player.click(x, y);
    expect([player.state.scene, player.state.world.level]).toEqual(["play", 4]);
  });

  test.each(["roster", "briefing", "missions", "instructions", "credits", "dos"].map((scene, line) => [line, scene]))(
    "on line %i of Chopper Commando's title lead to %s",
    (line, scene) => {
      const player = switchOn(chopper);
      player.click(240, 87 + 14 * line);
      expect(player.state.scene).toBe(scene);
    },
  );

  test("choose a free flight and its skill, and go back", () => {
    const player = switchOn(chopper);
    for (const [x, y] of [
      [240, 115],
      [20, 10],
      [240, 115],
      [200, 34],
      [20, 10],
      [200, 64],
      [100, 111],
    ])
      player.click(x, y);
    expect(player.state.flight).toMatchObject({ mission: 13, level: 3 });
  });
});

describe("keys", () => {
  const wasd = { ...chopper, keys: rebind(chopper.keys, { up: "KeyW", left: "KeyA", down: "KeyS", right: "KeyD" }) };

  test("W, A, S and D steer Chopper Commando's menus, and set off no line", () => {
    const player = switchOn(wasd);
    for (const letter of "sssaw") player.key(`Key${letter.toUpperCase()}`, letter);
    expect([player.state.scene, player.state.choice]).toEqual(["title", 2]);
  });

  test("a key that is chosen for Bomb or Gear does nothing else", () => {
    const keys = rebind(chopper.keys, { bomb: "KeyC", gear: "Backquote" });
    const users = (code) => Object.keys(keys).filter((button) => keys[button].includes(code));
    expect(["KeyC", "Backquote"].map(users)).toEqual([["bomb"], ["gear"]]);
  });

  test("Esc leaves Chuckie Egg's key screen with the old keys", () => {
    const player = switchOn(egg);
    player.key("KeyK");
    expect([player.key("Escape").rebind, player.state.scene.name]).toEqual([undefined, "title"]);
  });
});

describe("Chopper Commando's settings", () => {
  test("are kept, all but the mouse", () => {
    const player = sortie();
    player.tap("speed", "sound", "autoEject", "mouse");
    const { settings } = switchOn(chopper, { saved: savedFrom(chopper, player.events) }).state;
    expect(settings).toEqual({ speed: "slow", sound: "no engine", autoEject: false, mouse: false });
  });

  test("are the usual ones in a save of version 1, which is the roster alone", () => {
    const fresh = chopper.save.fresh();
    fresh.roster[0].score = 77;
    expect(decodeSave(chopper.save, JSON.stringify({ version: 1, data: fresh.roster }))).toEqual({ saved: fresh });
  });
});

test("what cannot be undone asks first, by name", () => {
  const eggPlayer = switchOn(egg);
  eggPlayer.play("1:start 1:jump 40:");
  const questions = (game, { state }) => game.pauseActions(state).flatMap(({ question }) => question ?? []);
  expect(questions(egg, eggPlayer)).toEqual([expect.stringContaining("level 1")]);
  expect(questions(chopper, sortie())).toEqual([expect.stringContaining("Rookie Biscuit")]);
  const { state } = gameAt(8);
  expect(questions(apple, { state })).toEqual([expect.stringContaining("Stopgap"), expect.stringContaining("Stopgap")]);
});
