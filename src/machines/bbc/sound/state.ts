import { powerOnRegisters } from "./registers.ts";

export interface Note {
  /** 1 to 16 names an envelope; 0 (silent) to -15 (loudest) is a plain note. */
  readonly amplitude: number;
  /** In quarters of a semitone. */
  readonly pitch: number;
  /** In twentieths of a second; 255 is for ever. */
  readonly duration: number;
  /** How many other channels must start with it. */
  readonly sync: number;
  /** It only lets the last note's release be heard. */
  readonly hold: boolean;
}

export const ATTACK = 0;
export const RELEASE = 3;
export const FINISHED = 4;

export interface Channel {
  readonly number: number;
  queue: Note[];
  awake: boolean;
  /** A flush is waiting to take effect. */
  cut: boolean;
  /** The first queued note is waiting for its sync partners. */
  inChord: boolean;
  /** Twentieths of a second left of the note. */
  length: number;
  /** Ticks left of this twentieth. */
  beat: number;
  /** 1 to 16, or 0 for none. */
  envelope: number;
  /** Loudness, normally 0 to 127. */
  level: number;
  /** Attack, decay, sustain, release or finished, from 0. */
  phase: number;
  stepTimer: number;
  basePitch: number;
  pitchOffset: number;
  /** Of the pitch envelope: 1 to 3, or 0 before the first. */
  section: number;
  stepsLeft: number;
  lastPitch: number;
}

/** The operating system's sound queues and what it has told the chip. */
export interface Sound {
  readonly channels: readonly Channel[];
  /** Each one's 13 bytes, from the step length on. */
  readonly envelopes: number[][];
  /** Channels that must still join a chord, or `null` when none is being gathered. */
  partnersNeeded: number | null;
  /** The variables of OSBYTE 210 to 214: sound off, and the bell's channel, amplitude, pitch and duration. */
  readonly settings: number[];
  readonly registers: number[];
  /** The register that a byte sent straight to the chip continues. */
  latched: number;
  /** Writes that `takeSoundWrites` has yet to collect. */
  writes: [register: number, value: number][];
}

export const TICKS_PER_BEAT = 5;

export const createSound = (): Sound => ({
  channels: [0, 1, 2, 3].map((number) => ({
    number,
    queue: [],
    awake: false,
    cut: false,
    inChord: false,
    length: 0,
    beat: TICKS_PER_BEAT,
    envelope: 0,
    level: 0,
    phase: FINISHED,
    stepTimer: 0,
    basePitch: 0,
    pitchOffset: 0,
    section: 0,
    stepsLeft: 0,
    lastPitch: 0,
  })),
  envelopes: Array.from({ length: 16 }, () => Array<number>(13).fill(0)),
  partnersNeeded: null,
  settings: [0, 3, 144, 100, 6],
  registers: powerOnRegisters(),
  latched: 0,
  writes: [],
});
