import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { createPacer } from "../src/browser/pacer.ts";

afterEach(() => vi.unstubAllGlobals());

/** A game in a made-up browser, whose timers ring when `ringsAt` says. */
function pace({ hz = 60, tickMs = 20, ringsAt = (dueMs) => dueMs, glides = false, onTick = () => {} } = {}) {
  const waiting = new Map();
  const seen = { nowMs: 0, ticksAt: [], draws: 0, frames: 0 };
  let lastId = 0;
  function add(atMs, run) {
    waiting.set(++lastId, { atMs, run });
    return lastId;
  }
  vi.stubGlobal("performance", { now: () => seen.nowMs });
  vi.stubGlobal("setTimeout", (run, ms, ...given) => add(ringsAt(seen.nowMs + Math.max(0, ms)), () => run(...given)));
  vi.stubGlobal("requestAnimationFrame", (run) =>
    add(((Math.floor((seen.nowMs * hz) / 1000 + 1e-6) + 1) * 1000) / hz, () => {
      seen.frames++;
      run(seen.nowMs);
    }),
  );
  for (const name of ["clearTimeout", "cancelAnimationFrame"]) vi.stubGlobal(name, (id) => waiting.delete(id));

  function tick() {
    seen.ticksAt.push(seen.nowMs);
    onTick(pacer, seen.ticksAt.length);
    return tickMs;
  }
  const pacer = createPacer(
    tick,
    () => seen.draws++,
    () => glides,
  );
  pacer.start();

  function wait(ms) {
    const endMs = seen.nowMs + ms;
    for (;;) {
      const [id, next] = [...waiting].sort(([, a], [, b]) => a.atMs - b.atMs)[0] ?? [];
      if (!next || next.atMs > endMs) break;
      waiting.delete(id);
      seen.nowMs = Math.max(seen.nowMs, next.atMs);
      next.run();
    }
    seen.nowMs = endMs;
    return seen;
  }
  return { pacer, seen, waiting, wait };
}

/** How many ticks ahead of the clock the game is. */
const lead = ({ nowMs, ticksAt }, tickMs) => ticksAt.length - (nowMs - ticksAt[0]) / tickMs;

test.each([30, 60, 75, 120, 144])("at %i Hz it sleeps within a second, and keeps time to the millisecond", (hz) => {
  const { wait } = pace({ hz, tickMs: 19.968 });
  const { frames } = wait(1000);
  const seen = wait(9000);
  expect(seen.frames).toBe(frames);
  const lateness = seen.ticksAt.map((ms, tick) => ms - seen.ticksAt[0] - tick * 19.968).slice(50);
  expect([lateness.length > 445, Math.min(...lateness) > -0.001, Math.max(...lateness) < 1.001]).toEqual([
    true,
    true,
    true,
  ]);
});

test("speed is the same however late timers are, and however often that changes its mind", () => {
  const lates = fc.array(fc.constantFrom(0, 0, 0, 0, 1, 2, 5, 40), { minLength: 1, maxLength: 60 });
  fc.assert(
    fc.property(fc.constantFrom(30, 60, 144), fc.integer({ min: 5, max: 300 }), lates, (hz, tickMs, lates) => {
      let rung = 0;
      const seen = pace({ hz, tickMs, ringsAt: (dueMs) => dueMs + lates[rung++ % lates.length] }).wait(5000);
      expect(lead(seen, tickMs)).toBeLessThanOrEqual(1.001);
      expect(lead(seen, tickMs) * tickMs).toBeGreaterThan(-42);
    }),
  );
});

test.each([
  ["timers that are coarse", { ringsAt: (dueMs) => Math.ceil(dueMs / 15.625) * 15.625 }, 500],
  ["smooth motion", { glides: true }, 600],
  ["ticks that are shorter than a frame", { tickMs: 10 }, 600],
])("it keeps to frames for %s", (_, options, draws) => {
  const seen = pace(options).wait(10_001);
  expect(seen.frames).toBe(600);
  expect(Math.abs(seen.draws - draws)).toBeLessThanOrEqual(1);
});

test("a stall in its sleep is not caught up in a rush", () => {
  const { seen, wait } = pace();
  const before = wait(2000).ticksAt.length;
  seen.nowMs += 5000;
  expect(wait(0).ticksAt.length - before).toBeLessThanOrEqual(7);
});

test.each([3, 100])("stopped by its tick number %i, it waits for nothing; restarted, it runs once", (at) => {
  const stopped = pace({ onTick: (pacer, count) => count === at && pacer.stop() });
  expect([stopped.wait(5000).ticksAt.length, stopped.waiting.size]).toEqual([at, 0]);

  const restarted = pace({ onTick: (pacer, count) => count === at && [pacer.stop(), pacer.start()] });
  restarted.wait(5000);
  restarted.pacer.stop();
  expect([Math.abs(lead(restarted.seen, 20)) < 2, restarted.waiting.size]).toEqual([true, 0]);
});

test("it goes on after a tick that throws", () => {
  const { wait } = pace({ onTick: (_, count) => count === 50 && JSON.parse("") });
  expect(() => wait(2000)).toThrow(SyntaxError);
  expect(wait(1000).ticksAt.length).toBeGreaterThan(95);
});
