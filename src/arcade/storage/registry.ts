// Every kind of thing that is stored. The saves page, export and import all go by this list.
import { SETTINGS } from "../../browser/storage/settings.ts";
import { type SuspendedRun, suspendedRuns } from "../../browser/storage/suspension.ts";
import { isSame, type Merge, mergeChoices } from "../../core/merge.ts";
import type { Reader } from "../../core/save.ts";
import type { GameManifest } from "../../games/manifest.ts";
import { mergeSavedFiles } from "../../porter/bbc/merge-saves.ts";
import { SAVED_FILES } from "../../porter/bbc/saves.ts";
import { mergeWrittenFiles } from "../../porter/pascal/merge-files.ts";
import { WRITTEN_FILES } from "../../porter/pascal/run/disk.ts";
import { GAMES } from "../site.ts";
import { ACHIEVEMENTS } from "./achievement-store.ts";
import type { CollectionKind, StoreKind } from "./declare.ts";
import { DISCS, type Kept } from "./disc-store.ts";
import { DRAFTS } from "./draft-store.ts";
import { KEY_CHOICES } from "./key-choices.ts";
import { LEVELS } from "./level-store.ts";
import { oldFormatOf } from "./old-stores.ts";
import { REPLAYS } from "./replay-store.ts";

export const SUSPENDED: CollectionKind<SuspendedRun> = {
  label: "Unfinished games",
  collection: suspendedRuns,
  merge: (mine, theirs) => (theirs.date > mine.date ? theirs : mine),
};

export const COLLECTIONS: readonly CollectionKind[] = [DISCS, SUSPENDED, REPLAYS];

/** Each game's scores and progress are a store too, which its manifest brings. */
export const STORES: readonly StoreKind[] = [
  {
    name: "settings",
    label: "Settings",
    format: SETTINGS,
    merge: (mine, theirs, choose) => mergeChoices("those that differ", SETTINGS.fresh(), mine, theirs, choose),
  },
  { name: "port", label: "Saved files", format: SAVED_FILES, merge: mergeSavedFiles },
  { name: "pascal", label: "Saved files", format: WRITTEN_FILES, merge: mergeWrittenFiles },
  KEY_CHOICES,
  ACHIEVEMENTS,
  LEVELS,
  DRAFTS,
];

/** Without a format, it is not ours to read: a hobbyist's game on the same site, say. Its own page checks it. */
export interface Known {
  readonly label: string;
  readonly format?: Reader<unknown>;
  readonly merge: Merge<unknown>;
}

const oneOrTheOther: Merge<unknown> = (mine, theirs, choose) =>
  isSame(mine, theirs) ? mine : choose("all of it", mine, theirs);

/** A game that is played with the levels from a disc has a save of its own. */
const gameOf = (saveId: string): GameManifest | undefined =>
  GAMES.find(({ id }) => saveId === id || saveId === `${id}-original`);

/** The game or the disc that a save's name belongs to. */
export function ownerOf(saveId: string, discs: readonly Kept[]): string {
  const game = gameOf(saveId);
  if (game) return game.id === saveId ? game.name : `${game.name}, from your disc`;
  const [, discId] = saveId.split(":");
  if (!discId) return saveId;
  return discs.find(({ id }) => id === discId)?.disc?.title ?? `Disc ${discId}, which is not in this cabinet`;
}

/** What is known of the store with this name in local storage. */
export async function identify(name: string, discs: readonly Kept[]): Promise<Known> {
  const manifest = gameOf(name);
  if (manifest) {
    const [{ game }, merge = oneOrTheOther] = await Promise.all([manifest.load(), manifest.loadMerge?.()]);
    return { label: `${ownerOf(name, discs)}: scores and progress`, format: game.save, merge };
  }
  const [kindName, discId] = name.split(":");
  const kind = STORES.find((one) => one.name === kindName);
  if (!kind) return { label: name, format: oldFormatOf(name), merge: oneOrTheOther };
  return discId ? { ...kind, label: `${ownerOf(name, discs)}: ${kind.label.toLowerCase()}` } : kind;
}
