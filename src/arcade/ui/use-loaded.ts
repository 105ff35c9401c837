import { useEffect, useState } from "preact/hooks";

/**
 * Loads something once: nothing while it is on its way, and then the thing or why there is none.
 * The signal is aborted when it is no longer wanted.
 */
export function useLoaded<Thing>(load: (signal: AbortSignal) => Promise<Thing>): { loaded?: Thing; failure?: string } {
  const [result, setResult] = useState({});
  useEffect(() => {
    const unwanted = new AbortController();
    load(unwanted.signal).then(
      (loaded) => setResult({ loaded }),
      // A script that cannot be fetched is a TypeError, in words that differ from browser to browser.
      (error: Error) =>
        setResult({
          failure: error instanceof TypeError ? "The game could not be loaded. Reload the page." : error.message,
        }),
    );
    return () => unwanted.abort();
  }, []);
  return result;
}
