import fc from "fast-check";
import { expect, test } from "vitest";
import { BEST_SCORE, createPicture, NO_INPUT } from "../../src/core/index.ts";
import { parseRun } from "../../src/core/input-script.ts";
import { createRecorder } from "../../src/core/replay/recorder.ts";
import { verifyReplay } from "../../src/core/replay/verify.ts";
import { openRecord } from "../../src/core/save.ts";
import { withScores } from "../../src/games/kit/index.ts";
import { createBeeper } from "../../src/machines/spectrum/index.ts";
import { switchOn } from "../support/player.ts";

/** Each hit scores by the seed and the best so far, so a replay must carry both. */
const game = withScores(
  {
    id: "hits",
    keys: { hit: ["KeyH"], stop: ["KeyS"] },
    thumbs: { diagonals: false, actions: [{ label: "Hit", button: "hit" }] },
    switches: {},
    chip: createBeeper,
    save: BEST_SCORE,
    start: ({ best }, seed) => ({ worth: 1 + (seed % 5) + best, score: 0, hasStopped: false }),
    tick(state, { pressed }) {
      if (pressed.includes("hit")) state.score += state.worth;
      state.hasStopped ||= pressed.includes("stop");
      return { ms: 20, sound: [], events: pressed.includes("stop") ? [state.score] : [] };
    },
    createPainter: () => () => createPicture(8, 8, 1),
  },
  { score: ({ score }) => score, isOver: ({ hasStopped }) => hasStopped },
);

function savedBy({ events }) {
  const saved = game.save.fresh();
  for (const event of events) game.save.record(saved, event);
  return saved;
}

function playToName() {
  const player = switchOn(game);
  player.play("1:hit 1: 1:hit 1:stop");
  player.until(({ scene }) => scene === "name");
  return player;
}

test("a score goes into the table with a typed name, beside the game's own save", () => {
  const player = playToName();
  const { score } = player.state;
  const before = player.picture().pixels.slice();
  player.type("ada");
  expect(player.picture().pixels).not.toEqual(before);
  player.key("Enter");
  expect(savedBy(player)).toEqual({ highScores: [{ name: "ADA", score }], own: { best: score } });
  expect(player.state.scene).toBe("table");
});

test("a name can be spelled with the stick, and is asked for again if the page was closed", () => {
  const player = switchOn(game, { saved: savedBy(playToName()) });
  player.play("1:up 1: 1:up 1: 1:hit");
  expect(player.state.saved.highScores).toMatchObject([{ name: "B" }]);
});

test("a score of nothing asks for no name", () => {
  const player = switchOn(game);
  player.play("1:hit 1:stop 100:");
  expect([player.state.scene, savedBy(player).highScores]).toEqual(["table", []]);
});

test("what the game saved before it had a table is kept", () => {
  expect(openRecord(game.save, { version: 1, data: { best: 7 } })).toEqual({
    saved: { highScores: [], own: { best: 7 } },
  });
});

test("any run's replay verifies, and one with another score does not", () => {
  const runs = fc.array(fc.constantFrom("1:hit", "2:", "1:up"), { maxLength: 20 });
  const property = fc.property(fc.nat(), fc.nat(50), runs, (seed, best, run) => {
    const recorder = createRecorder({ game, ...game }, { saved: { highScores: [], own: { best } }, seed });
    for (const input of parseRun(`1:hit ${run.join(" ")} 1:stop`, Object.keys(game.keys))) recorder.tick(input, 1);
    recorder.tick(NO_INPUT, 1);
    const replay = JSON.parse(JSON.stringify(recorder.run.replay));
    expect(verifyReplay({ game, ...game }, replay).now.state.score).toBe(recorder.state.score);
    expect(() => verifyReplay({ game, ...game }, { ...replay, score: replay.score + 1 })).toThrow("claims");
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});
