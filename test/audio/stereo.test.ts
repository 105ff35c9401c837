import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { STEREO_REGISTERS as REGISTERS, readTune, renderStereo } from "../../src/audio/index.ts";
import { createStereoSynthesiser } from "../../src/audio/stereo.ts";
import { amplitudeAt, between, peak, RATE } from "../support/listen.ts";

const SAW = Array.from({ length: 32 }, (_, index) => 0.5 / (index + 1));
const held = (wave) => [{ wave, level: 1, attack: 0.01, decay: 1, sustain: 1, release: 0.01 }];
const player = (more = {}) => ({ role: "melody", instrument: held([1]), level: 0.3, wet: 0, ...more });
/** A bar lasts a second. */
const tune = (chords, bars, more?, swing?) =>
  readTune({ tempo: 240, beats: 4, swing, sections: [[chords, [player(more), bars]]] });
const pitches = (...written) => tune(...written).notes.map(({ pitch }) => pitch);

const SCORE = {
  tracks: [
    { ...tune("C", "a4 c5 e5 a5", { wet: 0.3 }), tonic: 2, room: 0.5 },
    { ...tune("C | C", "a3 | -"), tonic: 0, room: 0.5 },
  ],
  effects: [tune("C", "a5"), { ...tune("C", "a5"), inKey: true }, { ...tune("C", "."), ducks: true }],
};

const at = (ms, values) => Object.entries(values).map(([name, value]) => ({ ms, register: REGISTERS[name], value }));
const render = (writes, ms = 1000) => renderStereo(SCORE, writes, ms);
const difference = (one, other) => peak(one.map((sample, index) => sample - other[index]));

describe("notation", () => {
  test("a bar is shared among its words, and a word among its signs", () => {
    const { notes, seconds } = tune("C | C", "c4 - . f#4,bb3 | - cb6+c2");
    expect(seconds).toBe(2);
    expect(notes.map(({ start, length, pitch }) => [start, +(length / 0.92).toFixed(3), pitch])).toEqual([
      [0, 0.5, 60],
      [0.75, 0.125, 66],
      [0.875, 0.625, 58],
      [1.5, 0.5, 83],
      [1.5, 0.5, 36],
    ]);
  });

  test("a pattern repeats, and follows the chords by the nearest notes", () => {
    expect(pitches("C | F G7", "X X")).toEqual([55, 60, 64, 55, 60, 64, 57, 60, 65, 55, 59, 62, 65]);
    expect(pitches("Am", "1 2 3 4 7")).toEqual([57, 60, 64, 69, 81]);
    expect(pitches("C | A/C#", "R T F O N", { lowest: "a1" })).toEqual([36, 40, 43, 48, 36, 37, 37, 40, 49, 35]);
  });

  test("swing delays the off-beats alone, and marks set the force", () => {
    const { notes } = tune("C", "c4!,c4 c4?,c4 c4 .", {}, [1, 0.6]);
    expect(notes.map(({ start }) => +start.toFixed(3))).toEqual([0, 0.15, 0.25, 0.4, 0.5]);
    expect(notes[0].force).toBeGreaterThan(notes[4].force);
    expect(notes[2].force).toBeLessThan(notes[3].force);
  });

  test("layout and the case of note names make no difference", () => {
    expect(tune("\r\n| C |\r\n\tF |\r\n", "  C4\tBb4 |\r\n\r\n F#4 |")).toEqual(tune("C|F", "c4 bb4|f#4"));
  });

  test.each([
    ["C", "h4", /"h4" is not a note/],
    ["C", "c", /"c" is not a note/],
    ["C", "c44", /"c44" is not a note/],
    ["C", "c4,,d4", /"" is not a note/],
    ["Cadd9", "c4", /"Cadd9" is not a chord/],
    ["C | F | G", "c4 | d4", /2 bars do not fit into 3/],
    ["C", "k", /"k" is not a drum/, { kit: [] }],
  ])("%s with %s is refused by name", (chords, bars, message, more = {}) => {
    expect(() => tune(chords, bars, more)).toThrow(message);
  });
});

