import { renderSound } from "../../audio/index.ts";
import type { ChipMaker, SoundWrite } from "../../core/index.ts";
import type { Listing } from "./listing/listing.ts";

/** A value from a moment on, or `undefined` for a gap. */
export type Trace = readonly (readonly [ms: number, value: number | undefined])[];

/** What a listing has told a sound chip. */
export interface Recording {
  readonly chip: ChipMaker;
  readonly writes: readonly SoundWrite[];
  readonly ms: number;
  /** The code that gives its `samples`. */
  readonly sample: string;
  readonly faults: Listing["faults"];
}

export const SAMPLE_RATE = 48_000;
export const LONGEST_MS = 30_000;
export const TOO_LONG = `This goes on for more than ${LONGEST_MS / 1000} seconds.`;

export const samplesOf = ({ chip, writes, ms }: Recording): Float32Array => renderSound(chip, writes, ms, SAMPLE_RATE);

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
