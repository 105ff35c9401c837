import { expect, test } from "vitest";
import { renderSound } from "../../src/audio/index.ts";
import { createChopper } from "../../src/games/chopper/game.ts";
import { between, peak, pitchHz, rms } from "../support/listen.ts";
import { overPlain, sortie } from "./sortie.ts";

const chopper = createChopper();

const hzOf = ({ value }) => (value ? Math.floor(1_193_181 / value) : 0);
/** The pitch that each of the coming ticks leaves sounding. */
const pitches = (game, ticks) => Array.from({ length: ticks }, () => hzOf(game.tick().sound.at(-1)));
const steps = (from, step, count) => Array.from({ length: count }, (_, at) => from + step * at);

test.each([
  [{ y: 100 }, 67],
  [{ y: 30 }, 90],
  [{ y: 100, vx: -5 }, 107],
  [{ y: 102, vy: -2 }, 81],
  [{ y: 159, gear: "parked" }, 35],
])("at %j the engine chops at %i Hz", (at, hz) => {
  expect(pitches(overPlain(at), 2)).toEqual([hz, 0]);
});

test("an engine out of view is not heard", () => {
  expect(pitches(overPlain({ x: -50, y: 159, gear: "parked" }, { onFoot: { x: 99, y: 159 } }), 2)).toEqual([0, 0]);
});

test("a missile falls from 3000 Hz and beats a mega bomb, which falls from 600", () => {
  const game = sortie({ zone: 30, at: { x: 10, y: 15, vy: 0 } });
  game.tap("megaBomb");
  expect(pitches(game, 3)).toEqual([600, 595, 590]);
  game.tap("missile");
  expect(pitches(game, 18)).toEqual([
    ...steps(3000, -100, 10).map((hz) => expect.closeTo(hz, -1.3)),
    0,
    ...steps(525, -5, 5),
    0,
    95,
  ]);
  expect(pitchHz(between(renderSound(chopper.chip, game.sound, 300), 180, 205))).toBeCloseTo(3005, -1);
});

test("a thud is 50 Hz and then 35", () => {
  const game = overPlain({ y: 157, vy: 1, gear: "down" });
  game.wait(1);
  expect(pitches(game, 5)).toEqual([50, 50, 50, 35, 0]);
});

test("an impact is a click, and a blast a falling growl", () => {
  const game = overPlain({ y: 50 });
  game.flight.settings.sound = "no engine";
  game.burst(250, 160, 15);
  game.until(() => !game.flight.interludes.length);
  expect(game.sound.map(hzOf).filter(Boolean)).toEqual([
    ...steps(450, -1, 401),
    ...steps(59, -1, 15),
    ...steps(64, -1, 15),
  ]);
  const samples = renderSound(chopper.chip, game.sound, 400);
  expect([
    rms(between(samples, 0, 8)) > 0.1,
    rms(between(samples, 40, 120)) > 0.1,
    peak(between(samples, 300, 400)) < 0.001,
  ]).toEqual([true, true, true]);
});

test("a crash lasts long enough to hear", () => {
  const game = overPlain({ y: 155, vy: 4, gear: "down" });
  game.flight.settings.sound = "no engine";
  game.report();
  expect(game.sound.map(hzOf).filter(Boolean)).toEqual([...steps(59, -1, 16), ...steps(44, -1, 5)]);
  expect(rms(between(renderSound(chopper.chip, game.sound, 300), 80, 240))).toBeGreaterThan(0.1);
});

test("X steps through all sounds, all but the engine, and none", () => {
  const game = sortie({ zone: 30, at: { x: 10, y: 60 } });
  const heard = [1, 2, 3].map(() => {
    game.key("KeyX");
    game.sound.length = 0;
    game.play("1:missile 20:");
    const all = game.sound.map(hzOf);
    return [all.includes(80), all.some((hz) => hz > 2000)];
  });
  expect(heard).toEqual([
    [false, true],
    [false, false],
    [true, true],
  ]);
});
