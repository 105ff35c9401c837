import { groove } from "../drums.ts";
import { BANJO, GUITAR, HARMONICA, STRINGS, UPRIGHT_BASS, WHISTLE } from "../instruments.ts";
import { bass, drums, harmony, melody, type Song } from "../song.ts";

const whistle = melody(WHISTLE, 0.17, { pan: 0.1 });
const harmonica = melody(HARMONICA, 0.19, { pan: -0.15, transpose: -12 });
const fiddle = harmony(STRINGS, 0.08);
const banjo = harmony(BANJO, 0.13, { pan: -0.6, wet: 0.15 });
const guitar = harmony(GUITAR, 0.085, { pan: 0.6, lowest: "e3", strum: 0.011 });
const low = bass(UPRIGHT_BASS, 0.28);
const kit = drums(0.3);

const CHORDS = "G | C G | G Em | A7 D | G G7 | C Am | G D | G";
/** Four clucks and a crow. */
const REEL = `
  d5,d5 d5,d5 g5 - d5 b4 g4 b4 | c5 e5 g5 e5 d5 - - . | d5,d5 d5,d5 b5 - g5 e5 d5 b4 | c#5 e5 a5 g5 f#5 - - . |
  d5,d5 d5,d5 g5 - b5 a5 g5 f5 | e5 g5 c6 - a5 - e5 g5 | b5 a5,g5 d5 g5 f#5 a5 d5 f#5 | g5 - d5,b4 a4 g4 - . .`;
const COUNTER = "b3 d4 | e4 d4 | d4 g4 | g4 a4 | b4 d5 | c5 c5 | b4 a4 | b4 g4";
const MEADOW_CHORDS = "C | G | Am | Em | C | G Em | A7 | D7";
const MEADOW = `
  e5 - - g5 c6 - b5 a5 | b5 - g5 - d5 - - . | c5 - - e5 a5 - g5 f#5 | g5 - e5 - b4 - - . |
  e5 - - g5 c6 - d6 c6 | b5 - d6 - g5 - b5 - | a5 - e5 g5 c#5 e5 a5 g5 | f#5 - a5 - d5 c5 b4 a4`;

const ROLL = "1,2 4,1 2,4 3,2 1,3 4,1 3,5 4,2";
const CHOP = ". X,. . X,. . X,. . X,X?";
const STRIDE = "R,- . F,- . R,- . F,- .";
const TROT = groove("k b k b k b k b,b?", "k b k b k b w,w v", "k b k b w,w v,v s,s? s,s");

/** A hoedown, with swung semiquavers. */
export const FARMYARD: Song = {
  key: "G major",
  tempo: 108,
  beats: 4,
  swing: [0.5, 0.58],
  room: 0.9,
  sections: [
    [CHORDS, [whistle, REEL], [banjo, "1 3,4 2 3,4 1 3,4 2 4,3"], [guitar, CHOP], [low, STRIDE], [kit, TROT]],
    [CHORDS, [harmonica, REEL], [banjo, ROLL], [guitar, CHOP], [low, STRIDE], [kit, TROT]],
    [
      MEADOW_CHORDS,
      [whistle, MEADOW],
      [banjo, ". 3 4 3 . 2 4 5"],
      [guitar, "X - X X? X - X X?"],
      [low, "R - - F R - T F"],
      [kit, groove("kw v bw v kw v bw v", "kw v bw v kw v b,b b", "k b k b s,s s,s t,t l,l")],
    ],
    [CHORDS, [whistle, REEL], [fiddle, COUNTER], [banjo, ROLL], [guitar, CHOP], [low, STRIDE], [kit, TROT]],
  ],
};
