import { expect, test, vi } from "vitest";
import { BEST_SCORE, NO_INPUT } from "../../src/core/index.ts";
import { createPlayback } from "../../src/core/replay/playback.ts";
import { createRecorder } from "../../src/core/replay/recorder.ts";
import { createReplayPlayer } from "../../src/core/replay/replay-player.ts";
import { makeReplay } from "../../src/core/replay/verify.ts";
import { play, REWINDING } from "./support.ts";

const TICK_MS = 20;
const press = (button) => ({ ...NO_INPUT, held: [button], pressed: [button] });
const wait = (ticks, input = NO_INPUT) => Array(ticks).fill(input);
const SILENCE = [{ ms: 0, register: 0, value: 0 }];

/** The score counts ticks. `go` starts and leaves, `sign` enters a name and `note` sounds the score. */
const stopwatch = (permanent = false) => ({
  game: {
    id: "stopwatch",
    keys: { go: ["Space"], sign: ["Backspace"], note: ["KeyN"] },
    save: BEST_SCORE,
    start: () => ({}),
    tick: vi.fn((state, { pressed }) => {
      if (pressed.includes("go")) state.score = state.score === undefined ? 0 : undefined;
      else if (state.score !== undefined) state.score++;
      const sound = pressed.includes("note") ? [{ ms: 10, register: 0, value: state.score }] : [];
      return { ms: TICK_MS, sound, events: pressed.includes("sign") ? [state.score] : [] };
    }),
    createPainter: () => (state, view) => [state.score, view.switches.effects],
  },
  replaySupport: {
    rules: 1,
    levels: [],
    silence: SILENCE,
    runStatus: ({ score }) => (score === undefined ? undefined : { table: "", score, over: false, permanent }),
    setupOf: () => null,
    parseSetup: () => null,
    begin: () => ({ score: 0 }),
    markAssisted: (state) => Object.assign(state, { assisted: true }),
    entryOf: (score) => ({ name: "AB", score }),
    smooth: {
      leap: 2,
      positions: ({ score }) => [score, score * 5],
      createPainter: () => ({ paint: (_, __, at) => at }),
    },
  },
});

const running = (replayable = stopwatch(), listener = {}) =>
  play(createRecorder(replayable, { saved: { best: 0 }, seed: 1, listener }), [press("go")]);

test("rewinding reaches a minute back from any tick, and not much more", () => {
  for (const ticks of [10_000, 10_001, 10_099]) {
    const recorder = play(running(), [...wait(ticks), ...wait(1000, REWINDING)]);
    const reachMs = (ticks - recorder.state.score) * TICK_MS;
    expect(reachMs).toBeGreaterThanOrEqual(60_000);
    expect(reachMs).toBeLessThanOrEqual(66_000);
  }
});

test("a run is assisted once it has been rewound or slowed, and rewinding further does not clear the mark", () => {
  expect(play(running(), wait(50)).replay().assisted).toBe(false);
  expect(play(running(), [REWINDING]).replay().assisted).toBe(false);
  const slowed = play(play(running(), wait(500)), wait(1), 0.95);
  expect(slowed.state.assisted).toBe(true);
  expect(play(slowed, wait(200, REWINDING)).state).toEqual({ score: 0, assisted: true });
});

test("rewinding is silent, and afterwards the chip plays what it played then", () => {
  const recorder = play(running(), [...wait(6), press("note"), ...wait(20), press("note")]);
  expect(recorder.tick(REWINDING, 1).sound).toEqual(SILENCE);
  play(recorder, [REWINDING]);
  expect(recorder.tick(NO_INPUT, 1).sound).toEqual([{ ms: 0, register: 0, value: 7 }]);
});

test("rewinding stops at a name's entry, and is refused where a life is for ever", () => {
  const entered = vi.fn();
  const recorder = play(running(stopwatch(), { entered }), [
    ...wait(9),
    press("sign"),
    ...wait(50),
    ...wait(50, REWINDING),
  ]);
  expect([recorder.state.score, entered.mock.calls.length]).toEqual([10, 1]);
  const career = play(running(stopwatch(true)), [...wait(50), ...wait(5, REWINDING)]);
  expect([career.state, career.mode]).toEqual([{ score: 55 }, "refusing"]);
});

