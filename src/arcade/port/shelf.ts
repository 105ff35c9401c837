// The player's own discs. What was dropped is kept, and not its port, so that a better porter gives a better port.
import { createStore, del, entries, get, set } from "idb-keyval";
import { isRecord, isWhole } from "../../core/index.ts";
import type { Addresses, HostFile } from "../../porter/index.ts";

/** Some files, and what the porter was told about them. */
export interface Disc {
  readonly title: string;
  readonly files: readonly HostFile[];
  /** Which of the discs and tapes among the files, by name. */
  readonly medium: string;
  /** Whether Chuckie Egg's layouts, pictures and tune are on it. */
  readonly hasEgg: boolean;
  readonly first?: string;
  readonly keys?: string;
  readonly addresses?: Addresses;
}

/** `disc` is missing if what is stored is damaged or from a newer version. */
export interface Kept {
  readonly id: string;
  readonly disc?: Disc;
}

const VERSION = 1;
const store = createStore("bedroom-arcade", "discs");

/** Discs that the browser would not store can still be played until the page is closed. */
const unstored = new Map<string, Disc>();

const isFile = (file: unknown): boolean =>
  isRecord(file) && typeof file.name === "string" && file.bytes instanceof Uint8Array;

const isDisc = (data: unknown): data is Disc =>
  isRecord(data) &&
  [data.title, data.medium, data.first ?? "", data.keys ?? ""].every((text) => typeof text === "string") &&
  Array.isArray(data.files) &&
  data.files.every(isFile);

const opened = (stored: unknown): Disc | undefined =>
  isRecord(stored) && isWhole(stored.version, 1, VERSION) && isDisc(stored.data) ? stored.data : undefined;

/** The same disc dropped twice has the same id. Plain HTTP has no `crypto.subtle`, and nothing here needs it. */
export function idOf({ files, medium, first, keys, addresses }: Disc): string {
  let hash = 0;
  const choices = new TextEncoder().encode(JSON.stringify([medium, first, keys, addresses]));
  for (const part of [choices, ...files.map(({ bytes }) => bytes)]) {
    for (const byte of part) hash = Math.imul(hash ^ byte, 0x0100_0193) + 1;
  }
  return (hash >>> 0).toString(36);
}

export async function keepDisc(disc: Disc): Promise<void> {
  const id = idOf(disc);
  try {
    if ((await get(id, store)) === undefined) await set(id, { version: VERSION, data: disc }, store);
  } catch {
    unstored.set(id, disc);
  }
}

export const isKept = (id: string): boolean => !unstored.has(id);

export async function keptDiscs(): Promise<Kept[]> {
  // Where storage is forbidden, even asking throws.
  const stored = await (async () => entries<string>(store))().catch(() => []);
  return [
    ...stored.map(([id, record]) => ({ id, disc: opened(record) })),
    ...[...unstored].map(([id, disc]) => ({ id, disc })),
  ];
}

export async function findDisc(id: string): Promise<Disc> {
  const kept = (await keptDiscs()).find((one) => one.id === id);
  if (!kept) throw new Error("That disc is not in this browser's cabinet.");
  if (!kept.disc) throw new Error("That disc's record is damaged, or is from a newer version of the arcade.");
  return kept.disc;
}

export async function removeDisc(id: string): Promise<void> {
  if (!unstored.delete(id)) await del(id, store);
}
