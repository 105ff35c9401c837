import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { NO_INPUT } from "../../src/core/index.ts";
import { screenText } from "../../src/porter/bbc/boot/screen-text.ts";
import { portSnapshots } from "../../src/porter/bbc/snapshots.ts";
import { createPortGame, portProgram } from "../../src/porter/index.ts";
import { gameDisc, mediumOf } from "./support.ts";

/** `gameDisc` after one star, as version 1 of the porter left it with its chips ("full") and without ("light"). */
function suspended(kind) {
  const stored = JSON.parse(gunzipSync(readFileSync(`${import.meta.dirname}/cases/suspended-${kind}.json.gz`)));
  const bytes = (text) => new Uint8Array(Buffer.from(text, "base64"));
  const memory = bytes(stored.memory);
  return JSON.parse(stored.machine, (_, value) => {
    if (value === "memory") return memory;
    if (value === "variables") return memory.subarray(0x190, 0x290);
    return value?.array === undefined ? value : bytes(value.array);
  });
}

test.each(["light", "full"])("a %s machine of version 1 shows its picture while it waits", (kind) => {
  const program = portProgram(mediumOf(gameDisc()));
  const game = createPortGame(program);
  const state = portSnapshots(program).restore(suspended(kind), 1, []);
  const waiting = game.createPainter()(state).pixels;
  for (let tick = 0; tick < 2; tick++) game.tick(state, NO_INPUT);
  expect(new Set(waiting).size).toBe(2);
  expect(Buffer.compare(Buffer.from(waiting.buffer), Buffer.from(game.createPainter()(state).pixels.buffer))).toBe(0);
});

test.each(["light", "full"])("a %s machine of version 1 carries on, and is seen and heard", (kind) => {
  const program = portProgram(mediumOf(gameDisc()));
  const game = createPortGame(program);
  const state = portSnapshots(program).restore(suspended(kind), 1, []);
  const ticks = [[], [], ["Z"], [], [], []].map((held) => game.tick(state, { ...NO_INPUT, held }));
  expect([state.fault, screenText(state.machine.bbc.screen)]).toEqual([null, "STARS**"]);
  expect(ticks.flatMap(({ sound }) => sound)).toContainEqual(expect.objectContaining({ register: 5, value: 0 }));
  expect(new Set(game.createPainter()(state).pixels).size).toBe(2);
});
