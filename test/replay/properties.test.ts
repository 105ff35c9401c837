import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { heldBytes } from "../../bench/memory.ts";
import { NO_INPUT } from "../../src/core/index.ts";
import { openRecording } from "../../src/core/replay/recording.ts";
import { decodeReplay, encodeReplay, openReplay } from "../../src/core/replay/replay-file.ts";
import { createReplayPlayer } from "../../src/core/replay/replay-player.ts";
import { verifyReplay } from "../../src/core/replay/verify.ts";
import { GAMES, midRun, play, REWINDING, randomKeys, switchOnRecorder } from "./support.ts";

const HOUR_MS = 3_600_000;

const expectSame = (state, wanted) => isDeepStrictEqual(state, wanted) || expect(state).toEqual(wanted);

describe.each(GAMES)("%s", (_, loadedGame) => {
  const { game, replaySupport } = loadedGame;
  const forRuns = (check) =>
    fc.assert(
      fc.property(fc.nat(), fc.integer({ min: 200, max: 1500 }), fc.nat(), (seed, ticks, cut) => {
        const run = midRun(loadedGame, seed, ticks);
        fc.pre(run.inputs.length > 100);
        check(run, 1 + (cut % (run.inputs.length - 1)));
      }),
      { numRuns: 5 },
    );

  test("a replay, through its file, reproduces the final state, and seeking reaches any state", () =>
    forRuns(({ inputs, open }, cut) => {
      const recorder = play(open(), inputs);
      const replay = decodeReplay(encodeReplay(recorder.replay()));
      expectSame(verifyReplay(loadedGame, replay).now.state, recorder.state);
      const replayPlayer = createReplayPlayer(loadedGame, replay);
      replayPlayer.seek(replay.ticks);
      replayPlayer.seek(cut);
      expectSame(replayPlayer.state, play(open(), inputs.slice(0, cut)).state);
    }));

  test("rewinding and playing the same keys again gives the same state, marked as assisted", () =>
    forRuns(({ setup, inputs, open }, cut) => {
      const recorder = play(open(replaySupport.practice?.(setup)), inputs);
      const wanted = structuredClone(recorder.state);
      replaySupport.markAssisted(wanted);
      for (let steps = 1 + (cut % 60); steps--; ) recorder.tick(REWINDING, 1);
      const { ticks } = recorder.run.timeline.now;
      expect(ticks).toBeLessThan(inputs.length);
      play(recorder, inputs.slice(ticks));
      expectSame(recorder.state, wanted);
      expectSame(verifyReplay(loadedGame, recorder.replay()).now.state, wanted);
    }));

  test("suspending at any tick and resuming gives the same state", () =>
    forRuns(({ inputs, open }, cut) => {
      // A resumed run waits for a press.
      const press = { ...NO_INPUT, held: ["left"], pressed: ["left"] };
      const [before, after] = [inputs.slice(0, cut), [press, ...inputs.slice(cut, cut + 50)]];
      const kept = JSON.parse(JSON.stringify(play(open(), before).replay()));
      const runStart = { setup: openReplay(loadedGame, kept).setup, recording: openRecording(kept) };
      const resumed = play(switchOnRecorder(loadedGame, { runStart }), [NO_INPUT, NO_INPUT]);
      expectSame(resumed.state, play(open(), before).state);
      expectSame(play(resumed, after).state, play(open(), [...before, ...after]).state);
    }));

  test("an hour of random keys throws nothing, leaves replays that verify, and holds no more at the end", () => {
    let replays = [];
    const finished = (_, replay) => {
      replays = [...replays.slice(-3), replay];
    };
    const recorder = switchOnRecorder(loadedGame, { listener: { finished } });
    const keys = randomKeys(game, 7);
    const before = heldBytes();
    let early = 0;
    for (let ms = 0, ticks = 0; ms < HOUR_MS; ticks++) {
      const isRewinding = ticks % 3000 > 2990;
      // Now and then the player leaves by the pause menu, since some games have no clock to end a run.
      const way = ticks % 10_000 === 5000 && game.pauseActions(recorder.state).at(-1);
      const input = way ? { ...NO_INPUT, held: [way.button], pressed: [way.button] } : keys.next().value;
      ms += recorder.tick(isRewinding ? REWINDING : input, 1).ms;
      if (ms > HOUR_MS / 6) early ||= heldBytes();
    }
    const late = heldBytes();
    // Either moment may be in a run, with its keyframes and recording, or between runs.
    expect(late - early).toBeLessThan(2 * 2 ** 20);
    expect(late - before).toBeLessThan(16 * 2 ** 20);
    // This also keeps the recorder from being collected before it is measured.
    if (recorder.run?.runStatus.over === false) replays.push(recorder.replay());
    expect(replays.length).toBeGreaterThan(0);
    for (const replay of replays) verifyReplay(loadedGame, decodeReplay(encodeReplay(replay)));
  });
});
