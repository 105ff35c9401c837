import type { Instrument, Layer } from "../../../audio/index.ts";

/** Harmonics by a rule, scaled so that every wave is as loud as a sine. */
function spectrum(count: number, strength: (harmonic: number) => number): number[] {
  const wave = Array.from({ length: count }, (_, index) => strength(index + 1));
  return wave.map((level) => level / Math.hypot(...wave));
}

/** A string that is plucked this far along its length. */
const plucked = (place: number, fall: number): number[] =>
  spectrum(28, (harmonic) => Math.sin(harmonic * Math.PI * place) / harmonic ** fall);

export const SINE = [1];
export const SAW = spectrum(32, (harmonic) => 1 / harmonic);
export const HOLLOW = spectrum(20, (harmonic) => (harmonic % 2 ? 1 : 0.12) / harmonic);
const REEDY = plucked(0.22, 1);
const ROUND = [0.94, 0.3, 0.13, 0.04, 0.02];

/** Two of a layer, a little out of tune with each other and apart. */
const pair = (layer: Layer, detune: number, spread: number): Layer[] =>
  [-1, 1].map((side) => ({ ...layer, ratio: (layer.ratio ?? 1) * (1 + side * detune), pan: side * spread }));

/** The modes of something struck, each as its ratio, level and decay. */
export const struck = (...modes: [number, number, number][]): Layer[] =>
  modes.map(([ratio, level, decay]) => ({ wave: SINE, ratio, level, decay }));

/** A burst of noise round a frequency. */
export const hiss = (cutoff: number, level: number, decay: number, more?: Partial<Layer>): Layer => ({
  cutoff,
  level,
  decay,
  band: 1,
  ...more,
});

const BLOWN = { level: 1, attack: 0.025, decay: 0.3, sustain: 0.75, release: 0.05, vibrato: [0.12, 5.3] } as const;

export const WHISTLE: Instrument = [
  { ...BLOWN, wave: ROUND, bend: [-0.7, 0.025] },
  hiss(2600, 0.35, 0.05, { attack: 0.01, sustain: 0.15, release: 0.04 }),
];
export const FLUTE: Instrument = [
  { ...BLOWN, wave: ROUND, attack: 0.06, release: 0.09, cutoff: 2600, vibrato: [0.15, 4.8] },
  hiss(1800, 0.3, 0.1, { attack: 0.03, sustain: 0.25, release: 0.06 }),
];
export const CLARINET: Instrument = [{ ...BLOWN, wave: HOLLOW, attack: 0.04, cutoff: 900, bright: 5 }];
export const HARMONICA: Instrument = [{ ...BLOWN, wave: REEDY, cutoff: 1500, bright: 3, bend: [-1, 0.04] }];
export const SAXOPHONE: Instrument = [
  { ...BLOWN, wave: REEDY, attack: 0.05, cutoff: 700, bright: 6, bend: [-0.6, 0.05], vibrato: [0.18, 5] },
  hiss(2200, 0.12, 0.2, { attack: 0.04, sustain: 0.4, release: 0.05 }),
];
export const ACCORDION: Instrument = [
  ...pair({ ...BLOWN, wave: REEDY, level: 0.55, cutoff: 2600, vibrato: undefined }, 0.003, 0.35),
  { ...BLOWN, wave: HOLLOW, ratio: 0.5, level: 0.5, cutoff: 1800, vibrato: undefined },
];
export const TRUMPET: Instrument = [
  { ...BLOWN, wave: SAW, attack: 0.035, cutoff: 700, bright: 7, bend: [-0.6, 0.025] },
  { ...BLOWN, wave: SAW, ratio: 0.501, level: 0.4, pan: 0.4, attack: 0.045, cutoff: 500, bright: 8 },
];
export const HORN: Instrument = [
  { ...BLOWN, wave: SAW, attack: 0.07, release: 0.1, cutoff: 400, bright: 3.5, bend: [-0.4, 0.04], vibrato: [0.05, 5] },
];
export const THEREMIN: Instrument = [
  { ...BLOWN, wave: ROUND, attack: 0.1, release: 0.15, bend: [-2, 0.07], vibrato: [0.35, 6] },
];
export const SYNTH: Instrument = pair(
  { ...BLOWN, wave: SAW, level: 0.7, attack: 0.005, decay: 0.15, sustain: 0.6, cutoff: 1100, bright: 9 },
  0.004,
  0.4,
);

