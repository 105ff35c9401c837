import { expect, test } from "vitest";
import { renderSound } from "../../src/audio/index.ts";
import * as tp from "../../src/machines/pc/index.ts";
import { amplitudeAt, between, decibels, peak, pitchHz, RATE, rms } from "../support/listen.ts";

function writesOf(play) {
  const pc = tp.createPc();
  play(pc);
  return tp.finishTick(pc, 0).sound;
}

const hear = (ms, play) => renderSound(tp.createSpeaker, writesOf(play), ms);

/** The lengths of the half-cycles in ms, found from the steps in the samples. */
function halfCycles(samples) {
  const edges = [];
  for (let at = 3; at < samples.length; at++) {
    if (Math.abs(samples[at] - samples[at - 3]) > 0.2 && at - (edges.at(-1) ?? -9) > 6) edges.push(at);
  }
  return edges.slice(1).map((at, index) => ((at - edges[index]) * 1000) / RATE);
}

test.each([
  [35, 34_090, 35],
  [440, 2711, 440.13],
  [1000, 1193, 1000.15],
  [3000, 397, 3005.5],
  [10_000, 119, 10_026.7],
])("%i Hz is divisor %i and sounds at %f", (hz, divisor, heard) => {
  expect(writesOf((pc) => tp.sound(pc, hz))[0].value).toBe(divisor);
  expect(
    pitchHz(
      between(
        hear(900, (pc) => tp.sound(pc, hz)),
        200,
        900,
      ),
    ) / heard,
  ).toBeCloseTo(1, 3);
});

test("18 Hz or less is ignored, 19 sounds, and a negative pitch is beyond hearing", () => {
  expect(writesOf((pc) => [0, 18, 19].map((hz) => tp.sound(pc, hz))).map(({ value }) => value)).toEqual([62_799]);
  expect(
    rms(
      between(
        hear(300, (pc) => tp.sound(pc, -5)),
        200,
        300,
      ),
    ),
  ).toBeLessThan(0.001);
});

test("noSound silences it", () => {
  const samples = hear(400, (pc) => [tp.sound(pc, 440), tp.spend(pc, 100), tp.noSound(pc)]);
  expect(rms(between(samples, 50, 100))).toBeGreaterThan(0.1);
  expect(peak(between(samples, 250, 400))).toBeLessThan(0.001);
});

test("a new pitch waits for the half-cycle to end, and one overwritten within it is never heard", () => {
  const samples = hear(30, (pc) => [
    tp.sound(pc, 50),
    tp.spend(pc, 2),
    tp.sound(pc, 5000),
    tp.spend(pc, 2),
    tp.sound(pc, 100),
  ]);
  expect(halfCycles(samples).slice(0, 3).map(Math.round)).toEqual([10, 5, 5]);
});

test("a sweep in steps of 0.1 ms is heard whole and without clicks", () => {
  const samples = hear(101, (pc) => {
    for (let hz = 1200; hz > 200; hz--) {
      tp.sound(pc, hz);
      tp.spend(pc, 0.08);
    }
  });
  const halves = halfCycles(samples);
  // 100 ms at a mean of 700 Hz.
  expect(Math.abs(halves.length - 140)).toBeLessThanOrEqual(2);
  expect(halves[0]).toBeCloseTo(500 / 1200, 1);
  expect(halves.at(-1)).toBeGreaterThan(2);
  // A click would be a half-cycle cut short. The slack is two samples.
  for (const [at, half] of halves.slice(1).entries()) expect(half).toBeGreaterThan(halves[at] - 0.043);
});

test("a sweep with no delay at all is still heard", () => {
  const samples = hear(20, (pc) => {
    for (let hz = 450; hz >= 50; hz--) tp.sound(pc, hz);
    tp.noSound(pc);
  });
  expect(halfCycles(samples).length).toBeGreaterThanOrEqual(3);
});

test("harmonics beyond half the sample rate do not fold back", () => {
  const samples = between(
    hear(400, (pc) => tp.sound(pc, 10_000)),
    100,
    400,
  );
  const hz = 1_193_182 / 119;
  expect(decibels(amplitudeAt(samples, RATE - 3 * hz) / amplitudeAt(samples, hz))).toBeLessThan(-60);
});
