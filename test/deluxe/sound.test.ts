import { describe, expect, test } from "vitest";
import { readTune, renderStereo, STEREO_REGISTERS } from "../../src/audio/index.ts";
import { pitchOf } from "../../src/audio/notation.ts";
import { createChip, playEffect, playTrack, SONGS } from "../../src/games/deluxe/sound/chip.ts";
import { EFFECTS } from "../../src/games/deluxe/sound/effects.ts";
import { soundOf } from "../../src/games/deluxe/sound/index.ts";

/** Low, so that nine minutes of music are quick to render. */
const RATE = 8000;
const SCORE = createChip();
const SCALES = { major: [0, 2, 4, 5, 7, 9, 11], minor: [0, 2, 3, 5, 7, 8, 10, 11], dorian: [0, 2, 3, 5, 7, 9, 10] };

const between = (samples, from, to) => samples.subarray(Math.round(from * RATE), Math.round(to * RATE));

function decibels(samples) {
  let power = 0;
  for (let at = 0; at < samples.length; at++) power += samples[at] ** 2;
  return 10 * Math.log10(power / samples.length);
}

function peak(samples) {
  let most = 0;
  for (let at = 0; at < samples.length; at++) most = Math.max(most, Math.abs(samples[at]));
  return most;
}

const notesOf = (song, role, sections = song.sections) =>
  readTune({
    ...song,
    sections: sections.map(([chords, ...lines]) => [chords, ...lines.filter(([player]) => player.role === role)]),
  }).notes;

/** Every run of five steps in a melody, whatever its key. */
function phrasesOf(notes) {
  const steps = notes.slice(1).map(({ pitch }, index) => pitch - notes[index].pitch);
  return new Set(steps.slice(4).map((_, index) => steps.slice(index, index + 5).join()));
}

const shared = (one, other) => [...one].filter((phrase) => other.has(phrase)).length / one.size;

describe.each(SONGS.map(([name, song], index) => [name, song, SCORE.tracks[index]]))("%s", (name, song, track) => {
  test("has the whole band in every section, and a second tune", () => {
    for (const section of song.sections) {
      for (const role of ["melody", "harmony", "bass", "drums"]) {
        expect(notesOf(song, role, [section]).length, role).toBeGreaterThan(15);
      }
    }
    const [first, ...others] = song.sections.map((section) => phrasesOf(notesOf(song, "melody", [section])));
    expect(Math.min(...others.map((other) => shared(other, first)))).toBeLessThan(0.1);
  });

  test("is in its key, and comes home to the keynote", () => {
    const [tonic, mode] = song.key.split(" ");
    const degreeOf = ({ pitch }) => (pitch - pitchOf(tonic)) % 12;
    for (const role of ["melody", "harmony", "bass"]) {
      const notes = notesOf(song, role);
      const inKey = notes.filter((note) => SCALES[mode].includes(degreeOf(note)));
      expect(inKey.length / notes.length, role).toBeGreaterThan(0.92);
    }
    expect(degreeOf(notesOf(song, "bass")[0])).toBe(0);
    // The tune ends on the keynote, or on the fifth that leads back to it.
    expect([0, 7]).toContain(degreeOf(notesOf(song, "melody").at(-1)));
  });

  test("plays for over 45 seconds, evenly and in stereo, and loops with no seam", () => {
    const { seconds } = track;
    expect(seconds).toBeGreaterThan(45);
    expect(track.notes.at(-1).start).toBeLessThan(seconds);
    const [left, right] = renderStereo(SCORE, playTrack(name), (seconds + 1) * 1000, RATE);

    // Short of the limiter, which starts at 0.95.
    expect(Math.max(peak(left), peak(right))).toBeLessThan(0.8);
    const loudness = decibels(left);
    expect(Math.abs(loudness + 22)).toBeLessThan(1.5);
    expect(Math.abs(loudness - decibels(right))).toBeLessThan(1);
    expect(decibels(left.map((sample, at) => sample - right[at])) - loudness).toBeGreaterThan(-8);
    for (let from = 0; from < seconds - 2; from += 2) {
      expect(Math.abs(decibels(between(left, from, from + 2)) - loudness)).toBeLessThan(5);
    }

    // The join must be what the piece would sound like if it were written out twice.
    const shifted = (by) => track.notes.map((note) => ({ ...note, start: note.start + by }));
    const block = 64 / RATE;
    const from = Math.floor((seconds - 8) / block) * block;
    const notes = [...shifted(-from).filter(({ start }) => start >= 0), ...shifted(seconds - from)];
    const [through] = renderStereo({ tracks: [{ ...track, notes }], effects: [] }, playTrack("title"), 9100, RATE);
    const join = between(left, seconds - 0.5, seconds + 0.9);
    const expected = between(through, seconds - from - 0.5, 9.1);
    expect(peak(join.map((sample, at) => sample - expected[at]))).toBeLessThan(0.001);
    for (let time = 0; time < 1.3; time += 0.1) {
      expect(decibels(between(join, time, time + 0.1))).toBeGreaterThan(loudness - 20);
    }
  });
});

