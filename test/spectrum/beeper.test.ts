import { expect, test } from "vitest";
import { renderSound } from "../../src/audio/index.ts";
import { beep, createBeeper, edges, tone } from "../../src/machines/spectrum/index.ts";
import { amplitudeAt, between, decibels, peak, pitchHz, RATE, rms } from "../support/listen.ts";

const hear = (writes, ms) => renderSound(createBeeper, writes, ms);

test.each([
  [0, 261.63],
  [9, 440],
  [-12, 130.81],
  [36.5, 2154.33],
])("BEEP at pitch %f is %f Hz", (pitch, hz) => {
  expect(pitchHz(between(hear(beep(0, 0.5, pitch), 500), 100, 500)) / hz).toBeCloseTo(1, 3);
});

test("BEEP lasts as long as it is told, and a tone plays on with no more writes", () => {
  const short = hear(beep(100, 0.2, 12), 600);
  expect(peak(between(short, 0, 99))).toBe(0);
  expect(rms(between(short, 280, 300))).toBeGreaterThan(0.1);
  expect(peak(between(short, 400, 600))).toBeLessThan(0.001);
  expect(rms(between(hear([tone(0, 12)], 1000), 900, 1000))).toBeGreaterThan(0.1);
});

test("edges are timed in cycles, and end a tone", () => {
  const samples = hear([tone(0, 0), ...edges(50, Array(400).fill(1750))], 500);
  expect(pitchHz(between(samples, 100, 240))).toBeCloseTo(1000, 0);
  expect(peak(between(samples, 400, 500))).toBeLessThan(0.001);
});

test("a high note is band-limited: its harmonics do not fold back", () => {
  const { value: hz } = tone(0, 55);
  const samples = between(hear([tone(0, 55)], 400), 100, 400);
  for (const harmonic of [5, 7]) {
    expect(decibels(amplitudeAt(samples, RATE - harmonic * hz) / amplitudeAt(samples, hz))).toBeLessThan(-60);
  }
});

test("a tone that could not be played is silence, and does not hang the synthesiser", () => {
  for (const pitch of [Number.NaN, Infinity, 500, -Infinity]) expect(peak(hear([tone(0, pitch)], 20))).toBe(0);
});
