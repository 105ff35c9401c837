import { renderSound } from "../../../audio/index.ts";
import type { SoundWrite } from "../../../core/index.ts";
import { createSn76489 } from "../../../machines/bbc/index.ts";
import { createSpeaker } from "../../../machines/pc/index.ts";
import type { Fault } from "./listing/fault.ts";

/** A value from a moment on, or `undefined` for a gap. */
export type Trace = readonly (readonly [ms: number, value: number | undefined])[];

/** What a listing has told a sound chip. */
export interface Recording {
  readonly machine: keyof typeof CHIPS;
  readonly writes: readonly SoundWrite[];
  readonly ms: number;
  /** The code that gives its `samples`. */
  readonly sample: string;
  readonly faults: readonly Fault[];
}

const CHIPS = { bbc: createSn76489, pc: createSpeaker };

export const SAMPLE_RATE = 48_000;
export const LONGEST_MS = 30_000;
export const TOO_LONG = `This goes on for more than ${LONGEST_MS / 1000} seconds.`;

export const samplesOf = ({ machine, writes, ms }: Recording): Float32Array =>
  renderSound(CHIPS[machine], writes, ms, SAMPLE_RATE);

/** A WAV file of one channel at 16 bits. */
export function wavOf(samples: Float32Array): Uint8Array<ArrayBuffer> {
  const tag = (letters: string): number => new Uint32Array(new TextEncoder().encode(letters).buffer)[0];
  const [bytes, pcmMono, twoBytesOf16Bits] = [2 * samples.length, 0x1_0001, 0x10_0002];
  const format = [tag("fmt "), 16, pcmMono, SAMPLE_RATE, 2 * SAMPLE_RATE, twoBytesOf16Bits];
  const header = Uint32Array.of(tag("RIFF"), 36 + bytes, tag("WAVE"), ...format, tag("data"), bytes);
  const file = new Uint8Array(header.byteLength + bytes);
  file.set(new Uint8Array(header.buffer));
  new Int16Array(file.buffer, header.byteLength).set(samples.map((level) => 32_767 * Math.max(-1, Math.min(level, 1))));
  return file;
}
