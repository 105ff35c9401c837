import { groove } from "../drums.ts";
import { ELECTRIC_BASS, ELECTRIC_PIANO, GLOCKENSPIEL, ORGAN, SAXOPHONE, STRINGS, TRUMPET } from "../instruments.ts";
import { bass, drums, harmony, melody, type Song } from "../song.ts";

const saxophone = melody(SAXOPHONE, 0.19, { pan: 0.1 });
const trumpet = melody(TRUMPET, 0.175, { pan: -0.1 });
const piano = harmony(ELECTRIC_PIANO, 0.09, { pan: -0.55 });
const organ = harmony(ORGAN, 0.03, { pan: 0.5, lowest: "bb3" });
const strings = harmony(STRINGS, 0.04);
const glockenspiel = harmony(GLOCKENSPIEL, 0.08, { pan: 0.6 });
const low = bass(ELECTRIC_BASS, 0.2);
const kit = drums(0.33, 0.2);

const CHORDS = "Eb | Gm7 | Ab | Eb/G Cm | Fm7 | Bb G7 | Cm Bb7 | Eb";
const HOMEWARD = `
  g4 -,-,bb4 eb5 d5,-,eb5 | f5 d5 bb4 -,-,. | c5 -,-,eb5 ab5 g5,-,f5 | g5 bb4 eb5 -,-,. |
  ab4 -,-,c5 f5 eb5,-,c5 | d5 f5 g5,-,f5 d5,-,b4 | c5,-,eb5 g5 f5,-,eb5 f5,-,d5 | eb5 - - .`;
/** The title's hook, remembered in the gaps. */
const KEEPSAKE = ". | . . . bb5,d6,f6 | . | . . g6,-,eb6 c6,d6,eb6 | . | . | . | . g6,-,bb6 g6,-,eb6 f6,-,g6";
const SUNRISE = `
  c6 bb5,-,ab5 eb5 ab5,-,c6 | bb5 - f5 -,-,. | bb5 g5,-,f5 d5 g5,-,bb5 | g5 - eb5 -,-,. |
  ab5,-,g5 f5 c5 f5,-,ab5 | bb5,-,ab5 g5 d5 g5,-,bb5 | c6 - cb6 ab5 | bb5 - f5 d5,-,bb4`;

const RIPPLE = "1,2,3 4,3,2 1,2,3 5,4,3";
const SWAY = "R -,-,R R F,-,R";
const BACKBEAT = groove("kh,h,h sh,h,kh kh,h,h sh,h,h", "kh,h,h sh,h,kh kh,h,k s,t,l", "kh,h,h sh,h,k s,s,t t,l,l");

/** A slow ballad in 12/8. */
export const ENDING: Song = {
  key: "Eb major",
  tempo: 76,
  beats: 4,
  room: 1.9,
  sections: [
    [
      CHORDS,
      [saxophone, HOMEWARD],
      [piano, RIPPLE],
      [organ, "X X"],
      [low, SWAY],
      [kit, groove("kz,z,z rz,z,z kz,z,z rz,z,z", "kz,z,z rz,z,k kz,z,z r,r,r", "kz,z,z rz,z,k s,s,s t,t,l")],
    ],
    [
      "Ab | Bb/Ab | Gm7 | Cm | Fm7 | Gm7 | Ab Abm6 | Bbsus Bb",
      [trumpet, SUNRISE],
      [piano, "X,X?,X? X,X?,X? X,X?,X? X,X?,X?"],
      [strings, "X X"],
      [low, SWAY],
      [kit, BACKBEAT],
    ],
    [
      CHORDS,
      [saxophone, HOMEWARD],
      [glockenspiel, KEEPSAKE],
      [piano, RIPPLE],
      [strings, "X X"],
      [low, SWAY],
      [kit, BACKBEAT],
    ],
  ],
};
