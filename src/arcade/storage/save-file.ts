// Everything that the player has saved, as one file: a zip, or from the first release, JSON.
import { parse, stringify } from "devalue";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import * as v from "valibot";
import { readText } from "../../browser/storage/store.ts";
import { readFileHeader } from "../../core/file-header.ts";
import { checkFileKind } from "../../games/kit/file-kind.ts";
import { keptDiscs } from "./disc-store.ts";
import { localStores, storesInMemory, textsSetAside } from "./local-stores.ts";
import { moveOldStores, runsIn, withPreferences } from "./old-stores.ts";
import { COLLECTIONS, SUSPENDED } from "./registry.ts";
import { REPLAYS } from "./replay-store.ts";

const FORMAT = "Bedroom Arcade save file";
const VERSION = 2;
const INDEX = "saves.json";

/** Packed or unpacked. */
export const LARGEST_SAVE_FILE = 2 ** 30;
export const TOO_LARGE = "This save file is over the limit of 1 GiB.";
const DAMAGED = "This save file is damaged or cut short.";

export interface FileItem {
  readonly collection: string;
  readonly id: string;
  readonly record: unknown;
}

/** A save file's contents, which have yet to be checked. */
export interface SaveFile {
  /** Each store's text, by its name. */
  readonly stores: ReadonlyMap<string, string>;
  readonly items: readonly FileItem[];
}

const HEADER = v.object({
  stores: v.record(v.string(), v.unknown()),
  replays: v.optional(v.record(v.string(), v.unknown()), {}),
});

/** The labels of the things that the browser will not read just now, which an export would lack. */
export async function outOfReach(): Promise<string[]> {
  const counts = await Promise.all(COLLECTIONS.map(({ collection }) => collection.count()));
  return COLLECTIONS.filter((_, at) => counts[at] === undefined).map(({ label }) => label);
}

/** It includes whatever storage has refused, from memory. */
export async function exportSaves(): Promise<Uint8Array<ArrayBuffer>> {
  await moveOldStores();
  const discs = await keptDiscs();
  const stores = [...(await localStores(discs)), ...(await storesInMemory(discs))];
  const index = {
    format: FORMAT,
    version: VERSION,
    stores: Object.fromEntries(
      stores.flatMap(({ name, text, problem }) => (problem ? [] : [[name, JSON.parse(text)]])),
    ),
    unreadable: Object.fromEntries([
      ...stores.flatMap(({ name, text, problem }) => (problem ? [[name, text]] : [])),
      ...textsSetAside(),
      ...[...(replacedByOldImport()?.stores ?? [])].map(([name, text]) => [`${name}:before-import`, text]),
    ]),
  };
  const files = { [INDEX]: strToU8(`${JSON.stringify(index)}\n`) } as Record<string, Uint8Array>;
  for (const { collection } of COLLECTIONS) {
    for (const item of await collection.list()) {
      const folder = "problem" in item ? `unreadable/${collection.name}` : collection.name;
      files[`${folder}/${encodeURIComponent(item.id)}.json`] = strToU8(stringify(item.record));
    }
  }
  return zipSync(files, { level: 3 }) as Uint8Array<ArrayBuffer>;
}

/** Puts what the first release kept in other places where it now belongs. */
function fromStores(texts: Iterable<readonly [string, string]>, given: readonly FileItem[] = []): SaveFile {
  const stores = new Map(texts);
  const items = [...given];
  const preferences = stores.get("preferences");
  const settings = preferences && withPreferences(stores.get("settings"), preferences);
  if (settings) stores.set("settings", settings).delete("preferences");
  for (const [name, text] of stores) {
    const runs = runsIn(name, text);
    if (!runs) continue;
    const { name: collection, format } = SUSPENDED.collection;
    items.push(...runs.map(([id, data]) => ({ collection, id, record: { version: format.version, data } })));
    stores.delete(name);
  }
  return { stores, items };
}

/** The first release's import replaced whole stores, and kept one copy of what had been there. */
export function replacedByOldImport(): SaveFile | undefined {
  const copy = v.pipe(v.string(), v.parseJson(), v.array(v.tuple([v.string(), v.nullable(v.string())])));
  const { success, output } = v.safeParse(copy, readText("bedroom-arcade-before-import"));
  const texts = success ? output.flatMap(([name, text]): [string, string][] => (text ? [[name, text]] : [])) : [];
  return texts.length ? fromStores(texts) : undefined;
}

function readIndex(text: string, items: readonly FileItem[]): SaveFile {
  checkFileKind(["save"], text);
  const header = v.safeParse(HEADER, readFileHeader(text, FORMAT, VERSION, "save file"));
  if (!header.success) throw new Error(DAMAGED);
  const { stores, replays } = header.output;
  const collection = REPLAYS.collection.name;
  return fromStores(
    Object.entries(stores).map(([name, record]) => [name, JSON.stringify(record)]),
    [...items, ...Object.entries(replays).map(([id, data]) => ({ collection, id, record: { version: 1, data } }))],
  );
}

function orDamaged<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw new Error((error as Error).message === TOO_LARGE ? TOO_LARGE : DAMAGED);
  }
}

function unzip(bytes: Uint8Array): Record<string, Uint8Array> {
  let size = 0;
  // The sizes are added up before anything is unpacked.
  unzipSync(bytes, {
    filter({ originalSize }) {
      size += originalSize;
      return false;
    },
  });
  if (size > LARGEST_SAVE_FILE) throw new Error(TOO_LARGE);
  return unzipSync(bytes);
}

/** Throws an error whose message is for the player. */
export function readSaveFile(bytes: Uint8Array): SaveFile {
  const decoder = new TextDecoder();
  if (strFromU8(bytes.subarray(0, 2), true) !== "PK") return readIndex(decoder.decode(bytes), []);
  const files = orDamaged(() => unzip(bytes));
  // Safari unzips what it downloads, and zipping that again puts it all in a folder.
  const index = Object.keys(files).find((path) => path.split("/").at(-1) === INDEX);
  if (!index) throw new Error(`This is not a ${FORMAT}.`);
  const root = index.slice(0, -INDEX.length);
  const items = Object.entries(files).flatMap(([path, contents]) => {
    const [, collection, id] = /^([^/]+)\/([^/.][^/]*)\.json$/.exec(path.slice(root.length)) ?? [];
    if (!id || !path.startsWith(root)) return [];
    return orDamaged(() => ({ collection, id: decodeURIComponent(id), record: parse(decoder.decode(contents)) }));
  });
  return readIndex(decoder.decode(files[index]), items);
}
