import type { ChipMaker, SoundWrite } from "../../core/sound.ts";

/** Takes 0 or 1, as OUT to port 254 does, and ends any tone. */
const SPEAKER = 0;
/** Takes a frequency in hertz, at which the speaker then flips by itself, as the ROM's loop made it. */
const TONE = 1;
const CYCLES_PER_MS = 3500;
const MIDDLE_C_HZ = 261.6256;

/** The one-bit speaker. */
export const createBeeper: ChipMaker = () => {
  // One square wave at full scale would be far louder than a machine that mixes several.
  const LOUDNESS = 0.35;
  const HIGHEST_HZ = 20_000;
  let high = false;
  let halfCycleMs = Infinity;
  let untilFlipMs = Infinity;
  return {
    write(register, value) {
      const sounds = register === TONE && value > 0 && value <= HIGHEST_HZ;
      halfCycleMs = sounds ? 500 / value : Infinity;
      // A tone that follows a tone carries on from where the wave has got to, so that a slide has no clicks.
      if (sounds) untilFlipMs = untilFlipMs === Infinity ? 0 : Math.min(untilFlipMs, halfCycleMs);
      else untilFlipMs = Infinity;
      if (register !== TONE) high = value !== 0;
    },
    run(ms) {
      const ran = Math.min(ms, untilFlipMs);
      untilFlipMs -= ran;
      if (untilFlipMs <= 0) {
        high = !high;
        untilFlipMs = halfCycleMs;
      }
      return ran;
    },
    level: () => (high ? LOUDNESS : 0),
  };
};

/** Starts a note, in semitones above middle C, that plays until the next write. */
export const tone = (ms: number, pitch: number): SoundWrite => ({
  ms,
  register: TONE,
  value: MIDDLE_C_HZ * 2 ** (pitch / 12),
});

/** Ends a note and leaves the speaker where it is. */
export const silence = (ms: number): SoundWrite => ({ ms, register: TONE, value: 0 });

/** BEEP seconds, pitch. */
export const beep = (ms: number, seconds: number, pitch: number): SoundWrite[] => [
  tone(ms, pitch),
  silence(ms + seconds * 1000),
];

/** Pushes the speaker out at `ms`, then flips it after each of these waits, counted in the processor's cycles. */
export function edges(ms: number, waits: readonly number[]): SoundWrite[] {
  let cycles = 0;
  return [0, ...waits].map((wait, index) => {
    cycles += wait;
    return { ms: ms + cycles / CYCLES_PER_MS, register: SPEAKER, value: 1 - (index & 1) };
  });
}
