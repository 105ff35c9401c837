// What local storage holds, each store named as a player would know it.
import { STORE_PREFIX, storedUnder, unsavedStores, writeText } from "../../browser/storage/store.ts";
import { decodeSave, type Reader } from "../../core/save.ts";
import type { Kept } from "./disc-store.ts";
import { identify, type Known } from "./registry.ts";

/** Outside the stores' prefix, so that what is set aside is no store itself. */
const SET_ASIDE_PREFIX = "bedroom-arcade-set-aside:";

const ANY_RECORD: Reader<unknown> = { version: Infinity, parse: (data) => data };

export interface LocalStore extends Known {
  readonly name: string;
  readonly text: string;
  readonly problem?: "damaged" | "newer";
}

export async function examine(name: string, text: string, discs: readonly Kept[]): Promise<LocalStore> {
  const known = await identify(name, discs);
  const opened = decodeSave(known.format ?? ANY_RECORD, text);
  return { ...known, name, text, problem: "problem" in opened ? opened.problem : undefined };
}

export const localStores = (discs: readonly Kept[]): Promise<LocalStore[]> =>
  Promise.all(storedUnder(STORE_PREFIX).map(([name, text]) => examine(name, text, discs)));

/** The stores as they would be if storage had taken every change. */
export const storesInMemory = (discs: readonly Kept[]): Promise<LocalStore[]> =>
  Promise.all([...unsavedStores].map(([name, { text }]) => examine(name, text, discs)));

export const textsSetAside = (): [string, string][] => storedUnder(SET_ASIDE_PREFIX);

/** Moves an unreadable store out of the way, so that saving can go on. Exports still carry it. */
export const setAside = ({ name, text }: LocalStore): boolean =>
  writeText(`${SET_ASIDE_PREFIX}${name}:${Date.now()}`, text) && writeText(STORE_PREFIX + name);