describe("the chip", () => {
  test.each([22_050, 44_100, 96_000])("is in tune, and folds no harmonic back, at %i samples a second", (rate) => {
    const effects = [tune("C", "a7", { instrument: held(SAW) })];
    const samples = renderStereo({ tracks: [], effects }, at(0, { effect: 1 }), 200, rate)[0].subarray(rate / 10);
    const strength = (hertz) => amplitudeAt(samples, (hertz * RATE) / rate);
    const fundamental = strength(3520);
    expect(fundamental).toBeCloseTo(0.07, 2);
    for (let hertz = 3520; hertz <= 3520 * 32; hertz += 3520) {
      const folded = Math.abs(hertz - rate * Math.round(hertz / rate));
      if (hertz > rate / 2 && Math.abs(folded - 3520 * Math.round(folded / 3520)) > 100) {
        expect(strength(folded)).toBeLessThan(fundamental / 3000);
      }
    }
  });

  test("loops exactly, with the room ringing across the join", () => {
    const [left] = render(at(0, { track: 1 }), 3100);
    expect(difference(between(left, 2000, 2100), between(left, 3000, 3100))).toBeLessThan(1e-4);
    expect(difference(between(left, 0, 100), between(left, 1000, 1100))).toBeGreaterThan(1e-3);
  });

  test("hears nothing new when each register's last value is written again", () => {
    const first = [...at(0, { track: 1, musicVolume: 70, pan: 30, pitch: 2, effect: 1 }), ...at(0, { effect: 0 })];
    const again = [...at(400, { track: 0 }), ...at(400, { track: 1, musicVolume: 70, pan: 30, pitch: 2, effect: 0 })];
    expect(difference(render([...first, ...again])[0], render(first)[0])).toBe(0);
  });

  test("stops a held note without a click", () => {
    const [left] = render([...at(0, { track: 2 }), ...at(301, { track: 0 })]);
    const steepest = (samples) => difference(samples.subarray(1), samples);
    expect(steepest(left)).toBeLessThan(1.05 * steepest(between(left, 100, 300)));
    expect(peak(between(left, 500, 1000))).toBeLessThan(1e-6);
  });

  test("places an effect, raises it, and puts it in the track's key", () => {
    const [left, right] = render(at(0, { pan: -70, pitch: 12, effect: 1 }), 200);
    expect(amplitudeAt(left, 1760) / amplitudeAt(right, 1760)).toBeCloseTo(4.17, 1);
    const [inKey] = render(at(0, { track: 1, musicVolume: 0, effect: 2 }), 200);
    expect(amplitudeAt(inKey, 987.77)).toBeCloseTo(0.14, 2);
  });

  test("has a volume each for music and effects", () => {
    const heard = (volumes) => {
      const [left] = render(at(0, { ...volumes, track: 2, effect: 1 }), 200);
      return [220, 880].map((hertz) => +(amplitudeAt(left, hertz) / 0.14).toFixed(2));
    };
    expect(heard({})).toEqual([1, 1]);
    expect(heard({ musicVolume: 50 })).toEqual([0.25, 1]);
    expect(heard({ effectsVolume: 0 })).toEqual([1, 0]);
  });

  test("lowers the music for a fanfare, unless effects are off", () => {
    const heard = (effectsVolume, from) =>
      peak(between(render(at(0, { effectsVolume, track: 2, effect: 3 }), 1800)[0], from, from + 50)) / 0.14;
    expect(heard(100, 500)).toBeLessThan(0.15);
    expect(heard(100, 1750)).toBeGreaterThan(0.9);
    expect(heard(0, 500)).toBeCloseTo(1, 1);
  });

  test("stays in range under any writes, and sounds the same in buffers of any size", () => {
    const write = fc.record({ ms: fc.nat(40), register: fc.nat(7), value: fc.integer({ min: -3, max: 4 }) });
    const crowd = Array.from({ length: 200 }, () => at(0, { effect: 1 })[0]);
    fc.assert(
      fc.property(fc.array(write), fc.integer({ min: 1, max: 1500 }), (some, size) => {
        const writes = [...crowd, ...some.sort((early, late) => early.ms - late.ms)];
        const synthesiser = createStereoSynthesiser(SCORE, RATE);
        synthesiser.schedule(0, writes);
        const [left, right] = [0, 0].map(() => new Float32Array(2400));
        for (let from = 0; from < 2400; from += size) {
          synthesiser.render(left.subarray(from, from + size), right.subarray(from, from + size));
        }
        expect(Math.max(peak(left), peak(right))).toBeLessThan(0.951);
        expect(difference(left, render(writes, 50)[0])).toBe(0);
      }),
      { numRuns: 8 },
    );
  });

  test("plays a late tick at once, and an early one within 35 ms", () => {
    for (const startMs of [0, 60_000]) {
      const synthesiser = createStereoSynthesiser(SCORE, RATE);
      const [left, right] = [0, 0].map(() => new Float32Array(4800));
      synthesiser.render(left, right);
      synthesiser.follow(startMs);
      synthesiser.schedule(startMs, at(0, { effect: 1 }));
      synthesiser.render(left, right);
      expect(peak(between(left, 0, startMs ? 40 : 5))).toBeGreaterThan(0.01);
    }
  });
});
