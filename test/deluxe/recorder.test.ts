// Deluxe as the arcade plays it: rewound, taken up again and watched.
import { describe, expect, test } from "vitest";
import { renderStereo, STEREO_REGISTERS } from "../../src/audio/index.ts";
import { parseRun } from "../../src/core/input-script.ts";
import { createRecorder, REWIND } from "../../src/core/replay/recorder.ts";
import { createReplayPlayer } from "../../src/core/replay/replay-player.ts";
import { createChip, playTrack } from "../../src/games/deluxe/sound/chip.ts";
import { game, RUNS, replaySupport } from "./support/play.ts";

const CARTRIDGE = { game, replaySupport };
const SETUP = { id: "2-1", difficulty: "normal" };
const RUN = RUNS["2-1 normal"];

const recorderOf = (runStart = { setup: SETUP }, saved = game.save.fresh()) =>
  createRecorder(CARTRIDGE, { saved, seed: 1, runStart });

const play = (source, run) => parseRun(run, [...Object.keys(game.keys), REWIND]).map((input) => source.tick(input, 1));

describe("the world's music is unbroken", () => {
  const SCORE = createChip();

  function expectMusic(ticks) {
    let ms = 0;
    const writes = ticks.flatMap((tick) => {
      ms += tick.ms;
      return tick.sound.map((write) => ({ ...write, ms: ms - tick.ms }));
    });
    const noEffects = { ms: 0, register: STEREO_REGISTERS.effectsVolume, value: 0 };
    const [[heard], [whole]] = [writes, playTrack("orchard")].map((sound) =>
      renderStereo(SCORE, [noEffects, ...sound], ms, 8000),
    );
    expect(Math.max(...whole)).toBeGreaterThan(0.1);
    expect(heard.findIndex((sample, at) => sample !== whole[at])).toBe(-1);
  }

  test("by a rewind, or by trying again", () => {
    expectMusic(play(recorderOf(), "1:start 40:right 8:rewind 20:left 1:retry 1: 1:retry 20:"));
  });

  test("by seeking in a replay, or once that has been taken over", () => {
    const recorder = recorderOf();
    play(recorder, RUN);
    const replayPlayer = createReplayPlayer(CARTRIDGE, recorder.replay());
    const before = play(replayPlayer, "30:");
    replayPlayer.seek(300);
    expectMusic([...before, ...play(replayPlayer, "30:")]);
    expectMusic(play(recorderOf(replayPlayer.takeOver()), "40:left"));
  });
});

test("a rewind undoes a death", () => {
  const recorder = recorderOf({ setup: { id: "4-4", difficulty: "hard" } });
  while (recorder.state.scene.name !== "dying") play(recorder, "1:right");
  play(recorder, "50: 20:rewind");
  expect(recorder.state.scene.name).toBe("play");
  expect(recorder.state.attempt).toMatchObject({ deaths: 0, scorecard: { lives: 3 }, assisted: true });
});

test("a rewind goes back through a clear, whose result is kept", () => {
  const saved = game.save.fresh();
  const recorder = recorderOf(undefined, saved);
  play(recorder, `${RUN} 10: 10:rewind`);
  expect(recorder.state.scene.name).toBe("play");
  expect(saved.bests.normal["2-1"].assisted).toBe(false);
});
