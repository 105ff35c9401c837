import { groove } from "../drums.ts";
import { CELESTA, ELECTRIC_BASS, FLUTE, HARP, HORN, PAD, PIZZICATO, STRINGS } from "../instruments.ts";
import { bass, drums, harmony, melody, type Song } from "../song.ts";

const celesta = melody(CELESTA, 0.24, { pan: 0.15, wet: 0.4 });
const flute = melody(FLUTE, 0.16, { pan: 0.1 });
const alphorn = melody(HORN, 0.18, { pan: -0.25, wet: 0.45 });
const echo = harmony(CELESTA, 0.075, { pan: 0.75, wet: 0.6 });
const horn = harmony(HORN, 0.09, { pan: 0.5 });
const harp = harmony(HARP, 0.08, { pan: -0.6, lowest: "a3" });
const pizzicato = harmony(PIZZICATO, 0.09, { pan: 0.6 });
const pad = harmony(PAD, 0.035);
const strings = harmony(STRINGS, 0.035, { lowest: "c#4" });
const low = bass(ELECTRIC_BASS, 0.2);
const kit = drums(0.28, 0.2);

const CHORDS = "A | B/A | F#m | D | A | C#m | D - - E - | A";
const SNOWFALL = `
  e5 - - a5 - - g#5 - e5 - | f#5 - - d#5 - - b4 - - - | c#5 - - f#5 - - e5 - c#5 - | d5 - - a4 - - - - . . |
  e5 - - a5 - - b5 - c#6 - | g#5 - - e5 - - c#5 - e5 - | f#5 - - a5 - f#5 e5 - g#5 - | a5 - - - - - - - . .`;
const FLURRIES =
  ". | . . . . . . f#6 d#6 b5 f#5 | . | . . . . . a5 d6 e6 f#6 d6 | . | . | . | . . . e6 c#6 a5 b5 c#6 e6 a6";
const COUNTER = "c#4 | d#4 | c#4 - - a3 - | a3 - - d4 - | c#4 - - e4 - | e4 - - g#4 - | a4 - - b4 - | c#5 - - a4 -";
/** A call across the valley, which the celesta sends back. */
const CALL = `
  a3 - d4 f#4 - - a4 - f#4 - | e4 - - c#4 - - . . . . | b3 - d4 f#4 - - b4 - f#4 - | a4 - - f#4 - - . . . . |
  b4 - - g4 - - d4 - g4 - | a4 - - f#4 - - d4 - f#4 - | d4 - - f#4 - - a4 - b4 - | a4 - - - - - g#4 - - -`;
const ECHO = ". | . . . . . . e6 - c#6 - | . | . . . . . . a6 - f#6 - | . | . | . | . . . . . . e5 g#5 b5 d6";

const DRIFT = "1 3 4 2 4 5 3 4 2 3";
const CLIMB = "R - - R - - R - F -";
const SLEIGH = groove("kj j? j? kj j? j? rj j? rj j?", "kj j? j? kj j? j? rj j t l", "kj j j kj j j t t l l");

/** Five beats to the bar: two long steps and two short. */
export const MOUNTAIN: Song = {
  key: "A major",
  tempo: 150,
  beats: 5,
  room: 2.2,
  sections: [
    [CHORDS, [celesta, SNOWFALL], [harp, DRIFT], [pad, "X - - X -"], [low, CLIMB], [kit, SLEIGH]],
    [
      CHORDS,
      [flute, SNOWFALL],
      [echo, FLURRIES],
      [harp, DRIFT],
      [pizzicato, ". X . . X . . X . X"],
      [low, CLIMB],
      [kit, SLEIGH],
    ],
    [
      "D | A/C# | Bm | F#m | G | D | Bm7 | Esus - - E -",
      [alphorn, CALL],
      [echo, ECHO],
      [strings, "X - - X -"],
      [low, "R - - - - R F - R -"],
      [kit, groove("kl . j l . j sj . j j", "kl . j l . j sj . t t", "kl l l t t t s s s,s s,s")],
    ],
    [
      CHORDS,
      [flute, SNOWFALL],
      [echo, SNOWFALL],
      [horn, COUNTER],
      [harp, DRIFT],
      [pad, "X - - X -"],
      [low, CLIMB],
      [kit, SLEIGH],
    ],
  ],
};
