// A closing page drops its unfinished IndexedDB writes. Local storage is written at once, so each record waits there.

/** Outside the stores' prefix, so that what waits is no store itself. */
const PREFIX = "bedroom-arcade-tray:";

/** Local storage may be full or turned off, and the write can still succeed without it. */
function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** Holds a record in the tray for as long as `write` takes. */
export async function throughTray(id: string, record: unknown, write: () => Promise<void>): Promise<void> {
  const [key, text] = [PREFIX + id, JSON.stringify(record)];
  attempt(() => localStorage.setItem(key, text));
  try {
    await write();
  } finally {
    // A later record may have taken its place, and be waiting for its own write.
    attempt(() => localStorage.getItem(key) === text && localStorage.removeItem(key));
  }
}

/** The records whose writes have not finished, by id. */
export const leftInTray = (): [string, unknown][] =>
  (attempt(() => Object.entries<string>(localStorage)) ?? []).flatMap(([key, text]) => {
    const record = key.startsWith(PREFIX) && attempt(() => JSON.parse(text));
    return record ? [[key.slice(PREFIX.length), record]] : [];
  });
