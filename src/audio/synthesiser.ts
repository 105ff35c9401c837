import type { SoundChip, SoundWrite } from "../core/sound.ts";
import { createEdges } from "./edges.ts";

export interface Synthesiser {
  /** Queues writes, in order, whose times count from `startMs` on the machine's clock. */
  schedule(startMs: number, writes: readonly SoundWrite[]): void;
  /** For live play: the game has reached `ms`. Shifts the playhead if it has overtaken that or lags it audibly. */
  follow(ms: number): void;
  /** Fills the channels with what comes next. */
  render(left: Float32Array, right: Float32Array): void;
}

interface MonoSynthesiser extends Synthesiser {
  render(samples: Float32Array): void;
}

/**
 * Plays timed writes on a chip. The same function feeds the audio worklet, its fallback and the tests.
 */
export function createSynthesiser(chip: SoundChip, sampleRate: number): MonoSynthesiser {
  // Room for ticks that arrive a display frame late, and still too short to hear as lag.
  const LONGEST_LAG_MS = 35;
  // Leaves room for the overshoot of band-limited edges.
  const GAIN = 0.8;
  const edges = createEdges(sampleRate);
  const sampleMs = 1000 / sampleRate;
  const queue: SoundWrite[] = [];
  let playheadMs = 0;
  let level = 0;

  return {
    schedule(startMs, writes) {
      for (const { ms, register, value } of writes) queue.push({ ms: startMs + ms, register, value });
    },
    follow(ms) {
      playheadMs = Math.min(ms, Math.max(playheadMs, ms - LONGEST_LAG_MS));
    },
    render(samples) {
      let next = 0;
      for (let index = 0; index < samples.length; index++) {
        let done = 0;
        while (done < sampleMs) {
          const due = next < queue.length ? queue[next].ms - playheadMs : Infinity;
          if (due <= done) {
            chip.write(queue[next].register, queue[next].value);
            next++;
          } else {
            const until = Math.min(due, sampleMs);
            const ran = chip.run(until - done);
            done = ran < until - done ? done + ran : until;
          }
          const now = chip.level();
          if (now !== level) edges.step(done / sampleMs, (now - level) * GAIN);
          level = now;
        }
        samples[index] = edges.sample();
        playheadMs += sampleMs;
      }
      if (next) queue.splice(0, next);
    },
  };
}
