// Merges a save file into what is here. It only ever adds, unless the player chooses the file's side of a conflict.
import { readText, STORE_PREFIX, writeText } from "../../browser/storage/store.ts";
import { type Choose, isSame } from "../../core/merge.ts";
import { decodeSave, encodeSave, openRecord } from "../../core/save.ts";
import { DISCS, type Kept, keptDiscs } from "./disc-store.ts";
import { examine, type LocalStore, setAside } from "./local-stores.ts";
import { moveOldStores } from "./old-stores.ts";
import { COLLECTIONS } from "./registry.ts";
import type { FileItem, SaveFile } from "./save-file.ts";

/** Gives false if storage would not take it. */
type Step = () => boolean | Promise<boolean>;

export interface Plan {
  /** Each is named as a player would know it. */
  readonly conflicts: readonly string[];
  /** False if the file holds nothing new. */
  readonly hasChanges: boolean;
  apply(): Promise<void>;
}

function refuse(problem: "damaged" | "newer", label: string): never {
  const cause = problem === "newer" ? "from a newer version of the arcade" : "damaged";
  throw new Error(`Part of this save file is ${cause}: “${label}”.`);
}

const discsIn = ({ items }: SaveFile): Kept[] =>
  items.flatMap(({ collection, id, record }) => {
    const opened = collection === DISCS.collection.name && openRecord(DISCS.collection.format, record);
    return opened && "saved" in opened ? { id, disc: opened.saved } : [];
  });

/** A disc that is here under another id lends that to everything of the file's that belongs to it. */
async function withOurDiscIds(file: SaveFile, ours: readonly Kept[]): Promise<SaveFile> {
  const theirs = discsIn(file);
  const strangers = theirs.filter(({ id }) => !ours.some((kept) => kept.id === id));
  if (!strangers.length || !ours.length) return file;
  const findTwin = (await import("./disc-ids.ts")).twinFinder(ours);
  const ids = new Map<string, string>();
  for (const { id, disc } of strangers) {
    const twin = disc && findTwin(disc);
    // Two copies in the file stay two, or one's saves would replace the other's.
    if (twin && ![...theirs.map((kept) => kept.id), ...ids.values()].includes(twin)) ids.set(id, twin);
  }
  const rename = (name: string): string => name.replace(/(?<=:)[^/]+/, (id) => ids.get(id) ?? id);
  return {
    stores: new Map([...file.stores].map(([name, text]) => [rename(name), text])),
    items: file.items.map((item) => ({ ...item, id: ids.get(item.id) ?? rename(item.id) })),
  };
}

/** The text that two readable stores make together. */
function mergedText({ format, merge, text }: LocalStore, mine: string, choose: Choose): string {
  if (!format) return JSON.stringify(merge(JSON.parse(mine), JSON.parse(text), choose));
  const savedIn = (record: string): unknown => (decodeSave(format, record) as { saved: unknown }).saved;
  const merged = merge(savedIn(mine), savedIn(text), choose);
  return isSame(merged, savedIn(mine)) ? mine : encodeSave(format, merged);
}

async function planStore(theirs: LocalStore, choose: Choose): Promise<Step | undefined> {
  const key = STORE_PREFIX + theirs.name;
  const text = readText(key);
  // Another tab may save between the plan and its carrying out.
  const step: Step = () => {
    const latest = readText(key);
    return writeText(key, typeof latest === "string" ? mergedText(theirs, latest, choose) : theirs.text);
  };
  if (typeof text !== "string") return step;
  const mine = await examine(theirs.name, text, []);
  if (mine.problem) {
    const isWanted = choose("yours cannot be read, and would be set aside", false, true);
    return isWanted ? () => setAside(mine) && writeText(key, theirs.text) : undefined;
  }
  return mergedText(theirs, text, choose) === text ? undefined : step;
}

async function planItem({ collection: name, id, record }: FileItem, choose: Choose): Promise<Step | undefined> {
  const { collection, label, merge, asImported } =
    COLLECTIONS.find((kind) => kind.collection.name === name) ?? refuse("newer", name);
  const theirs = openRecord(collection.format, record);
  if ("problem" in theirs) refuse(theirs.problem, label);
  const mine = await collection.get(id);
  if (!mine) return () => collection.put(id, asImported?.(theirs.saved) ?? theirs.saved, true);
  if ("problem" in mine) return undefined;
  const merged = merge(mine.saved, theirs.saved, choose);
  return merged === mine.saved ? undefined : () => collection.put(id, merged, true);
}

/**
 * Checks the whole file, and changes nothing until the plan is applied. Conflicts keep what is here, but for those in
 * `theirsWanted`. Throws an error whose message is for the player.
 */
export async function planImport(given: SaveFile, theirsWanted: ReadonlySet<string> = new Set()): Promise<Plan> {
  await moveOldStores();
  const ours = await keptDiscs();
  const file = await withOurDiscIds(given, ours);
  const discs = [...ours, ...discsIn(file)];
  const conflicts = new Set<string>();
  const chooserFor =
    (label: string): Choose =>
    (what, mine, theirs) => {
      const conflict = `${label}: ${what}`;
      conflicts.add(conflict);
      return theirsWanted.has(conflict) ? theirs : mine;
    };

  const planned: (Step | undefined)[] = [];
  for (const [name, text] of file.stores) {
    const theirs = await examine(name, text, discs);
    if (theirs.problem) refuse(theirs.problem, theirs.label);
    planned.push(await planStore(theirs, chooserFor(theirs.label)));
  }
  for (const item of file.items) planned.push(await planItem(item, chooserFor(item.id)));
  const steps = planned.filter((step) => step !== undefined);

  return {
    conflicts: [...conflicts],
    hasChanges: steps.length > 0,
    async apply() {
      if ((await Promise.all(steps.map((step) => step()))).every(Boolean)) return;
      throw new Error("Only part of it would fit in this browser's storage. Make room, and import it again.");
    },
  };
}
