export interface Pacer {
  start(): void;
  /** Asks for no more frames, and forgets the time that passes until the next start. */
  stop(): void;
}

/** After a longer stall than this the game loses time, rather than run on unseen. */
const LONGEST_CATCH_UP_MS = 120;
/** A frame at 60 Hz. Shorter ticks would be drawn more often than they could be shown. */
const FRAME_MS = 17;
/** Any later, and two ticks of a 50 Hz machine could fall in one frame. */
const LATEST_MS = 3;
/** A long tick is slept in parts, so that none is taken for a stall. */
const LONGEST_SLEEP_MS = LONGEST_CATCH_UP_MS / 2;
/** Trust in timers goes up by one for each that is on time, and down by more for each that is not. */
const ENOUGH_TRUST = 12;
const FULL_TRUST = 24;
const LATENESS_COSTS = 3;

/**
 * Runs ticks in the machine's time whatever the display's rate. `tick` returns how long it lasts, and `draw` is called
 * once the ticks that were due have run.
 *
 * It sleeps from one tick to the next. Asking for a frame has the browser go over the whole page, which
 * costs more than a game does, and at every refresh however fast the display is.
 *
 * Timers are coarse on some machines and slowed on others, so it starts on frames, tries timers beside them, and
 * sleeps only while they are punctual. While `glides` it stays on frames, and draws them all.
 */
export function createPacer(
  tick: () => number,
  draw: (untilTickMs: number) => void,
  glides = (): boolean => false,
): Pacer {
  let isRunning = false;
  let request = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let lastMs: number | undefined;
  let untilTickMs = 0;
  let tickMs = 0;
  let trust = 0;

  /** Sets the one timer for a time on the frames' clock, and sees whether it keeps to it. */
  function setAlarm(fromMs: number, sleepMs: number, then?: (nowMs: number) => void): void {
    const dueMs = fromMs + sleepMs;
    clearTimeout(timer);
    const leftMs = Math.min(dueMs - performance.now(), sleepMs);
    // Never for no time, which might not move the clock on.
    timer = setTimeout(ring, Math.max(1, Math.ceil(leftMs)), dueMs, then);
  }

  function ring(dueMs: number, then?: (nowMs: number) => void): void {
    const nowMs = performance.now();
    const isPunctual = Math.abs(nowMs - dueMs) < LATEST_MS;
    trust = isPunctual ? Math.min(trust + 1, FULL_TRUST) : Math.max(trust - LATENESS_COSTS, 0);
    timer = undefined;
    then?.(nowMs);
  }

  function waitFrom(nowMs: number): void {
    const maySleep = tickMs >= FRAME_MS && !glides();
    if (maySleep && trust >= ENOUGH_TRUST) setAlarm(nowMs, Math.min(untilTickMs, LONGEST_SLEEP_MS), wake);
    else {
      request = requestAnimationFrame(wake);
      // Between two frames, where neither holds it up.
      if (maySleep && !timer) setAlarm(nowMs, FRAME_MS / 2);
    }
  }

  function wake(nowMs: number): void {
    untilTickMs -= Math.min(nowMs - (lastMs ?? nowMs), LONGEST_CATCH_UP_MS);
    lastMs = nowMs;
    const isDue = untilTickMs <= 0;
    // A tick may throw, or stop the pacer, and even start it again.
    try {
      while (lastMs !== undefined && untilTickMs <= 0) {
        tickMs = tick();
        untilTickMs += tickMs;
      }
    } finally {
      if (lastMs !== undefined) waitFrom(nowMs);
    }
    if (isDue || glides()) draw(untilTickMs);
  }

  return {
    start() {
      if (!isRunning) request = requestAnimationFrame(wake);
      isRunning = true;
    },
    stop() {
      cancelAnimationFrame(request);
      clearTimeout(timer);
      isRunning = false;
      timer = undefined;
      lastMs = undefined;
    },
  };
}