test("each of eight tracks has its own key, tempo, lead and tune", () => {
  const kinds = (of) => new Set(SONGS.map(([, song]) => of(song))).size;
  expect(kinds(({ key }) => key)).toBe(8);
  expect(kinds(({ tempo }) => tempo)).toBe(8);
  expect(kinds((song) => notesOf(song, "melody")[0].instrument)).toBe(8);
  const tunes = SONGS.map(([, song]) => phrasesOf(notesOf(song, "melody")));
  for (const one of tunes) for (const other of tunes) if (one !== other) expect(shared(one, other)).toBeLessThan(0.05);
});

test.each(EFFECTS.map(([name]) => name))("%s is heard from its side, and ends", (name) => {
  const writes = playEffect(name, 0);
  expect(writes.at(-1)).toEqual({ ms: 0, register: STEREO_REGISTERS.effect, value: 0 });
  const [left, right] = renderStereo(SCORE, writes, 5000, RATE);
  expect(peak(between(left, 0, 0.06))).toBeGreaterThan(0.03);
  expect(peak(left)).toBeLessThan(0.8);
  expect(decibels(left) - decibels(right)).toBeGreaterThan(2);
  expect(peak(between(left, 4.9, 5))).toBeLessThan(0.005);
});

describe("cues", () => {
  const turn = { time: 500, freeze: 0, round: {}, harry: { state: "walk", x: 0, y: 64 }, duck: { x: 152, y: 102 } };
  const show = (scene, { world = "orchard", cues = [], sceneTicks = 0, ...changes } = {}) => ({
    scene,
    ticks: 100,
    sceneTicks,
    cues,
    attempt: { level: { world }, turn: { ...turn, ...changes } },
  });
  /** The effects of ten seconds of a scene. */
  const heardIn = (scene, changes) =>
    Array.from({ length: 333 }, (_, sceneTicks) => soundOf(show(scene, { ...changes, sceneTicks })))
      .flat()
      .filter(({ register, value }) => register === STEREO_REGISTERS.effect && value)
      .map(({ value }) => EFFECTS[value - 1][0]);

  test.each([
    [{ name: "title" }, "castle", "title"],
    [{ name: "map" }, "castle", "title"],
    [{ name: "story", story: "opening" }, "yard", "title"],
    [{ name: "story", story: "summit" }, "mountain", "ending"],
    [{ name: "play" }, "yard", "farmyard"],
    [{ name: "card" }, "windmill", "windmill"],
    [{ name: "dying" }, "factory", "factory"],
  ])("%o in the %s has the %s track", (scene, world, track) => {
    expect(soundOf(show(scene, { world }))).toEqual(playTrack(track));
  });

  test("a cue sounds once, from its place, or from the middle if it has none", () => {
    const cues = [
      { kind: "medal", tick: 90, x: 0, y: 0 },
      { kind: "egg", tick: 100, x: 120, y: 40 },
      { kind: "medal", tick: 100, x: 0, y: 0 },
    ];
    expect(soundOf(show({ name: "play" }, { cues }))).toEqual([
      ...playTrack("orchard"),
      ...playEffect("egg", 0.75),
      ...playEffect("medal", 0.5, 7),
    ]);
  });

  test("the clock, the lift, the big bird and the tally are heard while they last", () => {
    const kinds = (...scene) => [...new Set(heardIn(...scene))];
    const play = { name: "play" };
    expect(kinds(play, {})).toEqual([]);
    expect(heardIn(play, { time: 20 })).toEqual(Array(10).fill("lowTime"));
    expect(kinds(play, { time: 20, freeze: 5 })).toEqual([]);
    expect(kinds({ name: "dying" }, { time: 0 })).toEqual([]);
    expect(kinds(play, { harry: { ...turn.harry, state: "lift" } })).toEqual(["lift"]);
    expect(kinds(play, { round: { duckIsLoose: true } })).toEqual(["squawk"]);
    expect(kinds({ name: "cleared", bonus: 500 }, {})).toEqual(["tally"]);
    expect(kinds({ name: "cleared", bonus: 0 }, {})).toEqual([]);
  });
});
