import { expect, test, vi } from "vitest";
import { BEST_SCORE, createDeck, createViewer, makeReplay, NO_INPUT, project } from "../../src/core/index.ts";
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
  extras: {
    rules: 1,
    levels: [],
    silence: SILENCE,
    standing: ({ score }) => (score === undefined ? undefined : { table: "", score, over: false, permanent }),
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
  play(createDeck(replayable, { saved: { best: 0 }, seed: 1, listener }), [press("go")]);

test("rewinding reaches a minute back from any tick, and not much more", () => {
  for (const ticks of [10_000, 10_001, 10_099]) {
    const deck = play(running(), [...wait(ticks), ...wait(1000, REWINDING)]);
    const reachMs = (ticks - deck.state.score) * TICK_MS;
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
  const deck = play(running(), [...wait(6), press("note"), ...wait(20), press("note")]);
  expect(deck.tick(REWINDING, 1).sound).toEqual(SILENCE);
  play(deck, [REWINDING]);
  expect(deck.tick(NO_INPUT, 1).sound).toEqual([{ ms: 0, register: 0, value: 7 }]);
});

test("rewinding stops at a name's entry, and is refused where a life is for ever", () => {
  const entered = vi.fn();
  const deck = play(running(stopwatch(), { entered }), [
    ...wait(9),
    press("sign"),
    ...wait(50),
    ...wait(50, REWINDING),
  ]);
  expect([deck.state.score, entered.mock.calls.length]).toEqual([10, 1]);
  const career = play(running(stopwatch(true)), [...wait(50), ...wait(5, REWINDING)]);
  expect([career.state, career.mode]).toEqual([{ score: 55 }, "refusing"]);
});

test("a run that is left has a replay of what was played after the last rewind", () => {
  const finished = vi.fn();
  play(running(stopwatch(), { finished }), [...wait(50), ...wait(2, REWINDING), ...wait(3), press("go")]);
  const [[, replay]] = finished.mock.calls;
  expect(replay).toMatchObject({ ticks: 44, score: 43, assisted: true });
  expect(createViewer(stopwatch(), replay).now.ticks).toBe(0);
});

test("seeking anywhere in an hour's replay plays under a hundredth of its ticks", () => {
  const replayable = stopwatch();
  const viewer = createViewer(replayable, makeReplay(replayable, null, wait(180_000)));
  for (const ticks of [179_999, 3, 91_499, 91_498]) {
    replayable.game.tick.mockClear();
    viewer.seek(ticks);
    expect(viewer.state.score).toBe(ticks);
    expect(replayable.game.tick.mock.calls.length).toBeLessThan(1800);
  }
});

test("a replay taken over waits for a press, and goes on from that tick as an assisted run", () => {
  const replayable = stopwatch();
  const viewer = createViewer(replayable, makeReplay(replayable, null, wait(100)));
  viewer.seek(37);
  const deck = createDeck(replayable, { saved: { best: 0 }, seed: 1, opening: viewer.takeOver() });
  play(deck, [...wait(9), press("note")]);
  expect(deck.run.borrowed).toBe(true);
  expect(deck.replay()).toMatchObject({ ticks: 38, score: 38, assisted: true });
});

test("the projector slows ticks and their sound, blends small moves, and obeys the effects switch", () => {
  const projection = { speed: 0.5, smooth: true, effects: true };
  const game = project(stopwatch(), running, () => projection);
  const [deck, paint, view] = [running(), game.createPainter(), { switches: { effects: true } }];
  expect(game.keys.rewind).toEqual(["PageUp"]);
  expect(game.tick(deck, press("note"))).toMatchObject({ ms: 40, sound: [{ ms: 20 }] });
  expect([paint(deck, view, 0.25), game.glides(view)]).toEqual([[0.25, 5], true]);
  projection.effects = false;
  expect([paint(deck, view, 0.25), game.glides(view)]).toEqual([[1, false], false]);
});

test("a key that the player has also chosen for a move does not rewind", () => {
  const game = project(stopwatch(), running, () => ({ speed: 1, effects: true }));
  const deck = play(running(), wait(50));
  const held = ["note", "rewind"];
  for (const pressed of [held, []]) game.tick(deck, { ...NO_INPUT, held, pressed });
  expect(deck.state).toEqual({ score: 52 });
});

test("a run begins with what the menus have just saved", () => {
  const replayable = stopwatch();
  const { tick } = replayable.game;
  replayable.game.tick = (state, input) => ({ ...tick(state, input), events: [5] });
  replayable.extras.begin = ({ best }) => ({ score: best });
  expect(running(replayable).state.score).toBe(5);
});
