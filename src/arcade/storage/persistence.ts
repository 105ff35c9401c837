// Keeping the browser from throwing the player's things away.
import { unsavedItems } from "../../browser/storage/collection.ts";
import { STORE_PREFIX, storedUnder, unsavedStores } from "../../browser/storage/store.ts";
import { suspendedRuns } from "../../browser/storage/suspension.ts";
import { DISCS } from "./disc-store.ts";
import { REPLAYS } from "./replay-store.ts";

/** True while something is only in this page's memory. */
export const hasUnsaved = (): boolean => unsavedStores.size + unsavedItems.size > 0;

export const isPersistent = async (): Promise<boolean> => (await navigator.storage?.persisted()) ?? false;

async function hasAnythingWorthKeeping(): Promise<boolean> {
  if (storedUnder(STORE_PREFIX).some(([name]) => name !== "settings")) return true;
  const counts = await Promise.all([DISCS.collection, suspendedRuns, REPLAYS.collection].map(({ count }) => count()));
  return counts.some(Boolean);
}

let hasAsked = false;

/** Firefox puts the question to the player, so this is for a calm moment, and asks once in a visit. */
export async function askToPersist(): Promise<void> {
  if (hasAsked || (await isPersistent()) || !(await hasAnythingWorthKeeping())) return;
  hasAsked = true;
  await navigator.storage?.persist();
}
