import type { ChipMaker } from "../../core/sound.ts";
import { type Pc, spend } from "./pc.ts";
import { div, toWord } from "./system.ts";

/** What a call costs the processor, so that a sweep with no `Delay` in it still takes time and is heard. */
const CALL_MS = 0.02;

/**
 * Channel 2 of the 8253 timer, driving the speaker with a square wave. Its one register is the divisor of the timer's
 * clock, or 0 for silence. A new divisor waits for the half-cycle to end, so a sweep never jumps in phase.
 */
export const createSpeaker: ChipMaker = () => {
  const CLOCKS_PER_MS = 1193.182;
  // One full-scale square wave is far louder than a chip that shares the range between voices.
  const LOUDNESS = 0.4;
  let divisor = 0;
  let high = false;
  let untilEdgeMs = Infinity;

  const startHalfCycle = (): void => {
    high = !high;
    // An odd divisor is high for one clock more than it is low.
    untilEdgeMs = (high ? (divisor + 1) >> 1 : divisor >> 1 || 1) / CLOCKS_PER_MS;
  };

  return {
    write(_register, value) {
      const wasSilent = !divisor;
      divisor = value;
      if (!divisor) {
        high = false;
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

/** A pitch of 18 or less is ignored, and a negative one wraps round to beyond hearing. */
export function sound(pc: Pc, hz: number): void {
  if (toWord(hz) > 18) pc.speaker.push({ ms: pc.spentMs, register: 0, value: div(1_193_181, toWord(hz)) });
  spend(pc, CALL_MS);
}

export function noSound(pc: Pc): void {
  pc.speaker.push({ ms: pc.spentMs, register: 0, value: 0 });
}
