// Small things, such as scores and settings, in local storage.

import type { SaveFormat } from "../../core/index.ts";
import { decodeSave, encodeSave } from "../../core/save.ts";

export interface Store<Saved, Event> {
  read(): Saved;
  record(event: Event): void;
  /** Stores what `change` makes of what is stored now. It may be asked again, if another tab gets in first. */
  update(change: (saved: Saved) => Saved): void;
}

export const STORE_PREFIX = "bedroom-arcade:";

export const RETRY_MS = 3000;

export const STORAGE_REFUSED = "Nothing can be saved just now: this browser's storage is turned off or full.";

interface Unsaved {
  /** What was in storage, and what the changes make of it. */
  readonly stored?: string | null;
  readonly text: string;
  readonly changes: ((saved: never) => unknown)[];
}

/** By their stores' names, the changes that storage has yet to take. They last as long as the page. */
export const unsavedStores = new Map<string, Unsaved>();

/** The texts in local storage whose keys begin with `prefix`, by the rest of their keys. None, if it is turned off. */
export function storedUnder(prefix: string): [string, string][] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return keys.sort().map((key) => [key.slice(prefix.length), localStorage.getItem(key) ?? ""]);
  } catch {
    return [];
  }
}

/** Stores a text, or without one removes it. Gives false if local storage is full or turned off. */
export function writeText(key: string, text?: string): boolean {
  try {
    if (text === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** Gives `null` if there is none, and `undefined` if local storage is turned off. */
export function readText(key: string): string | null | undefined {
  try {
    return localStorage.getItem(key);
  } catch {
    return undefined;
  }
}

/**
 * Keeps one kind of thing. What cannot be read is reported and never written over. Changes that cannot be written are
 * kept in memory, and tried again until they can. `what` names it for the player, in the plural.
 */
export function openStore<Saved, Event>(
  name: string,
  what: string,
  format: SaveFormat<Saved, Event>,
  report: (problem: string) => void,
): Store<Saved, Event> {
  const key = STORE_PREFIX + name;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let reported: string | undefined;

  /** Reading first takes in whatever another tab has saved. */
  function update(change?: (saved: Saved) => Saved): Saved {
    const stored = readText(key);
    const opened = typeof stored === "string" ? decodeSave(format, stored) : { saved: format.fresh() };
    let saved = "saved" in opened ? opened.saved : format.fresh();
    let problem = stored === undefined ? STORAGE_REFUSED : undefined;
    if ("problem" in opened) {
      const cause = opened.problem === "newer" ? "from a newer version of the arcade" : "damaged";
      problem = `Your ${what} are ${cause}, and will not be saved over.`;
    }

    const unsaved = unsavedStores.get(name);
    const changes = unsaved?.changes ?? [];
    if (unsaved && unsaved.stored === stored) saved = JSON.parse(unsaved.text).data;
    else for (const earlier of changes) saved = earlier(saved as never) as Saved;
    if (change) {
      saved = change(saved);
      changes.push(change);
    }

    if (changes.length) {
      const text = encodeSave(format, saved);
      if (!problem && !writeText(key, text)) problem = STORAGE_REFUSED;
      clearTimeout(retry);
      if (problem) {
        unsavedStores.set(name, { stored, text, changes });
        retry = setTimeout(() => update(), RETRY_MS);
      } else unsavedStores.delete(name);
    }
    if (problem && problem !== reported) report(problem);
    reported = problem;
    return saved;
  }

  return {
    read: () => update(),
    update,
    record(event) {
      update((saved) => {
        format.record(saved, event);
        return saved;
      });
    },
  };
}
