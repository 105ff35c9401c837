import { useEffect, useState } from "preact/hooks";
import type { Demo } from "../core/index.ts";

/** A game as the arcade presents it. */
export interface Title {
  /** Its page is `#/id`. */
  readonly id: string;
  readonly name: string;
  readonly origin: string;
  /** Which television or monitor it is shown on. */
  readonly machine: "bbc" | "spectrum" | "pc";
  readonly story: readonly [string, string];
  /** A label for each button that a player should know of, and may choose a key for. */
  readonly controls: Readonly<Record<string, string>>;
  /** Those among them whose keys cannot be changed. */
  readonly fixedControls?: readonly string[];
  /** Each game is fetched by itself. The demo carries the game. */
  load(): Promise<Demo>;
}

/** The title's code: nothing while it is on its way, or a message if it could not be fetched. */
export function useLoaded(title: Title): { demo?: Demo; failure?: string } {
  const [loaded, setLoaded] = useState({});
  useEffect(() => {
    title.load().then(
      (demo) => setLoaded({ demo }),
      () => setLoaded({ failure: `${title.name} could not be loaded. Check the connection, and reload the page.` }),
    );
  }, [title]);
  return loaded;
}