test("a run that is left has a replay of what was played after the last rewind", () => {
  const finished = vi.fn();
  play(running(stopwatch(), { finished }), [...wait(50), ...wait(2, REWINDING), ...wait(3), press("go")]);
  const [[, replay]] = finished.mock.calls;
  expect(replay).toMatchObject({ ticks: 44, score: 43, assisted: true });
  expect(createReplayPlayer(stopwatch(), replay).now.ticks).toBe(0);
});

test("seeking anywhere in an hour's replay plays under a hundredth of its ticks", () => {
  const replayable = stopwatch();
  const replayPlayer = createReplayPlayer(replayable, makeReplay(replayable, null, wait(180_000)));
  for (const ticks of [179_999, 3, 91_499, 91_498]) {
    replayable.game.tick.mockClear();
    replayPlayer.seek(ticks);
    expect(replayPlayer.state.score).toBe(ticks);
    expect(replayable.game.tick.mock.calls.length).toBeLessThan(1800);
  }
});

test("a replay taken over waits for a press, and goes on from that tick as an assisted run", () => {
  const replayable = stopwatch();
  const replayPlayer = createReplayPlayer(replayable, makeReplay(replayable, null, wait(100)));
  replayPlayer.seek(37);
  const recorder = createRecorder(replayable, { saved: { best: 0 }, seed: 1, runStart: replayPlayer.takeOver() });
  play(recorder, [...wait(9), press("note")]);
  expect(recorder.run.borrowed).toBe(true);
  expect(recorder.replay()).toMatchObject({ ticks: 38, score: 38, assisted: true });
});

test("playback slows ticks and their sound, blends small moves, and obeys the effects switch", () => {
  const playbackSettings = { speed: 0.5, smooth: true, effects: true };
  const game = createPlayback(stopwatch(), running, () => playbackSettings);
  const [recorder, paint, view] = [running(), game.createPainter(), { switches: { effects: true } }];
  expect(game.keys.rewind).toEqual(["PageUp"]);
  expect(game.tick(recorder, press("note"))).toMatchObject({ ms: 40, sound: [{ ms: 20 }] });
  expect([paint(recorder, view, 0.25), game.glides(view)]).toEqual([[0.25, 5], true]);
  playbackSettings.effects = false;
  expect([paint(recorder, view, 0.25), game.glides(view)]).toEqual([[1, false], false]);
});

test("a key that the player has also chosen for a move does not rewind", () => {
  const game = createPlayback(stopwatch(), running, () => ({ speed: 1, effects: true }));
  const recorder = play(running(), wait(50));
  const held = ["note", "rewind"];
  for (const pressed of [held, []]) game.tick(recorder, { ...NO_INPUT, held, pressed });
  expect(recorder.state).toEqual({ score: 52 });
});

test("a run begins with what the menus have just saved", () => {
  const replayable = stopwatch();
  const { tick } = replayable.game;
  replayable.game.tick = (state, input) => ({ ...tick(state, input), events: [5] });
  replayable.replaySupport.begin = ({ best }) => ({ score: best });
  expect(running(replayable).state.score).toBe(5);
});

test("a long run is wound on a slice at a time, and then waits for a press", () => {
  const recording = { inputs: [NO_INPUT], ends: [25_000] };
  const recorder = createRecorder(stopwatch(), { saved: { best: 0 }, seed: 1, runStart: { setup: null, recording } });
  expect(play(recorder, [press("note")]).mode).toBe("loading");
  expect([play(recorder, wait(9)).mode, recorder.state.score]).toEqual(["waiting", 25_000]);
});

test("a game with no buttons and no typing carries on without waiting for one", () => {
  const { game, replaySupport } = stopwatch();
  const runStart = { setup: null, recording: { inputs: [NO_INPUT], ends: [5] } };
  const buttonless = { game: { ...game, keys: {}, isTyping: undefined }, replaySupport };
  const recorder = createRecorder(buttonless, { saved: { best: 0 }, seed: 1, runStart });
  expect([play(recorder, wait(2)).mode, recorder.state.score]).toEqual([undefined, 7]);
});
