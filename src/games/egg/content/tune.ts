import type { Edition } from "../edition.ts";

/** A brave little figure that slips a semitone each time, and then gives up. Lengths are in twentieths of a second. */
const NOTES = `
  E5:2  G5:2  E5:2  C5:3
  D#5:2 F#5:2 D#5:2 B4:3
  D5:2  F5:2  D5:2  A#4:4
  A4:3  G#4:3 G4:3  C4:6`;

const SEMITONES = "C D EF G A B";
const MIDDLE_C = 52;

export const readTune = (): Edition["tune"] =>
  [...NOTES.matchAll(/([A-G])(#?)(\d):(\d+)/g)].map(([, letter, sharp, octave, length]) => [
    MIDDLE_C + 4 * (SEMITONES.indexOf(letter) + sharp.length + 12 * (Number(octave) - 4)),
    Number(length),
  ]);
