import { describe, expect, test } from "vitest";
import { NO_INPUT, rgb } from "../../src/core/index.ts";
import { parseRun } from "../../src/core/input-script.ts";
import { createPlayback } from "../../src/core/replay/playback.ts";
import { createGhostMaker } from "../../src/core/replay/race.ts";
import { createRace } from "../../src/core/replay/raced-game.ts";
import { createRecorder } from "../../src/core/replay/recorder.ts";
import { openRecording } from "../../src/core/replay/recording.ts";
import { makeReplay, verifyInSlices } from "../../src/core/replay/verify.ts";
import { RACING as DELUXE } from "../../src/games/deluxe/racing.ts";
import { RUNS } from "../../src/games/egg/content/runs.ts";
import { RACING as EGG } from "../../src/games/egg/racing.ts";
import { setupOn } from "../../src/games/egg/replay-support.ts";
import { TUTORIAL_RUN } from "../deluxe/support/play.ts";
import { switchOn } from "../support/player.ts";
import { bytesOf, createCopier } from "../support/runs.ts";
import { GAMES } from "./support.ts";

const LOADED = Object.fromEntries(GAMES);
const RACINGS = { egg: EGG, deluxe: DELUXE };
const TUTORIAL = { id: "0", difficulty: "normal" };
const SOLO = { players: 1, level: 1 };
/** Skips Get Ready, and waits for the level to be drawn. */
const TO_PLAY = "1:jump 50:";

const replayOf = (id, setup, run) => makeReplay(LOADED[id], setup, parseRun(run, Object.keys(LOADED[id].game.keys)));

/** A player at the start of a race, or with `resumed`, at the end of that replay of one. */
function raceAgainst(replay, { smooth = false, resumed } = {}) {
  const loaded = LOADED[replay.game];
  const maker = createGhostMaker(RACINGS[replay.game]);
  Array.from(verifyInSlices(loaded, replay, maker.watch));
  const race = createRace("ghost", RACINGS[replay.game], maker.ghost(), replay);
  const runStart = { ...race.start(), ...(resumed && { recording: openRecording(resumed) }) };
  const load = (saved, seed) => createRecorder(loaded, { saved, seed, runStart });
  const game = race.addTo(createPlayback(loaded, load, () => ({ speed: 1, smooth, effects: true })));
  const player = switchOn(game, { switches: { ladderHelp: false } });
  const paint = game.createPainter();
  return Object.assign(player, {
    race,
    frame: (progress) => paint(player.state, player.view, progress),
    standing: () => game.notes(player.state, player.view).find(({ label }) => label === "Race")?.text,
    spoken: () => game.notes(player.state, player.view).flatMap(({ text, spoken }) => (spoken ? text : [])),
  });
}

describe("in Deluxe", () => {
  const ghost = replayOf("deluxe", TUTORIAL, TUTORIAL_RUN);
  const slower = TUTORIAL_RUN.replace("1:start", "1:start 10:");
  const harries = (player, progress) =>
    player.frame(progress).sprites.filter(({ drawing }) => /^harry /.test(drawing.key));

  test("the same keys are a dead heat, however long the player waits to start, and give the same run", () => {
    const player = raceAgainst(ghost);
    player.play(`90: ${TUTORIAL_RUN}`);
    expect(player.race.result()).toEqual({ verdict: "A dead heat. You scored 4,120 to its 4,120.", replay: ghost });
  });

  test("each egg says who is ahead, aloud too", () => {
    const player = raceAgainst(ghost);
    player.play("1:start 10: 30:right");
    expect(player.standing()).toBe("Egg 2: 0.30 s behind.");
    expect(player.spoken()).toContain("Egg 2: 0.30 s behind.");
    const quicker = raceAgainst(replayOf("deluxe", TUTORIAL, slower.split(" ").slice(0, 3).join(" ")));
    quicker.play("1:start 30:right");
    expect(quicker.standing()).toBe("Egg 2: 0.30 s ahead.");
    quicker.play(TUTORIAL_RUN.replace("1:start 36:right", "6:right"));
    expect(quicker.spoken()[0]).toMatch(/^You win by \d+ eggs\./);
  });

  test("the ghost is faint, glides, and goes back with a rewind", () => {
    const player = raceAgainst(ghost);
    player.play("1:start 20:");
    const [faint, own] = harries(player, 1);
    expect([faint.opacity, faint.x - own.x, faint.x - harries(player, 0.5)[0].x]).toEqual([0.6, 40, 1]);
    player.play("2:rewind");
    expect(harries(player, 1)[0].x - own.x).toBe(2 * player.state.state.attempt.ticks);
    expect(player.state.state.attempt.ticks).toBeLessThan(20);
  });

  test("a race that is left and carried on stands as it did", () => {
    const player = raceAgainst(ghost, { resumed: replayOf("deluxe", TUTORIAL, "1:start 10: 30:right") });
    expect(player.standing()).toBe("Egg 2: 0.30 s behind.");
  });

  test("a new session has no result, even before its first tick", () => {
    const player = raceAgainst(ghost);
    player.play(TUTORIAL_RUN);
    expect(player.race.result()).toBeDefined();
    player.race.addTo(LOADED.deluxe.game);
    expect(player.race.result()).toBeUndefined();
  });

  test("trying again races again, and another level has no ghost", () => {
    const player = raceAgainst(ghost);
    player.play(`${TUTORIAL_RUN} 1:retry 2:`);
    expect([player.race.result(), player.standing()]).toEqual([undefined, "Beat the ghost to each egg."]);
    player.play(`${TUTORIAL_RUN} 30: ${"1:jump 5: ".repeat(3)}`);
    expect([player.state.run.setup.id, player.standing()]).toEqual(["1-1", undefined]);
    expect(harries(player, 1).filter(({ opacity }) => opacity)).toEqual([]);
  });
});

