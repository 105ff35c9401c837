import { groove } from "../drums.ts";
import { CLARINET, GUITAR, STRINGS, UPRIGHT_BASS, VIBRAPHONE } from "../instruments.ts";
import { bass, drums, harmony, melody, type Song } from "../song.ts";

const clarinet = melody(CLARINET, 0.18, { pan: 0.15 });
const vibraphone = melody(VIBRAPHONE, 0.2, { pan: -0.1 });
const chimes = harmony(VIBRAPHONE, 0.08, { pan: 0.5 });
const guitar = harmony(GUITAR, 0.075, { pan: -0.55, lowest: "f3", strum: 0.014 });
const strings = harmony(STRINGS, 0.03, { lowest: "f3" });
const low = bass(UPRIGHT_BASS, 0.27);
const kit = drums(0.3);

const CHORDS = `
  Fmaj7 | Am7 | Bbmaj7 | C | Dm7 | Am7 | Gm7 | C7 |
  Fmaj7 | F7 | Bbmaj7 | Bbm6 | Am7 | Dm7 | Gm7 - C7 | F6`;
/** A leaf that dips and is lifted again. */
const WALTZ = `
  c5 - - a4 g4 a4 | e5 - - - c5 - | d5 - - bb4 a4 bb4 | g4 - - - - . |
  f4 - a4 - d5 e5 | c5 - - - a4 - | bb4 - - a4 g4 f4 | g4 - - - . . |
  c5 - - a4 g4 a4 | eb5 - - - f5 - | d5 - - f5 a5 - | g5 - - f5 db5 - |
  c5 - - e5 g5 e5 | f5 - - - a4 - | bb4 - d5 - c5 g4 | f4 - - - - .`;
const REPLIES = `
  . | . . a5 g5 . . | . | . . e5 g5 c6 g5 | a5 | . . e5 g5 e5 - | d5 | . . e5 g5 bb5 g5 |
  a5 | . c6 a5 | d6 | . db6 bb5 | a5 | . d6 c6 | bb5 | . . a5 c6 d6 a5`;
const BREEZE_CHORDS = "Dm | A7 | Dm7 | G7 | Bbmaj7 | Am7 | Gm7";
const BREEZE = `
  . d5 f5 a5 - f5 | g5 - e5 - c#5 - | . d5 f5 a5 - c6 | b5 - - - g5 - |
  a5 - - f5 d5 f5 | g5 - - e5 c5 e5 | f5 - d5 - bb4 d5 |`;

const BRUSHES = groove("kh . bh h? bh .", "kh . bh h? b b", "k b b b t l");

/** A jazz waltz. */
export const ORCHARD: Song = {
  key: "F major",
  tempo: 138,
  beats: 3,
  swing: [1, 0.62],
  room: 1.5,
  sections: [
    [CHORDS, [clarinet, WALTZ], [guitar, ". X - . X - | . . X - X ."], [low, "R - R | R - F"], [kit, BRUSHES]],
    [
      `${BREEZE_CHORDS} | A7 | ${BREEZE_CHORDS} | C7`,
      [vibraphone, `${BREEZE} c#5 - e5 - a4 - | ${BREEZE} e5 - g5 - bb4 -`],
      [strings, "X"],
      [guitar, "1 3 4 2 3 4"],
      [low, "R T F | R F N"],
      [kit, groove("kh . rh h h h?", "kh . rh h r r", "k . t t l l")],
    ],
    [
      CHORDS,
      [clarinet, WALTZ],
      [chimes, REPLIES],
      [strings, "X"],
      [guitar, ". X X"],
      [low, "R - R | R - F"],
      [kit, BRUSHES],
    ],
  ],
};
