import type { Layer, ScoreNote } from "./score.ts";

/** A group of notes with one volume, which may change between blocks. */
interface Bus {
  gain: number;
}

export interface Voices {
  start(note: ScoreNote, bus: Bus): void;
  /** Quickly fades all that is sounding on a bus. */
  damp(bus: Bus): void;
  /** Adds one short block. Envelopes, pitch and filters move once a block. */
  mix(left: Float32Array, right: Float32Array, wet: Float32Array): void;
}

interface Voice {
  readonly note: ScoreNote;
  readonly layer: Layer;
  readonly bus: Bus;
  readonly table: Float32Array;
  readonly hertz: number;
  readonly toLeft: number;
  readonly toRight: number;
  age: number;
  /** The age at which it is let go. */
  held: number;
  release: number;
  phase: number;
  gain: number;
  band: number;
  low: number;
}

/**
 * Plays notes from wavetables that hold only the harmonics which fit below half the sample rate, so nothing folds back.
 */
export function createVoices(sampleRate: number): Voices {
  const CYCLE = 2048;
  const NOISE_LENGTH = 65_536;
  const MOST_VOICES = 96;
  const INAUDIBLE = 6e-4;
  const DAMP_SECONDS = 0.06;
  const VIBRATO_ONSET_CYCLES = 2;
  const topHertz = Math.min(16_000, sampleRate * 0.45);

  // Each table ends with its first sample again, for interpolation.
  const sine = Float32Array.from({ length: CYCLE + 1 }, (_, at) => Math.sin((2 * Math.PI * at) / CYCLE));
  let seed = 1;
  const noise = Float32Array.from({ length: NOISE_LENGTH + 1 }, () => {
    seed = (seed * 48_271) % 0x7fff_ffff;
    // A higher rate spreads the same power over more frequencies.
    return (seed / 0x4000_0000 - 1) * Math.sqrt(sampleRate / 48_000);
  });
  const tables = new Map<readonly number[], Float32Array[]>();
  const voices: Voice[] = [];

  function tableFor(wave: readonly number[], hertz: number): Float32Array {
    const harmonics = Math.min(wave.length, Math.floor(topHertz / hertz));
    const made = tables.get(wave) ?? [];
    tables.set(wave, made);
    if (!made[harmonics]) {
      const table = new Float32Array(CYCLE + 1);
      for (let harmonic = 1; harmonic <= harmonics; harmonic++) {
        for (let at = 0; at < CYCLE; at++) table[at] += wave[harmonic - 1] * sine[(at * harmonic) % CYCLE];
      }
      made[harmonics] = table;
    }
    return made[harmonics];
  }

  /** Returns false once the voice has faded away. */
  function play(voice: Voice, left: Float32Array, right: Float32Array, wet: Float32Array): boolean {
    const { note, layer, table, toLeft, toRight } = voice;
    const { attack = 0.002, sustain = 0, bend, vibrato, cutoff } = layer;
    const count = left.length;
    voice.age += count / sampleRate;
    const { age } = voice;

    let envelope = sustain + (1 - sustain) * Math.exp(-age / layer.decay);
    if (age > voice.held) envelope *= Math.exp((voice.held - age) / voice.release);
    const level = note.force * note.level * layer.level;
    const alive = envelope * level > INAUDIBLE;
    envelope *= Math.min(1, age / attack);
    let { phase, gain, band, low } = voice;
    voice.gain = alive ? envelope * level * voice.bus.gain : 0;
    const slope = (voice.gain - gain) / count;

    let semitones = bend ? bend[0] * Math.exp(-age / bend[1]) : 0;
    if (vibrato) {
      const cycles = age * vibrato[1];
      semitones += vibrato[0] * Math.min(1, cycles / VIBRATO_ONSET_CYCLES) * Math.sin(2 * Math.PI * cycles);
    }
    const shift = semitones ? Math.exp((semitones * Math.LN2) / 12) : 1;
    const size = table.length - 1;
    const step = layer.wave ? ((voice.hertz * shift * size) / sampleRate) % size : 1;

    // A state-variable filter, in the trapezoidal form that stays stable while it is swept.
    const opening = (layer.bright ?? 0) * voice.hertz * envelope * envelope * note.force;
    const turn = cutoff ? Math.tan((Math.PI * Math.min(topHertz, (cutoff + opening) * shift)) / sampleRate) : 0;
    const damping = 1 / (layer.band ?? 0.8);
    const scale = 1 / (1 + turn * (turn + damping));
    const passesBand = layer.band !== undefined;
    const toWet = note.wet;

    for (let at = 0; at < count; at++) {
      const index = phase | 0;
      let sample = table[index] + (table[index + 1] - table[index]) * (phase - index);
      phase += step;
      if (phase >= size) phase -= size;
      if (turn > 0) {
        const banded = scale * (band + turn * (sample - low));
        const lowered = low + turn * banded;
        band = 2 * banded - band;
        low = 2 * lowered - low;
        sample = passesBand ? banded * damping : lowered;
      }
      gain += slope;
      sample *= gain;
      left[at] += sample * toLeft;
      right[at] += sample * toRight;
      wet[at] += sample * toWet;
    }
    voice.phase = phase;
    voice.band = band;
    voice.low = low;
    return alive;
  }

  return {
    start(note, bus) {
      if (voices.length >= MOST_VOICES) return;
      for (const layer of note.instrument) {
        const hertz = 440 * 2 ** ((note.pitch - 69) / 12) * (layer.ratio ?? 1);
        const highest = hertz * 2 ** ((Math.max(0, layer.bend?.[0] ?? 0) + (layer.vibrato?.[0] ?? 0)) / 12);
        const angle = ((Math.max(-1, Math.min(1, note.pan + (layer.pan ?? 0))) + 1) * Math.PI) / 4;
        voices.push({
          note,
          layer,
          bus,
          hertz,
          table: layer.wave ? tableFor(layer.wave, highest) : noise,
          toLeft: Math.cos(angle),
          toRight: Math.sin(angle),
          age: 0,
          held: note.length,
          release: layer.release ?? Infinity,
          // Hits of a drum take different stretches of noise, and so do its left and right.
          phase: layer.wave ? 0 : Math.floor((note.force + angle) * 99_991) % NOISE_LENGTH,
          gain: 0,
          band: 0,
          low: 0,
        });
      }
    },
    damp(bus) {
      for (const voice of voices) {
        if (voice.bus !== bus) continue;
        // A note that is already fading carries on from the level that it has reached.
        const faded = Math.max(0, voice.age - voice.held) / voice.release;
        voice.release = Math.min(voice.release, DAMP_SECONDS);
        voice.held = voice.age - faded * voice.release;
      }
    },
    mix(left, right, wet) {
      let kept = 0;
      for (const voice of voices) if (play(voice, left, right, wet)) voices[kept++] = voice;
      voices.length = kept;
    },
  };
}