describe("in Chuckie Egg", () => {
  const untilPlay = (player) => player.until(({ state }) => state.scene.name === "play" && !state.match.turn.ticks);

  test("each level starts afresh, and going past the ghost's last wins by eggs", () => {
    const first = raceAgainst(replayOf("egg", SOLO, `${TO_PLAY} ${RUNS[0]}`));
    first.play("1:left");
    untilPlay(first);
    first.play(RUNS[0]);
    expect(first.standing()).toBe("Egg 12: level.");
    untilPlay(first);
    expect(first.standing()).toBe("You are past the ghost's last level.");
    first.play(RUNS[1].split(/\s+/).slice(0, 12).join(" "));

    const second = raceAgainst(first.state.replay());
    second.play(`${TO_PLAY} ${RUNS[0]}`);
    untilPlay(second);
    expect(second.standing()).toBe("Beat the ghost to each egg.");
    second.play(RUNS[1].split(/\s+/).slice(0, 12).join(" "));
    expect(second.standing()).toMatch(/^Egg \d: level\.$/);
    first.state.state.match.players[0].lives = 1;
    first.until(() => first.race.result());
    expect(first.race.result().verdict).toMatch(/^You win by \d eggs?\./);
  });

  test("a lost life costs the time that it was played for, and no more", () => {
    const player = raceAgainst(replayOf("egg", SOLO, `${TO_PLAY} ${RUNS[0]}`));
    player.play(TO_PLAY);
    player.until(({ state }) => state.scene.name === "dying");
    const wasted = player.state.state.match.turn.ticks;
    untilPlay(player);
    player.play("48:left");
    expect(player.standing()).toContain(`Egg 1: ${(wasted * 0.03).toFixed(2)} s behind.`);
  });

  test("of several players the best is the ghost, and the racer plays alone", () => {
    const setup = { players: 2, level: 1, toBeat: Array(10).fill(1000) };
    const two = createRecorder(LOADED.egg, { saved: LOADED.egg.game.save.fresh(), seed: 1, runStart: { setup } });
    while (two.state.match.current === 0 || two.state.scene.name !== "play") two.tick(NO_INPUT, 1);
    for (const input of parseRun(RUNS[0], Object.keys(LOADED.egg.game.keys))) two.tick(input, 1);
    const player = raceAgainst(two.replay());
    player.play(`${TO_PLAY} ${RUNS[0]}`);
    expect([player.state.run.setup, player.standing()]).toEqual([SOLO, "Egg 12: level."]);
  });

  test("a player-made level is raced", () => {
    const setup = setupOn(LOADED.egg.replaySupport.levels[0]);
    const player = raceAgainst(replayOf("egg", setup, `50: ${RUNS[0]}`));
    player.play(`1:start 49: ${RUNS[0]}`);
    player.until(() => player.race.result());
    expect(player.race.result().verdict).toMatch(/^A dead heat/);
  });

  test.each([false, true])("with smooth motion %s, the ghost is drawn and leaves no trail", (smooth) => {
    const ghost = replayOf("egg", SOLO, `${TO_PLAY} ${RUNS[0]}`);
    const [player, fresh] = [0, 1].map(() => raceAgainst(ghost, { smooth }));
    const show = createCopier();
    for (const one of [player, fresh]) one.play(`${TO_PLAY} 60:`);
    for (let tick = 0; tick < 20; tick++) {
      show(player.frame(0.5));
      for (const one of [player, fresh]) one.tick();
    }
    const shown = show(player.frame(1));
    expect(shown.pixels.includes(rgb(112, 116, 128))).toBe(true);
    expect(bytesOf(shown).equals(bytesOf(fresh.frame(1)))).toBe(true);
  });
});
