import { groove } from "../drums.ts";
import { ACCORDION, FLUTE, GUITAR, MARIMBA, PAD, UPRIGHT_BASS } from "../instruments.ts";
import { bass, drums, harmony, melody, type Song } from "../song.ts";

const accordion = melody(ACCORDION, 0.2);
const flute = melody(FLUTE, 0.17, { pan: 0.2 });
const descant = harmony(FLUTE, 0.08, { pan: 0.55 });
const cogs = harmony(MARIMBA, 0.11, { pan: -0.6, lowest: "a3" });
const guitar = harmony(GUITAR, 0.07, { pan: 0.6, lowest: "d3", strum: 0.012 });
const pad = harmony(PAD, 0.04);
const low = bass(UPRIGHT_BASS, 0.24);
const kit = drums(0.27);

const CHORDS = "Dm | G | Dm | C | Dm | G | F C | Dm";
/** Up one side and down the other, as the sails go. */
const JIG = `
  d5 e5 f5 a5 - f5 | g5 - d5 b4 - d5 | f5 e5 d5 a4 - d5 | e5 - c5 g4 - - |
  d5 e5 f5 a5 - c6 | b5 - g5 d5 - g5 | a5 g5 f5 e5 g5 e5 | d5 - - - - .`;
const DESCANT = "a5 d6 | b5 g5 | a5 f5 | g5 c6 | a5 f5 | g5 b5 | c6 c6 | a5 -";
const SUNSET_CHORDS = "F | C | G | Am | F | C | G | Asus A";
const SUNSET = `
  c6 - - a5 - c6 | g5 - - e5 - g5 | b5 a5 g5 d5 g5 b5 | a5 - - e5 - . |
  c6 - - a5 - f5 | g5 - c6 e6 - c6 | d6 b5 g5 b5 g5 d5 | e5 - - c#5 - a4`;
const THIRDS = `
  a5 - - f5 - a5 | e5 - - c5 - e5 | g5 f5 d5 b4 d5 g5 | e5 - - c5 - . |
  a5 - - f5 - c5 | e5 - g5 c6 - g5 | b5 g5 d5 g5 d5 b4 | d5 - - a4 - e4`;

const WHEEL = "1 2 3 4 3 2";
const FAST_WHEEL = "1,3 2,4 3,5 4,2 3,1 2,3";
const STRUM = "X - X? X - X?";
const TREAD = "R - R F - .";
const WORKS = groove("kl w v rz w v", "kl w v rz w,w v,v", "kl t t l t,t l,l");

/** A jig in 6/8, over wooden cogs. */
export const WINDMILL: Song = {
  key: "D dorian",
  tempo: 94,
  beats: 2,
  room: 1.2,
  sections: [
    [CHORDS, [accordion, JIG], [cogs, WHEEL], [guitar, "X X"], [low, TREAD], [kit, WORKS]],
    [CHORDS, [accordion, JIG], [cogs, FAST_WHEEL], [guitar, STRUM], [low, TREAD], [kit, WORKS]],
    [
      SUNSET_CHORDS,
      [flute, SUNSET],
      [pad, "X X"],
      [cogs, WHEEL],
      [low, "R F"],
      [kit, groove("kz z z rz z z", "kz z z rz w v", "kz z z t t l")],
    ],
    [SUNSET_CHORDS, [accordion, SUNSET], [descant, THIRDS], [cogs, WHEEL], [guitar, STRUM], [low, TREAD], [kit, WORKS]],
    [CHORDS, [accordion, JIG], [descant, DESCANT], [cogs, FAST_WHEEL], [guitar, STRUM], [low, TREAD], [kit, WORKS]],
  ],
};
