export interface Pacer {
  start(): void;
  /** Asks for no more frames, and forgets the time that passes until the next start. */
  stop(): void;
}

/** After a longer stall than this the game loses time, rather than run on unseen. */
export const LONGEST_CATCH_UP_MS = 120;

/**
 * Runs ticks in the machine's time whatever the display's rate. `tick` returns how long it lasts, and `draw` is called
 * for frames in which one ran.
 */
export function createPacer(tick: () => number, draw: (untilTickMs: number) => void): Pacer {
  let request = 0;
  let lastFrameMs: number | undefined;
  let untilTickMs = 0;

  function frame(nowMs: number): void {
    request = requestAnimationFrame(frame);
    untilTickMs -= Math.min(nowMs - (lastFrameMs ?? nowMs), LONGEST_CATCH_UP_MS);
    lastFrameMs = nowMs;
    if (untilTickMs > 0) return;
    while (request && untilTickMs <= 0) untilTickMs += tick();
    draw(untilTickMs);
  }

  return {
    start() {
      request ||= requestAnimationFrame(frame);
    },
    stop() {
      cancelAnimationFrame(request);
      request = 0;
      lastFrameMs = undefined;
    },
  };
}
