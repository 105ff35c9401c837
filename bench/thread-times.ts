import type { Page } from "@playwright/test";

/** In milliseconds, from some moment in the past. */
interface ThreadTimes {
  /** The main thread's processor time, and the part of it that ran scripts. */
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
    return { busy: ms("TaskDuration"), script: ms("ScriptDuration"), clock: ms("Timestamp") };
  };
}
