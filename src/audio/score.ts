/** One oscillator, filter and envelope. Times are in seconds. */
export interface Layer {
  /** The strength of each harmonic, lowest first. A layer with none is noise. */
  readonly wave?: readonly number[];
  /** Its frequency as a multiple of the note's. */
  readonly ratio?: number;
  readonly level: number;
  /** Added to the note's. */
  readonly pan?: number;
  readonly attack?: number;
  /** How long it takes to fall two thirds of the way to `sustain`, which is from 0 to 1. */
  readonly decay: number;
  readonly sustain?: number;
  /** Likewise to silence, once the note ends. Without it the layer rings on. */
  readonly release?: number;
  /** The filter's frequency in hertz. Without it there is no filter. */
  readonly cutoff?: number;
  /** How many harmonics further the filter opens at full strength, so that a note dulls as it fades. */
  readonly bright?: number;
  /** If given, the filter passes only a band, and this is its Q. */
  readonly band?: number;
  /** Starts this many semitones out, and slides home over this time. */
  readonly bend?: readonly [semitones: number, seconds: number];
  readonly vibrato?: readonly [semitones: number, hertz: number];
}

export type Instrument = readonly Layer[];

export interface ScoreNote {
  /** In seconds, as is `length`. */
  readonly start: number;
  readonly length: number;
  /** In semitones; 60 is middle C. */
  readonly pitch: number;
  readonly instrument: Instrument;
  /** How hard it is played, about 1. This sets its tone as well as its loudness. */
  readonly force: number;
  readonly level: number;
  /** From -1 (left) to 1 (right). */
  readonly pan: number;
  /** How much of it goes to the room, from 0 to 1. */
  readonly wet: number;
}

export interface Piece {
  /** In order of time. */
  readonly notes: readonly ScoreNote[];
  readonly seconds: number;
}

export interface Track extends Piece {
  /** The keynote, in semitones from C. */
  readonly tonic: number;
  /** How many seconds its room takes to fall silent. */
  readonly room: number;
}

export interface Effect extends Piece {
  /** Written in C, and played in the key of the track. */
  readonly inKey?: boolean;
  /** The music stands back while it plays. */
  readonly ducks?: boolean;
}

/** All that a stereo chip can play. It is plain data, so it can be copied to the audio thread. */
export interface Score {
  readonly tracks: readonly Track[];
  readonly effects: readonly Effect[];
}

export type StereoChip = () => Score;

/** Writing any register's value again changes nothing, so long as `effect` is left at 0. */
export const STEREO_REGISTERS = {
  /** The track to loop, counted from 1, or 0 for none. */
  track: 0,
  /** Where the next effect is, from -100 (left) to 100 (right). */
  pan: 1,
  /** How many semitones the next effect is raised. */
  pitch: 2,
  /** Fires an effect, counted from 1. */
  effect: 3,
  /** From 0 to 100, as is `effectsVolume`. */
  musicVolume: 4,
  effectsVolume: 5,
} as const;
