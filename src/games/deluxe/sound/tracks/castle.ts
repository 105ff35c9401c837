import { groove } from "../drums.ts";
import { BELL, CLARINET, HARP, HARPSICHORD, ORGAN, PIZZICATO, THEREMIN, UPRIGHT_BASS } from "../instruments.ts";
import { bass, drums, harmony, melody, type Song } from "../song.ts";

const harpsichord = melody(HARPSICHORD, 0.22, { pan: -0.15 });
const theremin = melody(THEREMIN, 0.16, { pan: 0.15, wet: 0.45 });
const clarinet = harmony(CLARINET, 0.1, { pan: -0.55 });
const pizzicato = harmony(PIZZICATO, 0.11, { pan: 0.6 });
const harp = harmony(HARP, 0.08, { pan: -0.6 });
const organ = harmony(ORGAN, 0.035, { lowest: "f3" });
const bell = harmony(BELL, 0.1, { pan: -0.4, wet: 0.6 });
const low = bass(UPRIGHT_BASS, 0.28, { lowest: "g1" });
const kit = drums(0.3, 0.2);

const CHORDS = "Cm | Cm | Fm | G7 | Cm | Ab | Db G7 | Cm";
/** On tiptoe, with a glance over the shoulder. */
const TANGO = `
  c5 . eb5 . g5 - f#5 g5 | ab5 - g5 - . eb5 d5 c5 | f5 . ab5 . c6 - b5 c6 | d6 - b5 - g5 - . g5,b5 |
  eb6 - - d6 c6 . g5 . | c6 - - bb5 ab5 . eb5 . | f5 ab5 db6 - b5 g5 f5 d5 | c5 - g4 . c5! . . .`;
const SHADOW =
  "g4 - eb4 - | c4 - eb4 g4 | ab4 - f4 - | f4 - d4 b3 | c4 - eb4 g4 | ab4 - c5 - | ab4 f4 g4 b3 | c4 - . .";
const MOON = `
  eb5 - - ab5 | g5 - bb4 - | c5 - - f5 | eb5 -,d5 c5 - |
  f5 - - ab5 | c6 - eb5 - | d5 f#5 a5 c6 | b5 - g5 -,.`;

const HABANERA = "R - . F O . F .";
const CREEP = ". . X X? X . X .";
const TOLL = "c4 | . | . | .";
const MARCH = groove("k . . w r . k w,w", "k . . w r w,w w,w w", "l . . l l s?,s? s?,s s,s");

/** A tango for the big bird. */
export const CASTLE: Song = {
  key: "C minor",
  tempo: 102,
  beats: 4,
  room: 2.6,
  sections: [
    [CHORDS, [harpsichord, TANGO], [pizzicato, CREEP], [bell, TOLL], [low, HABANERA], [kit, MARCH]],
    [
      "Ab | Eb | Fm | Cm | Db | Ab | D7 | G7",
      [theremin, MOON],
      [organ, "X"],
      [harp, "1,2 3,4 5,4 3,2 1,2 3,4 6,5 4,3"],
      [low, "R - - R - - F -"],
      [kit, groove("kl z z kz z z rz z", "kl z z kz z z t l", "l l l,l l,l s,s s,s s! .")],
    ],
    [
      CHORDS,
      [harpsichord, TANGO],
      [clarinet, SHADOW],
      [organ, "X X"],
      [pizzicato, CREEP],
      [bell, TOLL],
      [low, HABANERA],
      [kit, groove("kl z z s kz z s s?,s?", "kl z z s kz s,s s,s s", "kl . s . kls! . . w,w")],
    ],
  ],
};
