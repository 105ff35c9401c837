import { expect, test } from "vitest";
import { createSynthesiser } from "../../src/audio/synthesiser.ts";
import { RATE } from "../support/listen.ts";

function lever() {
  let level = 0;
  return { write: (_, value) => (level = value), run: (ms) => ms, level: () => level };
}

/** Made from source text, as on the audio thread. */
const live = () => createSynthesiser(lever(), RATE);

function render(synthesiser, ms) {
  const samples = new Float32Array((ms * RATE) / 1000);
  synthesiser.render(samples);
  return samples;
}

/** How long after a tick at `startMs` reaches the synthesiser its sound is heard. */
function lagMs(synthesiser, startMs) {
  synthesiser.follow(startMs);
  synthesiser.schedule(startMs, [{ ms: 10, register: 0, value: 1 }]);
  return (render(synthesiser, 100).findIndex((sample) => sample > 0.4) * 1000) / RATE - 10;
}

test("a tick that arrives a little early keeps its place in time", () => {
  const synthesiser = live();
  render(synthesiser, 100);
  expect(lagMs(synthesiser, 120)).toBeCloseTo(20, 0);
});

test("a late tick is heard at once, with its own timing whole", () => {
  const synthesiser = live();
  render(synthesiser, 500);
  expect(lagMs(synthesiser, 120)).toBeCloseTo(0, 0);
});

test("lag never builds up", () => {
  expect(lagMs(live(), 60_000)).toBeCloseTo(35, 0);
});

test("a level that is held fades to exactly nothing", () => {
  const synthesiser = live();
  lagMs(synthesiser, 0);
  expect(render(synthesiser, 1000).at(-1)).toBe(0);
});
