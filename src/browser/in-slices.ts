/** The longest that the page is kept from the player. */
const BUSY_MS = 40;

/**
 * Does long work to its end, and lets the page have a turn now and then. Before each turn `onProgress` is given what
 * the work last yielded. Once `signal` is aborted, the work is given up.
 */
export async function inSlices<Progress, Result>(
  work: Iterator<Progress, Result>,
  onProgress?: (progress: Progress) => void,
  signal?: AbortSignal,
): Promise<Result> {
  let busySince = performance.now();
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
    if (performance.now() - busySince < BUSY_MS) continue;
    onProgress?.(value);
    await new Promise((resolve) => setTimeout(resolve));
    signal?.throwIfAborted();
    busySince = performance.now();
  }
}
