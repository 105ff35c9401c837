import { describe, expect, test } from "vitest";
import { renderSound } from "../../src/audio/index.ts";
import {
  createSn76489,
  createSound,
  defineEnvelope,
  pitchDivider,
  playSound,
  ringBell,
  runSound,
  writeSoundChip,
} from "../../src/machines/bbc/index.ts";
import { amplitudeAt, between, decibels, mean, peak, pitchHz, rms } from "../support/listen.ts";

function hear(make, chip = createSn76489) {
  const sound = createSound();
  make(sound);
  return renderSound(chip, runSound(sound, 100), 1000);
}

const steady = (channel, amplitude, pitch) =>
  between(
    hear((sound) => playSound(sound, channel, amplitude, pitch, 255)),
    500,
    1000,
  );

describe("tones", () => {
  test.each([
    [1, 0, 124.01],
    [1, 53, 266.52],
    [1, 89, 449.64],
    [2, 89, 448.03],
    [3, 89, 446.43],
    [1, 255, 5000],
    [3, 255, 4629.6],
  ])("channel %i at pitch %i sounds at %f Hz", (channel, pitch, hz) => {
    expect(pitchHz(steady(channel, -15, pitch)) / hz).toBeCloseTo(1, 3);
    expect(125_000 / pitchDivider(channel, pitch) / hz).toBeCloseTo(1, 3);
  });

  test("each step of amplitude is 2 dB, and 0 is silent", () => {
    const loudest = rms(steady(1, -15, 89));
    for (let steps = 1; steps < 15; steps++) {
      expect(decibels(rms(steady(1, steps - 15, 89)) / loudest)).toBeCloseTo(-2 * steps, 1);
    }
    expect(peak(steady(1, 0, 89))).toBe(0);
  });

  test("a note has no DC offset", () => {
    expect(Math.abs(mean(steady(1, -15, 255)))).toBeLessThan(1e-4);
  });

  test("harmonics above half the sample rate do not fold back", () => {
    const samples = steady(1, -15, 255);
    const fundamental = amplitudeAt(samples, 5000);
    expect(amplitudeAt(samples, 15_000) / fundamental).toBeCloseTo(1 / 3, 2);
    // Where the 5th to 13th harmonics would land at 48 kHz.
    for (const alias of [23_000, 13_000, 3000, 7000, 17_000]) {
      expect(decibels(amplitudeAt(samples, alias) / fundamental)).toBeLessThan(-60);
    }
  });

  test("all four channels at their loudest do not clip", () => {
    const samples = hear((sound) => {
      for (const channel of [0, 1, 2, 3]) playSound(sound, channel, -15, 4, 255);
    });
    expect(peak(samples)).toBeGreaterThan(0.4);
    expect(peak(samples)).toBeLessThan(1);
  });

  test("a note lasts its duration", () => {
    const samples = hear((sound) => playSound(sound, 1, -15, 200, 4));
    expect(amplitudeAt(between(samples, 170, 188), 125_000 / pitchDivider(1, 200))).toBeGreaterThan(0.1);
    expect(amplitudeAt(between(samples, 193, 250), 125_000 / pitchDivider(1, 200))).toBeLessThan(0.001);
  });

  test("an envelope swells and glides", () => {
    const samples = hear((sound) => {
      defineEnvelope(sound, 1, [128 + 20, 48, 0, 0, 2, 0, 0, 32, 0, 0, -1, 126, 126]);
      playSound(sound, 1, 1, 53, 255);
    });
    const [first, second] = [between(samples, 100, 195), between(samples, 300, 395)];
    expect(pitchHz(second) / pitchHz(first)).toBeCloseTo(2, 1);
    expect(decibels(rms(second) / rms(first))).toBeCloseTo(8, 0);
  });

  test("the bell is SOUND 3,-13,100,6", () => {
    expect(hear(ringBell)).toEqual(hear((sound) => playSound(sound, 3, -13, 100, 6)));
    expect(peak(hear(ringBell))).toBeGreaterThan(0.05);
  });
});

describe("noise", () => {
  test.each([
    [0, 520.8],
    [1, 260.4],
    [2, 130.2],
    [3, 124.01 / 15],
  ])("periodic noise %i pulses at %f Hz", (control, hz) => {
    expect(pitchHz(steady(0, -15, control)) / hz).toBeCloseTo(1, 2);
  });

  test("white noise has no pitch", () => {
    const [white, periodic] = [steady(0, -15, 4), steady(0, -15, 0)];
    expect(amplitudeAt(white, 520.8) / rms(white)).toBeLessThan(0.1);
    expect(amplitudeAt(periodic, 520.8) / rms(periodic)).toBeGreaterThan(0.4);
  });
});

test("a program can write to the chip itself", () => {
  const samples = hear((sound) => {
    // Channel 1's divider becomes 250 and its attenuation 0.
    for (const byte of [0b1_10_0_1010, 0b0_0_001111, 0b1_10_1_0000]) writeSoundChip(sound, byte);
  });
  expect(pitchHz(between(samples, 500, 1000))).toBeCloseTo(500, 1);
});
