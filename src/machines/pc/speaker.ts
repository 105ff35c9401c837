import type { ChipMaker } from "../../core/sound.ts";
import { type CgaPc, spend } from "./pc.ts";
import { div, toWord } from "./system.ts";

/** What a call costs the processor, so that a sweep with no `Delay` in it still takes time and is heard. */
const CALL_MS = 0.02;

export const TIMER_CLOCKS_PER_MS = 1193.182;
/** What Sound divides by the pitch. */
export const TIMER_HZ = 1_193_181;
/** The divisor of the timer's clock, or 0 for silence. */
export const SPEAKER_DIVISOR = 0;
/** Stops the wave and holds the cone out. */
export const SPEAKER_LEVEL = 1;

/**
 * Channel 2 of the 8253 timer, driving the speaker with a square wave. A new divisor waits for the half-cycle to end,
 * so a sweep never jumps in phase.
 */
export const createSpeaker: ChipMaker = () => {
  // One full-scale square wave is far louder than a chip that shares the range between voices.
  const LOUDNESS = 0.4;
  let divisor = 0;
  let high = false;
  let untilEdgeMs = Infinity;

  const startHalfCycle = (): void => {
    high = !high;
    // An odd divisor is high for one clock more than it is low.
    untilEdgeMs = (high ? (divisor + 1) >> 1 : divisor >> 1 || 1) / TIMER_CLOCKS_PER_MS;
  };

  return {
    write(register, value) {
      const wasSilent = !divisor;
      divisor = register === SPEAKER_DIVISOR ? value : 0;
      if (!divisor) {
        high = register === SPEAKER_LEVEL;
        untilEdgeMs = Infinity;
      } else if (wasSilent) startHalfCycle();
    },
    run(ms) {
      const ran = Math.min(ms, untilEdgeMs);
      untilEdgeMs -= ran;
      if (untilEdgeMs <= 0) startHalfCycle();
      return ran;
    },
    level: () => (high ? LOUDNESS : 0),
  };
};

function setDivisor({ speaker, spentMs, timer }: CgaPc, divisor: number): void {
  speaker.push({ ms: spentMs, register: SPEAKER_DIVISOR, value: divisor });
  if (!timer) return;
  timer.speakerBits = divisor ? 3 : 0;
  if (divisor) timer.channels[2].divisor = divisor;
}

/** A pitch of 18 or less is ignored, and a negative one wraps round to beyond hearing. */
export function sound(pc: CgaPc, hz: number): void {
  if (toWord(hz) > 18) setDivisor(pc, div(TIMER_HZ, toWord(hz)));
  spend(pc, CALL_MS);
}

export const noSound = (pc: CgaPc): void => setDivisor(pc, 0);
