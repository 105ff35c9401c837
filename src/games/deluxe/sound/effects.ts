import type { Effect, Instrument, Line } from "../../../audio/index.ts";
import { CYMBAL, TOM, WOODBLOCK } from "./drums.ts";
import {
  CELESTA,
  GLOCKENSPIEL,
  HARP,
  HOLLOW,
  HORN,
  hiss,
  MARIMBA,
  SAW,
  SINE,
  STEEL_PAN,
  struck,
  TRUMPET,
  VIBRAPHONE,
} from "./instruments.ts";

/** A single bar, which lasts so many seconds. */
export interface WrittenEffect extends Pick<Effect, "seconds" | "inKey" | "ducks"> {
  readonly lines: readonly Line[];
}

const line = (instrument: Instrument, level: number, bar: string, wet = 0.15): Line => [
  { role: "melody", instrument, level, wet },
  bar,
];

const FOOT: Instrument = [{ wave: SINE, level: 1, decay: 0.02, bend: [9, 0.012] }, hiss(1400, 1, 0.014)];
const SPRING: Instrument = [{ wave: HOLLOW, level: 1, attack: 0.008, decay: 0.08, cutoff: 1500, bend: [-15, 0.06] }];
const POP: Instrument = [{ wave: SINE, level: 1, decay: 0.03, bend: [-14, 0.015] }];
const SLIDE: Instrument = [
  { wave: [1, 0.2], level: 1, attack: 0.02, decay: 0.35, release: 0.05, bend: [22, 0.3], vibrato: [0.6, 11] },
];
const WINCH: Instrument = [{ wave: SAW, level: 1, attack: 0.06, decay: 0.13, cutoff: 800, bend: [-7, 0.12] }];
/** A rasping voice through the two resonances of a beak. */
const BEAK: Instrument = [1100, 2500].map((cutoff) => ({
  wave: SAW,
  level: 1,
  attack: 0.015,
  decay: 0.4,
  release: 0.03,
  cutoff,
  band: 2.5,
  bend: [-8, 0.04],
  vibrato: [1.3, 47],
}));
const WING: Instrument = [hiss(600, 1, 0.06, { attack: 0.05, bend: [10, 0.05] })];
const RUMBLE: Instrument = [hiss(320, 1, 0.2, { attack: 0.12, bend: [12, 0.2], vibrato: [3, 14] })];
const POWDER: Instrument = [hiss(1100, 1, 0.08, { bend: [18, 0.06] })];
const ICE: Instrument = [...struck([1, 0.5, 0.05], [2.32, 0.4, 0.03]), hiss(5000, 1.2, 0.015)];
const CAGE: Instrument = struck([1, 1, 0.25], [1.47, 0.8, 0.2], [2.63, 0.6, 0.12], [4.4, 0.4, 0.06]);

