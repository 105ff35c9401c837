// Large things, such as replays and discs, in IndexedDB, each under an id of its own.
import { createStore, promisifyRequest } from "idb-keyval";
import { type Opened, openRecord, type Reader } from "../../core/save.ts";
import { RETRY_MS, readText, storedUnder, writeText } from "./store.ts";

export interface CollectionFormat<Value> extends Reader<Value> {
  /** True for a value that can wait in local storage until the database has it. */
  survivesJson?(value: Value): boolean;
}

/** `record` is what is stored, whether or not it can be read. */
type Item<Value> = { readonly id: string; readonly record: unknown } & Opened<Value>;

export interface Collection<Value> {
  readonly name: string;
  readonly format: CollectionFormat<Value>;
  /** Those whose ids begin with `prefix`, with any that storage has yet to take. */
  list(prefix?: string): Promise<Item<Value>[]>;
  get(id: string): Promise<Item<Value> | undefined>;
  /** How many the database has, without reading them. `undefined` if it will not answer, and so `list` leaves them out. */
  count(): Promise<number | undefined>;
  /**
   * Gives false if the value is only in memory, from where it is tried again. A value that `isRoutine` will soon be
   * replaced, so it need not outlast a page that closes in mid-write.
   */
  put(id: string, value: Value, isRoutine?: boolean): Promise<boolean>;
  remove(id: string): Promise<boolean>;
}

/** Without a record, a removal. */
interface Write {
  readonly record?: unknown;
}

/** A closing page may drop its unfinished database writes. Local storage is written at once, so they wait there. */
const PENDING_PREFIX = "bedroom-arcade-pending:";

/** What neither the database nor local storage would take, each as a name, a slash and an id. */
export const unsavedItems = new Set<string>();

export function openCollection<Value>(
  name: string,
  format: CollectionFormat<Value>,
  databaseName = `bedroom-arcade-${name}`,
): Collection<Value> {
  const database = createStore(databaseName, name);
  const pendingPrefix = `${PENDING_PREFIX}${name}/`;
  /** This page's latest write for each id, until the database has it. */
  const unfinished = new Map<string, Write>();

  async function commit(id: string, { record }: Write): Promise<boolean> {
    try {
      await database("readwrite", (store) => {
        if (record === undefined) store.delete(id);
        else store.put(record, id);
        // A page that is closing cannot wait to commit in the usual way.
        store.transaction.commit();
        return promisifyRequest(store.transaction);
      });
      return true;
    } catch {
      return false;
    }
  }

  async function write(id: string, wanted: Write, canWait: boolean, isRoutine = false): Promise<boolean> {
    const key = pendingPrefix + id;
    const hold = (): boolean => canWait && writeText(key, JSON.stringify(wanted));
    unfinished.set(id, wanted);
    if (!isRoutine) hold();
    const isCommitted = await commit(id, wanted);
    // A later write has taken its place, and will see to the rest.
    if (unfinished.get(id) !== wanted) return isCommitted || (canWait && Boolean(readText(key)));
    if (isCommitted) writeText(key);
    if (isCommitted || hold()) {
      unfinished.delete(id);
      unsavedItems.delete(`${name}/${id}`);
      return true;
    }
    unsavedItems.add(`${name}/${id}`);
    setTimeout(() => unfinished.get(id) === wanted && write(id, wanted, canWait), RETRY_MS);
    return false;
  }

  /** Finishes the writes that wait in local storage, and gives those that must go on waiting. */
  async function finishPending(): Promise<[string, Write][]> {
    const waiting: [string, Write][] = [];
    for (const [id] of storedUnder(pendingPrefix)) {
      const text = readText(pendingPrefix + id);
      const opened = text && !unfinished.has(id) && pendingIn(text);
      if (!opened) continue;
      if (!(await commit(id, opened))) waiting.push([id, opened]);
      else if (readText(pendingPrefix + id) === text) writeText(pendingPrefix + id);
    }
    return waiting;
  }

  async function committed(first: string, last: string): Promise<[string, unknown][]> {
    try {
      return await database("readonly", async (store) => {
        const range = IDBKeyRange.bound(first, last);
        const ids = promisifyRequest(store.getAllKeys(range));
        const records = await promisifyRequest(store.getAll(range));
        return (await ids).map((id, at): [string, unknown] => [id as string, records[at]]);
      });
    } catch {
      return [];
    }
  }

  async function count(): Promise<number | undefined> {
    try {
      return await database("readonly", (store) => promisifyRequest(store.count()));
    } catch {
      return undefined;
    }
  }

  async function between(first: string, last: string): Promise<Item<Value>[]> {
    const waiting = await finishPending();
    const records = new Map(await committed(first, last));
    for (const [id, { record }] of [...waiting, ...unfinished]) {
      if (record === undefined) records.delete(id);
      else if (id >= first && id <= last) records.set(id, record);
    }
    return [...records].map(([id, record]) => ({ id, record, ...openRecord(format, record) }));
  }

  return {
    name,
    format,
    list: (prefix = "") => between(prefix, `${prefix}\uffff`),
    get: async (id) => (await between(id, id))[0],
    count,
    put: (id, data, isRoutine) =>
      write(id, { record: { version: format.version, data } }, format.survivesJson?.(data) ?? false, isRoutine),
    remove: (id) => write(id, {}, true),
  };
}

function pendingIn(text: string): Write | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