const HELD = { level: 0.7, attack: 0.3, decay: 1, sustain: 0.9, release: 0.14 };

export const STRINGS: Instrument = pair({ ...HELD, wave: SAW, cutoff: 900, bright: 3 }, 0.0035, 0.8);
export const PAD: Instrument = pair({ ...HELD, wave: HOLLOW, attack: 0.5, cutoff: 500, bright: 3 }, 0.003, 0.9);
export const ORGAN: Instrument = pair(
  { ...HELD, wave: [0.7, 0.5, 0.25, 0.35, 0, 0.15, 0, 0.15], attack: 0.02, release: 0.04 },
  0.002,
  0.5,
);

export const GUITAR: Instrument = [
  { wave: plucked(0.18, 1.5), level: 1, decay: 0.55, release: 0.12, cutoff: 600, bright: 10 },
];
export const BANJO: Instrument = [
  { wave: plucked(0.11, 1.1), level: 1, decay: 0.17, release: 0.15, cutoff: 1300, bright: 14, bend: [0.3, 0.015] },
];
export const HARP: Instrument = [
  { wave: plucked(0.3, 1.7), level: 1, decay: 0.45, release: 0.4, cutoff: 700, bright: 7 },
];
export const HARPSICHORD: Instrument = [
  { wave: plucked(0.12, 1.1), level: 0.8, decay: 0.45, release: 0.07, cutoff: 2400, bright: 8 },
  { wave: REEDY, ratio: 0.501, level: 0.55, pan: 0.3, decay: 0.6, release: 0.07, cutoff: 1200, bright: 10 },
];
export const PIZZICATO: Instrument = [{ wave: SAW, level: 1, attack: 0.005, decay: 0.11, cutoff: 500, bright: 6 }];
export const ELECTRIC_PIANO: Instrument = [
  { wave: [0.9, 0.35, 0.15, 0.12, 0.06, 0.03], level: 1, decay: 0.8, release: 0.14, cutoff: 700, bright: 6 },
  ...struck([7, 0.08, 0.05]),
];

export const UPRIGHT_BASS: Instrument = [
  { wave: plucked(0.2, 1.4), level: 1, attack: 0.006, decay: 0.5, release: 0.05, cutoff: 380, bright: 11 },
];
export const ELECTRIC_BASS: Instrument = [
  { wave: REEDY, level: 1, attack: 0.004, decay: 0.3, sustain: 0.45, release: 0.03, cutoff: 420, bright: 12 },
];
export const SYNTH_BASS: Instrument = [
  { wave: SAW, level: 0.8, decay: 0.11, sustain: 0.4, release: 0.02, cutoff: 280, bright: 28 },
  { wave: SINE, level: 0.4, decay: 1, release: 0.02 },
];

export const MARIMBA: Instrument = struck([1, 1, 0.2], [4, 0.35, 0.045], [9.9, 0.1, 0.012]);
export const VIBRAPHONE: Instrument = [
  ...pair({ wave: SINE, level: 0.6, decay: 0.8, release: 0.3 }, 0.002, 0.6),
  ...struck([4, 0.25, 0.14], [10, 0.04, 0.03]),
];
export const CELESTA: Instrument = struck([1, 1, 0.42], [2, 0.25, 0.2], [4.02, 0.18, 0.08], [6.8, 0.05, 0.025]);
export const GLOCKENSPIEL: Instrument = struck([1, 1, 0.35], [2.76, 0.25, 0.1], [5.4, 0.1, 0.035]);
export const STEEL_PAN: Instrument = struck([1, 0.8, 0.25], [2.005, 0.6, 0.18], [3.01, 0.3, 0.1], [4.2, 0.12, 0.04]);
export const BELL: Instrument = struck([0.5, 0.5, 1.4], [1, 0.8, 1.1], [1.19, 0.4, 0.7], [2, 0.5, 0.5], [3, 0.2, 0.25]);
