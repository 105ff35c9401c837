import type { Page } from "@playwright/test";

/** In milliseconds, from some moment in the past. */
interface ThreadTimes {
  /** All the main thread's processor time. Under a throttle, that includes the throttle's own spinning. */
  readonly whole: number;
  /** The parts of it that were in tasks and in scripts. A desynchronised canvas is copied outside any task. */
  readonly busy: number;
  readonly script: number;
  readonly clock: number;
}

/** Gives a function that reads a page's times, as Chromium's DevTools protocol reports them. */
export async function watchMainThread(page: Page): Promise<() => Promise<ThreadTimes>> {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Performance.enable", { timeDomain: "threadTicks" });
  return async () => {
    const { metrics } = await devTools.send("Performance.getMetrics");
    const ms = (wanted: string): number => (metrics.find(({ name }) => name === wanted)?.value ?? Number.NaN) * 1000;
    return { whole: ms("ThreadTime"), busy: ms("TaskDuration"), script: ms("ScriptDuration"), clock: ms("Timestamp") };
  };
}
