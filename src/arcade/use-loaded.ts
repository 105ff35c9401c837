import { useEffect, useState } from "preact/hooks";

/** Loads something once: nothing while it is on its way, and then the thing or why there is none. */
export function useLoaded<Thing>(load: () => Promise<Thing>): { loaded?: Thing; failure?: string } {
  const [result, setResult] = useState({});
  useEffect(() => {
    load().then(
      (loaded) => setResult({ loaded }),
      // A script that cannot be fetched is a TypeError, in words that differ from browser to browser.
      (error: Error) =>
        setResult({
          failure: error instanceof TypeError ? "The game could not be loaded. Reload the page." : error.message,
        }),
    );
  }, []);
  return result;
}
