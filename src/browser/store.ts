import { decodeSave, encodeSave, type SaveFormat } from "../core/index.ts";

export interface Store<Saved, Event> {
  read(): Saved;
  record(event: Event): void;
}

export const STORE_PREFIX = "bedroom-arcade:";

/** The texts in local storage whose keys begin with `prefix`, by the rest of their keys. */
export const storedUnder = (prefix: string): [string, string][] =>
  Object.entries<string>(localStorage)
    .filter(([key]) => key.startsWith(prefix))
    .map(([key, text]): [string, string] => [key.slice(prefix.length), text])
    .sort();

const PROBLEMS = {
  damaged: (what: string) => `Your ${what} are damaged, and will not be saved over.`,
  newer: (what: string) => `Your ${what} are from a newer version of the arcade, and will not be saved over.`,
  refused: () => "Nothing can be saved: this browser's storage is turned off or full.",
};

/**
 * Keeps one kind of thing in local storage. What cannot be read is reported and never written over; until the page is
 * left, changes are then kept in memory. `what` names it for the player, in the plural.
 */
export function openStore<Saved, Event>(
  name: string,
  what: string,
  format: SaveFormat<Saved, Event>,
  report: (problem: string) => void,
): Store<Saved, Event> {
  const key = STORE_PREFIX + name;
  let saved = format.fresh();
  let usable = true;

  /** Runs something that uses storage, unless that has already failed. */
  function attempt(action: () => keyof typeof PROBLEMS | undefined): void {
    if (!usable) return;
    let problem: keyof typeof PROBLEMS | undefined;
    try {
      problem = action();
    } catch {
      problem = "refused";
    }
    usable = !problem;
    if (problem) report(PROBLEMS[problem](what));
  }

  function read(): Saved {
    attempt(() => {
      const text = localStorage.getItem(key);
      const opened = text === null ? { saved: format.fresh() } : decodeSave(format, text);
      if ("problem" in opened) return opened.problem;
      saved = opened.saved;
      return undefined;
    });
    return saved;
  }

  return {
    read,
    record(event) {
      // Reading first takes in whatever another tab has saved.
      format.record(read(), event);
      attempt(() => void localStorage.setItem(key, encodeSave(format, saved)));
    },
  };
}
