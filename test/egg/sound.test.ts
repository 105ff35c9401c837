import { expect, test } from "vitest";
import { renderSound } from "../../src/audio/index.ts";
import { readTune } from "../../src/games/egg/content/tune.ts";
import { createSn76489, pitchDivider } from "../../src/machines/bbc/index.ts";
import { amplitudeAt, between, peak, pitchHz, rms } from "../support/listen.ts";
import { egg, inScene } from "./support.ts";

const hzOf = (pitch) => 125_000 / pitchDivider(3, pitch);

/** What is heard while `action` plays. */
function heard(player, action) {
  const from = player.ms;
  action();
  return between(renderSound(createSn76489, player.sound, player.ms), from, player.ms);
}

test("Harry is silent when still, and ticks at his walking pitch", () => {
  const player = egg({ rows: ["o", "====================", ""] }).begin();
  expect(peak(heard(player, () => player.play("20:")))).toBe(0);
  const walking = heard(player, () => player.play("40:right"));
  expect(pitchHz(between(walking, 602, 612)) / hzOf(100)).toBeCloseTo(1, 1);
  expect(amplitudeAt(between(walking, 640, 658), hzOf(100))).toBeLessThan(0.002);
});

test("an egg is a burst of noise", () => {
  const player = egg({ rows: ["o......o", "========", ""] }).begin();
  const samples = heard(player, () => player.play("30:"));
  expect(rms(between(samples, 20, 100))).toBeGreaterThan(0.02);
  expect(rms(between(samples, 400, 900))).toBeLessThan(0.001);
});

test("the death tune's sixteen notes are all heard, in 2.15 seconds", () => {
  const player = egg({ rows: ["o", "=", ""] }).begin();
  player.until(inScene("dying"));
  const samples = heard(player, () => player.play("100:"));
  let startMs = 0;
  for (const [pitch, duration] of readTune()) {
    expect(pitchHz(between(samples, startMs + 30, startMs + 60)) / hzOf(pitch)).toBeCloseTo(1, 1.7);
    startMs += duration * 50;
  }
  expect([readTune().length, startMs]).toEqual([16, 2150]);
  expect(peak(between(samples, 2600, 3000))).toBeLessThan(0.001);
});
