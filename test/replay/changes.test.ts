// A replay is only input. These fail when rules or a level change without the old ones being kept in `earlier`.
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { NO_INPUT } from "../../src/core/index.ts";
import { decodeReplay, hashOf } from "../../src/core/replay/replay-file.ts";
import { makeReplay, verifyInSlices, verifyReplay } from "../../src/core/replay/verify.ts";
import { readLevels } from "../../src/games/deluxe/content/levels/all.ts";
import { createDeluxe } from "../../src/games/deluxe/game.ts";
import { deluxeReplaySupport } from "../../src/games/deluxe/replay-support.ts";
import { followCourse } from "./course.ts";
import { GAMES } from "./support.ts";

/** For each game and version of its rules, the hash of every level that it has ever had. Only ever add to it. */
const LEVELS = JSON.parse(readFileSync("test/replay/samples/levels.json", "utf8"));
/** For each of the samples, the hash of its course as the first release played it. Never change it. */
const COURSES = JSON.parse(readFileSync("test/replay/samples/courses.json", "utf8"));
const SAMPLES = `${gunzipSync(readFileSync("test/replay/samples/every-level-1.replays.gz"))}`
  .trim()
  .split("\n")
  .map(decodeReplay);

test.each(GAMES)("%s still has every level that it ever had, and each is on record", (id, loadedGame) => {
  const offered = {};
  for (const { replaySupport } of [loadedGame, ...(loadedGame.earlier ?? [])]) {
    const { rules, levels } = replaySupport;
    offered[rules] = new Set([...(offered[rules] ?? []), ...levels.map(hashOf)]);
  }
  const recorded = Object.entries(LEVELS[id]).map(([rules, hashes]) => [rules, new Set(hashes)]);
  expect(offered).toEqual(Object.fromEntries(recorded));
});

test.each(GAMES)("the first release's replay of each level of %s plays as it did, tick for tick", (id, loadedGame) => {
  const replays = SAMPLES.filter(({ game }) => game === id);
  expect(replays.length).toBeGreaterThan(7);
  const courses = replays.map((replay) => {
    const course = followCourse(id);
    Array.from(verifyInSlices(loadedGame, replay, ({ timeline }) => course.add(timeline.now.state)));
    return course.hash();
  });
  expect(courses).toEqual(COURSES[id]);
});

test("changing one level refuses only its own replays, and not even those if the old level is kept", () => {
  const deluxe = (levels) => ({ game: createDeluxe(levels), replaySupport: deluxeReplaySupport(levels) });
  const levels = readLevels();
  const before = deluxe(levels);
  const after = deluxe(levels.with(1, { ...levels[1], par: levels[1].par + 1 }));
  const replayOn = ({ id }) => makeReplay(before, { id, difficulty: "normal" }, Array(50).fill(NO_INPUT));
  expect(verifyReplay(after, replayOn(levels[2])).now.ticks).toBe(50);
  expect(verifyReplay(after, SAMPLES.at(-1)).now.ticks).toBe(SAMPLES.at(-1).ticks);
  expect(() => verifyReplay(after, replayOn(levels[1]))).toThrow("a level that is different in this version");
  const { state } = verifyReplay({ ...after, earlier: [before] }, replayOn(levels[1])).now;
  expect(state.attempt.level.par).toBe(levels[1].par);
});

test("a replay whose input outlasts its claim is refused without being played through", () => {
  const [, apple] = GAMES.find(([id]) => id === "apple");
  const sample = SAMPLES.find(({ game }) => game === "apple");
  const long = { ...sample, inputs: [{}], plays: [0, 2 ** 32] };
  expect(() => verifyInSlices(apple, long).next()).toThrow("holds the input for 4294967296");
  expect(() => verifyInSlices(apple, { ...long, ticks: 2 ** 32 }).next()).toThrow("plays for longer");
});
