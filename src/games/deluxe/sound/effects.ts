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
const WIND: Instrument = [-0.3, 0.3].map((pan) =>
  hiss(900 + pan * 700, 1, 0.5, { attack: 0.5, band: 4, bend: [-10, 0.4], vibrato: [2, 2.5], pan }),
);
const ICE: Instrument = [...struck([1, 0.5, 0.05], [2.32, 0.4, 0.03]), hiss(5000, 1.2, 0.015)];
const CAGE: Instrument = struck([1, 1, 0.25], [1.47, 0.8, 0.2], [2.63, 0.6, 0.12], [4.4, 0.4, 0.06]);

/** Those in key keep to the keynote, second and fifth, which suit major and minor alike. */
export const EFFECTS = [
  ["step", { seconds: 0.1, lines: [line(FOOT, 0.17, "e3", 0.03)] }],
  ["ladder", { seconds: 0.1, lines: [line(WOODBLOCK, 0.32, "a4", 0.06)] }],
  ["jump", { seconds: 0.2, lines: [line(SPRING, 0.28, "e5")] }],
  ["land", { seconds: 0.1, lines: [line(FOOT, 0.38, "a2", 0.05), line(WING, 0.4, "c4")] }],
  ["egg", { seconds: 0.2, inKey: true, lines: [line(POP, 0.35, "c5"), line(CELESTA, 0.22, "g5 c6 -")] }],
  [
    "goldenEgg",
    {
      seconds: 0.6,
      inKey: true,
      lines: [line(GLOCKENSPIEL, 0.17, "c5 g5 c6 d6 g6 c7! - -", 0.5), line(HARP, 0.25, "c4+g4+c5")],
    },
  ],
  [
    "seed",
    { seconds: 0.18, inKey: true, lines: [line(POP, 0.36, "g5 d6 g6"), line([hiss(5000, 1, 0.03)], 0.2, "c4")] },
  ],
  ["lift", { seconds: 0.25, lines: [line(WINCH, 0.3, "d3"), line(WOODBLOCK, 0.35, "d4 a4? .")] }],
  ["squawk", { seconds: 0.5, lines: [line(BEAK, 0.6, "g4 . c5! - - -", 0.25)] }],
  [
    "escape",
    {
      seconds: 1.5,
      ducks: true,
      lines: [
        line(CAGE, 0.17, "d4,eb4 . . . . ."),
        line(BEAK, 0.55, ". a4,. d5! - . .", 0.35),
        line(HORN, 0.2, "d2+d3+a3 - eb2+eb3+a3 - - ."),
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
      ducks: true,
      lines: [
        line(TRUMPET, 0.24, "e5 g5,e5 -,c5 d5,e5 a5 b5 c6! - - - . .", 0.3),
        line(HORN, 0.12, "c3+g3+e4 - - - f3+c4+f4 g3+d4+g4 c3+g4+e5 - - - . .", 0.3),
        line(GLOCKENSPIEL, 0.08, ". . c6,e6,g6,c7 .", 0.4),
        line(CYMBAL, 0.3, ". c4"),
      ],
    },
  ],
  ["medal", { seconds: 0.4, lines: [line(STEEL_PAN, 0.2, "g5 c6+e6 - -", 0.35), line(TOM, 0.35, "c3")] }],
  ["tally", { seconds: 0.05, inKey: true, lines: [line(POP, 0.2, "c6", 0.05)] }],
  ["lowTime", { seconds: 0.36, lines: [line(WOODBLOCK, 0.7, "e6 b5"), line(POP, 0.15, "e6 b5")] }],
  [
    "secret",
    {
      seconds: 1.6,
      ducks: true,
      lines: [
        line(HARP, 0.18, "d4,a4,e5 f#4,c#5,g#5 a4,e5,b5 . . .", 0.5),
        line(VIBRAPHONE, 0.17, ". f#5+g#5+c#6", 0.6),
      ],
    },
  ],
  ["crack", { seconds: 0.3, lines: [line(ICE, 0.25, "a6 . f6? . . b6,g6")] }],
  [
    "shatter",
    {
      seconds: 0.35,
      lines: [line(ICE, 0.3, "c6+f#6! d7 g#6 e7? bb6? c#7?", 0.4), line([hiss(4500, 1, 0.09)], 0.4, "c4")],
    },
  ],
  ["gust", { seconds: 1.2, lines: [line(WIND, 2.6, "c4", 0.3)] }],
  ["move", { seconds: 0.1, inKey: true, lines: [line(MARIMBA, 0.2, "g5")] }],
  ["choose", { seconds: 0.16, inKey: true, lines: [line(MARIMBA, 0.25, "g5 c6"), line(CELESTA, 0.1, ". c5")] }],
  ["back", { seconds: 0.16, inKey: true, lines: [line(MARIMBA, 0.25, "c5 g4")] }],
] as const satisfies readonly (readonly [string, WrittenEffect])[];
