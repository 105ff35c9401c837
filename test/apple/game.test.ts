import { expect, test } from "vitest";
import { renderSound } from "../../src/audio/index.ts";
import { parseRun } from "../../src/core/input-script.ts";
import { decodeSave, encodeSave } from "../../src/core/save.ts";
import { PLAY_BUTTONS } from "../../src/games/apple/buttons.ts";
import { RUNS_1983, RUNS_ARCADE } from "../../src/games/apple/content/runs.ts";
import { scoreOf } from "../../src/games/apple/field.ts";
import { createApple } from "../../src/games/apple/game.ts";
import { play, SOUND_NAMES, sing } from "../../src/games/apple/sounds.ts";
import { FRAME_MS } from "../../src/machines/spectrum/index.ts";
import { between, peak, pitchHz } from "../support/listen.ts";
import { switchOn } from "../support/player.ts";
import { SUPER_RUNS } from "./runs.ts";
import { gameAt } from "./support.ts";

const game = createApple();
const tap = (player, ...buttons) => player.play(buttons.map((button) => `1:${button} 1:`).join(" "));
const bytes = ({ pixels }) => Buffer.from(pixels.slice().buffer);
const note = (player) => game.notes(player.state, player.view)[0].text;

function savedBy(player) {
  const saved = game.save.fresh();
  for (const event of player.events) game.save.record(saved, event);
  return decodeSave(game.save, encodeSave(game.save, saved)).saved;
}

function atNameEntry() {
  const player = gameAt(1);
  player.play("100:right 1:quit");
  player.until(({ scene }) => scene === "name");
  return player;
}

test("the loading screen gives way to the title by itself, or at any key", () => {
  expect(switchOn(game).until(({ scene }) => scene === "title")).toBeLessThan(7000);
  const player = switchOn(game);
  player.key("KeyQ", "q");
  expect(player.state.scene).toBe("title");
});

test("with buttons alone: read the instructions, clear a sheet, end the game, spell a name and play on", () => {
  const player = switchOn(game);
  tap(player, "kick", "down", "down", "kick");
  expect(player.state.scene).toBe("instructions");
  tap(player, "kick", "right", "kick", "kick");
  player.play(`1:kick ${RUNS_1983[1]} 140: 1:quit 200:`);
  tap(player, "up", "up", "right", "right", "down", "left", "kick");
  expect(player.state.scene).toBe("scores");
  const saved = savedBy(player);
  expect(saved).toEqual({
    1983: { reached: 2, scores: [{ name: "BA", score: 2100 }] },
    arcade: { reached: 1, scores: [] },
  });

  const later = switchOn(game, { saved });
  tap(later, "kick", "kick");
  expect([later.state.scene, later.state.world.level]).toEqual(["select", 2]);
  tap(later, "right", "kick");
  expect([later.state.scene, later.state.world.level]).toEqual(["play", 1]);
  expect(saved).toEqual(savedBy(player));
});

test("a name can be typed, with letters that are also buttons", () => {
  const player = atNameEntry();
  for (const letter of "waxes") player.key(`Key${letter.toUpperCase()}`, letter);
  player.key("Backspace");
  player.type("ñ中 1234");
  expect(game.isTyping(player.state)).toBe(true);
  player.key("Enter");
  expect(savedBy(player)[1983].scores[0].name).toBe("WAXEN 12");
});

test("a save of version 1 is read", () => {
  const data = { 1983: { scores: [{ score: 2100, name: "HARRY" }], reached: 2 }, arcade: { scores: [], reached: 25 } };
  expect(decodeSave(game.save, JSON.stringify({ version: 1, data })).saved).toEqual(data);
});

test("a table keeps the best eight, and a damaged save is refused", () => {
  const saved = game.save.fresh();
  for (let score = 1; score <= 10; score++) game.save.record(saved, { mode: "arcade", name: "A", score });
  expect(saved.arcade.scores.map(({ score }) => score)).toEqual([10, 9, 8, 7, 6, 5, 4, 3]);
  for (const damage of [{ reached: 0 }, { scores: [{ name: 5, score: 1 }] }, { scores: null }]) {
    expect(game.save.parse({ ...saved, arcade: { ...saved.arcade, ...damage } }, 1)).toBeUndefined();
  }
});

test("a restart puts back the sheet, the tally and the score, and the bonus stands", () => {
  const player = gameAt(1);
  const fresh = structuredClone(player.state.world);
  player.play("100:right 400:");
  expect(scoreOf(player.state)).toBe(400);
  expect(game.pauseActions(player.state).map(({ button }) => button)).toEqual(["restart", "quit"]);
  player.play("1:restart");
  expect(player.state.world).toEqual({ ...fresh, bonus: 800, bonusTicks: 500 });
  expect(scoreOf(player.state)).toBe(0);
});

