import { groove } from "../drums.ts";
import { PIZZICATO, STEEL_PAN, STRINGS, SYNTH, SYNTH_BASS, TRUMPET } from "../instruments.ts";
import { bass, drums, harmony, melody, type Song } from "../song.ts";

const synth = melody(SYNTH, 0.24, { wet: 0.2 });
const steel = melody(STEEL_PAN, 0.23, { pan: -0.1 });
const pipes = harmony(STEEL_PAN, 0.14, { pan: 0.65 });
const belt = harmony(PIZZICATO, 0.19, { pan: -0.65, lowest: "b3" });
const stabs = harmony(TRUMPET, 0.06, { pan: 0.4 });
const strings = harmony(STRINGS, 0.038);
const low = bass(SYNTH_BASS, 0.23);
const kit = drums(0.3);

const CHORDS = "Em | Em7 | C | D | Em | Em7 | Am7 | B7";
const RIFF = `
  e4,. e4,g4 .,a4 .,bb4 b4 .,e5 .,d5 b4,. | a4 g4,. e4,. d4,e4 - . . . |
  e4,. e4,g4 .,a4 .,b4 c5 .,g5 .,e5 c5,. | d5 a4,. f#4,. a4,d5 - . . . |
  e4,. e4,g4 .,a4 .,bb4 b4 .,e5 .,d5 b4,. | a4 b4,. d5,. e5,g5 - e5 . . |
  a5 .,g5 -,. e5,. c5 .,e5 -,. a4,. | b4,. b4,d#5 .,f#5 .,a5 f#5 d#5,. b4 .`;
const CLANKS = ". | . . . . . b5,g5 .,e5 g5 | . | . . . . . a5,f#5 .,d5 f#5 | . | . . . . . . d6,b5 g5,b5 | . | .";
const STEAM = `
  g5 - - e5 - - b5 - | a5 - - f#5 - - d5 - | f#5 - - d5 - - a5 - | g5 - f#5 - e5 - b4 - |
  c5 - - e5 - - g5 - | f#5 - - a5 - - d6 - | b5 - - g5 - - e5 - | f#5 - - - d#5 - b4 -`;

const PISTON = "R,. O,R .,R O,. R,. O,R .,F O,F";
const CONVEYOR = "1,3 4,1 3,4 1,3 4,1 3,5 4,3 2,3";
const STABS = "X!,. . . X,. . . . . | . . . . .,X . X,. .";
const PRESS = groove("k,h? o ks,h? h,a k,h? o ks,a h,h", "k,h? o ks,h? h,a kp o ks a,a", "kp o ks a,a k,s t,t l,l s,s");

/** Funk for machines. */
export const FACTORY: Song = {
  key: "E minor",
  tempo: 122,
  beats: 4,
  room: 1.1,
  sections: [
    [CHORDS, [synth, RIFF], [pipes, CLANKS], [belt, ". 3 . 4 . 3 .,2 4"], [low, PISTON], [kit, PRESS]],
    [
      CHORDS,
      [steel, RIFF],
      [stabs, STABS],
      [belt, CONVEYOR],
      [low, "R .,R . O,. . R,R . F,O"],
      [kit, groove("kh h,k sh h,a h,k kh sh a", "kh h,k sh h,a p k s a,a", "kp h s k s,s s,s s,s s!,s!")],
    ],
    [
      "Cmaj7 | D | Bm7 | Em | Am7 | D | Cmaj7 | B7",
      [synth, STEAM],
      [strings, "X"],
      [belt, CONVEYOR],
      [low, "R O R O R O R O,F"],
      [kit, PRESS],
    ],
    [CHORDS, [synth, RIFF], [pipes, CLANKS], [stabs, STABS], [belt, CONVEYOR], [low, PISTON], [kit, PRESS]],
  ],
};
