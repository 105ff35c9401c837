// A closing page drops its unfinished IndexedDB writes. Local storage is written at once, so each record waits there.
import { storedUnder } from "../../browser/store.ts";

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

/** A later record may have taken its place, and be waiting for its own write. */
const remove = (key: string, text: string): unknown =>
  attempt(() => localStorage.getItem(key) === text && localStorage.removeItem(key));

type Write = (id: string, record: unknown) => Promise<void>;

/** Holds a record in the tray for as long as its write takes. One that fails is dropped, to leave room for scores. */
export async function throughTray(id: string, record: unknown, write: Write): Promise<void> {
  const [key, text] = [PREFIX + id, JSON.stringify(record)];
  attempt(() => localStorage.setItem(key, text));
  await write(id, record).finally(() => remove(key, text));
}

/** Writes what a closed page left. What cannot be written stays for another time. */
export async function emptyTray(write: Write): Promise<void> {
  const left = attempt(() => storedUnder(PREFIX)) ?? [];
  await Promise.allSettled(
    left.map(async ([id, text]) => {
      await write(id, JSON.parse(text));
      remove(PREFIX + id, text);
    }),
  );
}