/** Those in key that sound over the music keep to the keynote, second and fifth, which suit major and minor alike. */
export const EFFECTS = [
  ["step", { seconds: 0.1, lines: [line(FOOT, 0.3, "g3", 0.03)] }],
  ["rung", { seconds: 0.1, lines: [line(WOODBLOCK, 0.6, "a4", 0.06)] }],
  ["jump", { seconds: 0.2, lines: [line(SPRING, 0.36, "e5")] }],
  ["land", { seconds: 0.1, lines: [line(FOOT, 0.46, "a2", 0.05), line(WING, 0.4, "c4")] }],
  ["egg", { seconds: 0.2, inKey: true, lines: [line(POP, 0.35, "c5"), line(CELESTA, 0.22, "g5 c6 -")] }],
  [
    "goldenEgg",
    {
      seconds: 0.6,
      inKey: true,
      lines: [line(GLOCKENSPIEL, 0.14, "c5 g5 c6 d6 g6 c7! - -", 0.5), line(HARP, 0.17, "c4+g4+c5")],
    },
  ],
  [
    "seed",
    { seconds: 0.18, inKey: true, lines: [line(POP, 0.45, "g5 d6 g6"), line([hiss(5000, 1, 0.03)], 0.2, "c4")] },
  ],
  ["lift", { seconds: 0.25, lines: [line(WINCH, 0.17, "d3"), line(WOODBLOCK, 0.35, "d4 a4? .")] }],
  ["squawk", { seconds: 0.5, lines: [line(BEAK, 0.33, "g4 . c5! - - -", 0.25)] }],
  [
    "cageOpens",
    {
      seconds: 1.5,
      ducks: true,
      lines: [
        line(CAGE, 0.17, "d4,eb4 . . . . ."),
        line(BEAK, 0.45, ". a4,. d5! - . .", 0.35),
        line(HORN, 0.16, "d2+d3+a3 - eb2+eb3+a3 - - ."),
        line(WING, 1.3, ". . . . c4 c4 c4 c4?"),
      ],
    },
  ],
  [
    "death",
    {
      seconds: 1.6,
      ducks: true,
      lines: [
        line(TOM, 0.55, "d3 . . . g2 . . ."),
        line(SLIDE, 0.3, "g4 ."),
        line(MARIMBA, 0.3, ". . . . eb4 d4 g3+g4 ."),
      ],
    },
  ],
  [
    "cleared",
    {
      seconds: 2,
      inKey: true,
      ducks: true,
      lines: [
        line(TRUMPET, 0.24, "e5 g5,e5 -,c5 d5,e5 a5 b5 c6! - - - . .", 0.3),
        line(HORN, 0.12, "c3+g3+e4 - - - f3+c4+f4 g3+d4+g4 c3+g4+e5 - - - . .", 0.3),
        line(GLOCKENSPIEL, 0.08, ". . c6,e6,g6,c7 .", 0.4),
        line(CYMBAL, 0.3, ". c4"),
      ],
    },
  ],
  ["medal", { seconds: 0.4, inKey: true, lines: [line(STEEL_PAN, 0.2, "g4 c5+g5 - -", 0.35), line(TOM, 0.35, "c3")] }],
  ["tally", { seconds: 0.05, inKey: true, lines: [line(POP, 0.3, "c6", 0.05)] }],
  ["lowTime", { seconds: 0.36, lines: [line(WOODBLOCK, 1, "e6 b5"), line(POP, 0.15, "e6 b5")] }],
  [
    "key",
    {
      seconds: 1.6,
      ducks: true,
      lines: [
        line(HARP, 0.18, "d4,a4,e5 f#4,c#5,g#5 a4,e5,b5 . . .", 0.5),
        line(VIBRAPHONE, 0.17, ". f#5+g#5+c#6", 0.6),
      ],
    },
  ],
  ["snowballStarts", { seconds: 0.4, lines: [line(RUMBLE, 1.6, "c4"), line(TOM, 0.2, "a2 . e2?")] }],
  ["snowballBursts", { seconds: 0.3, lines: [line(POWDER, 0.45, "c4", 0.3), line(ICE, 0.08, ". d7 g#6? e7?", 0.4)] }],
  ["peck", { seconds: 0.2, lines: [line(WOODBLOCK, 0.3, "d6 c#6")] }],
  ["hurry", { seconds: 0.8, ducks: true, lines: [line(CAGE, 0.1, "e6 e6 e6 e6 e6 e6 e6 e6 e6 e6! - -", 0.3)] }],
  ["lesson", { seconds: 0.4, inKey: true, lines: [line(VIBRAPHONE, 0.2, "g4 d5 g5 -", 0.3)] }],
  [
    "failed",
    {
      seconds: 2.4,
      inKey: true,
      ducks: true,
      lines: [
        line(TRUMPET, 0.22, "eb5 g5,eb5 -,c5 d5,b4 c5 - - .", 0.3),
        line(HORN, 0.12, "ab2+eb3+c4 - - g2+f3+d4 c3+g3+eb4 - - .", 0.3),
      ],
    },
  ],
  ["menuMove", { seconds: 0.1, inKey: true, lines: [line(MARIMBA, 0.2, "g5")] }],
  ["menuChoose", { seconds: 0.16, inKey: true, lines: [line(MARIMBA, 0.25, "g5 c6"), line(CELESTA, 0.1, ". c5")] }],
  ["menuRefuse", { seconds: 0.16, inKey: true, lines: [line(MARIMBA, 0.3, "g3 g3")] }],
] as const satisfies readonly (readonly [string, WrittenEffect])[];