test("the Arcade game has three lives, and one more every 10,000 points", () => {
  const player = gameAt(4, "arcade");
  for (const lives of [2, 1, 0]) player.until((state) => state.lives === lives);
  player.until(({ scene }) => scene === "gameOver");
  player.until(({ scene }) => scene === "title");

  const rich = gameAt(9, "arcade");
  rich.play(RUNS_ARCADE[9]);
  expect(rich.state.lives).toBe(3 + Math.floor(scoreOf(rich.state) / 10_000));
  expect(rich.state.lives).toBeGreaterThan(8);
});

test("hints name the player's keys, and explain an explosion", () => {
  const player = gameAt(4);
  player.view.keyNames.kick = ["Left Ctrl"];
  expect(note(player)).toContain("press Left Ctrl");
  player.play("70:down 11:right 1:kick");
  expect(note(player)).toContain("Walk over its pip");
});

test("the first sheet says how to be rid of a load, and that works", () => {
  const player = gameAt(1);
  player.play("46:right 30:up 20: 45:down 20:");
  expect(player.state.world.things.some(({ carried }) => carried)).toBe(true);
  expect(note(player)).toContain("Space sends one off your head");
  const { tally } = player.state.world;
  player.play("1:kick 20:left 200:");
  expect(player.state.world.tally).toBe(tally + 1);
});

test("a minute without an apple brings the offer of a restart, even while a pip waits", () => {
  const player = gameAt(4);
  player.play("70:down 11:right 1:kick 2900:");
  expect(note(player)).not.toContain("restart");
  player.play("100:");
  expect(note(player)).toMatch(/pip.*restart the sheet/);
});

test("a copy of the state plays on alike, and any state may be painted after any other", () => {
  const player = gameAt(24, "arcade");
  const inputs = parseRun(RUNS_ARCADE[24], PLAY_BUTTONS);
  const copies = [switchOn(game).state, atNameEntry().state];
  for (const [at, input] of inputs.entries()) {
    if (at % 150 === 0) copies.push(structuredClone(player.state));
    player.tick(input);
  }
  const paint = game.createPainter();
  for (const state of copies.toReversed()) {
    const before = structuredClone(state);
    expect(bytes(paint(state, player.view)).equals(bytes(game.createPainter()(state, player.view)))).toBe(true);
    expect(state).toEqual(before);
  }
  for (const input of inputs.slice(450)) game.tick(copies[5], input);
  expect(copies[5]).toEqual(player.state);
});

test.each([true, false])("with flashing %s, so are the loading stripes and the super bonus's border", (flashing) => {
  const borders = (player, ticks) => {
    const seen = new Set();
    for (let tick = 0; tick < ticks; tick++) {
      player.tick();
      seen.add(player.picture().pixels[0]);
    }
    return seen.size;
  };
  expect(borders(switchOn(game, { switches: { flashing } }), 160) > 1).toBe(flashing);
  const player = gameAt(1, "1983", { switches: { flashing } });
  for (const input of parseRun(SUPER_RUNS[1], PLAY_BUTTONS)) if (!player.state.world.superBonus) player.tick(input);
  expect(borders(player, 30) > 1).toBe(flashing);
});

test("every sound is heard, is unlike the others, keeps within its ticks and ends in silence", () => {
  const heard = SOUND_NAMES.map((sound) => {
    const voice = { sound: undefined, ticks: 0, noise: 1 };
    play(voice, sound);
    const writes = [];
    let ms = 0;
    for (; voice.sound; ms += FRAME_MS) {
      const tick = sing(voice);
      expect(
        tick.every((write, at) => write.ms < FRAME_MS && write.ms >= (tick[at - 1]?.ms ?? 0) && write.value >= 0),
        sound,
      ).toBe(true);
      writes.push(...tick.map((write) => ({ ...write, ms: ms + write.ms })));
    }
    const samples = renderSound(game.chip, writes, ms + 200, 8000);
    expect(peak(samples), sound).toBeGreaterThan(0.03);
    expect(peak(samples.subarray(-400)), sound).toBeLessThan(0.001);
    return JSON.stringify(writes);
  });
  expect(new Set(heard).size).toBe(SOUND_NAMES.length);
});

test("the title tune starts on the C above middle C, and stops when a game begins", () => {
  const player = switchOn(game);
  player.play("1:kick 30: 1:kick 60:");
  const samples = renderSound(game.chip, player.sound, player.ms);
  expect(pitchHz(between(samples, 100, 280))).toBeCloseTo(523.25, 0);
  expect(peak(between(samples, 1000, 1800))).toBeLessThan(0.001);
});
