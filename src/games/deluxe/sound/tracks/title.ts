import { groove } from "../drums.ts";
import { ELECTRIC_BASS, GLOCKENSPIEL, GUITAR, HORN, MARIMBA, ORGAN, STRINGS, TRUMPET } from "../instruments.ts";
import { bass, drums, harmony, melody, type Song } from "../song.ts";

const trumpet = melody(TRUMPET, 0.19, { pan: -0.1 });
const marimba = melody(MARIMBA, 0.3, { pan: 0.15 });
const glockenspiel = harmony(GLOCKENSPIEL, 0.06, { pan: 0.5, transpose: 12 });
const horn = harmony(HORN, 0.1, { pan: -0.55 });
const organ = harmony(ORGAN, 0.075, { pan: 0.4, lowest: "a3" });
const guitar = harmony(GUITAR, 0.07, { pan: -0.6 });
const strings = harmony(STRINGS, 0.04);
const low = bass(ELECTRIC_BASS, 0.22);
const kit = drums(0.3);

const CHORDS = "C | Em | F | G | Am | F";
const HOOK = `
  e5 - g5 e5 - c5 d5 e5 | b4 - - g4 - . g4 b4 | c5 - f5 c5 - a4 c5 e5 | d5 - - - . g4 c5 d5 |
  e5 - a5 e5 - c5 d5 e5 | f5 - - a5 - - g5 f5 |`;
const ASKS = `${HOOK} f5 - e5 d5 - a4 c5 e5 | d5 - - - . g4 c5 d5`;
const ANSWERS = `${HOOK} e5 - f5 d5 - g4 b4 d5 | c5 - - - - . . .`;
const COUNTER = "g4 - e4 g4 | e4 - - d4 | a3 c4 f4 a4 | g4 - f4 d4 | c4 - e4 g4 | a4 - c5 a4 | a4 f4 d4 f4 | e4 - - .";
const BRIDGE = `
  a5 - - - - g5 f5 e5 | d5 - - g5 - - . . | g5 - - - - f5 e5 d5 | c5 - - e5 - - . . |
  f5 - - - - e5 d5 c5 | b4 - - e5 - - g#5 - | a5 - e5 - f#5 - a5 - | g5 - - - . g4 c5 d5`;

const SKANK = ". X,. . X,. . X,. . X,.";
const WALK = "R - . R F - O F";
const BEAT = groove("kh h sh h kh kh sh h", "kh h sh h kh kh sh o", "kh h sh k s,s? s,s t,t l,l");

/** Brass over an off-beat organ. */
export const TITLE: Song = {
  key: "C major",
  tempo: 132,
  beats: 4,
  room: 1.3,
  sections: [
    [`${CHORDS} | Dm7 | G`, [trumpet, ASKS], [organ, SKANK], [guitar, "X - - X - - X -"], [low, WALK], [kit, BEAT]],
    [`${CHORDS} | Dm7 G | C`, [trumpet, ANSWERS], [horn, COUNTER], [organ, SKANK], [low, WALK], [kit, BEAT]],
    [
      "F | G | Em | Am | Dm7 | E7 | Am D7 | Gsus G",
      [trumpet, BRIDGE],
      [strings, "X X"],
      [guitar, "1 3 4 2 5 3 4 2"],
      [low, "R - - R R - - F"],
      [kit, groove("kz z z kz sz z z z", "kz z z kz sz z t l", "k s? s k s,s s,s s,s s!,s!")],
    ],
    [
      `${CHORDS} | Dm7 | G`,
      [marimba, ASKS],
      [strings, "X"],
      [guitar, SKANK],
      [low, "R - - . F - R ."],
      [kit, groove("kz z rz z kz z rz z", "kz z rz z kz r rz r", "kz z s k s,s t,t l,l s!")],
    ],
    [
      `${CHORDS} | Dm7 G | C`,
      [trumpet, ANSWERS],
      [glockenspiel, ANSWERS],
      [horn, COUNTER],
      [organ, SKANK],
      [low, WALK],
      [kit, BEAT],
    ],
  ],
};
