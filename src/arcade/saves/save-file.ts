// Everything that the player has saved, as one file.
import { STORE_PREFIX } from "../../browser/store.ts";
import { isRecord, LARGEST_FILE, readEnvelope } from "../../core/index.ts";
import { addToLibrary, isShelved, type Library, readLibrary } from "../replays/library.ts";
import { type Section, sectionOf, storedSections, textsSetAside } from "./sections.ts";

const FORMAT = "Bedroom Arcade save file";
const VERSION = 1;

/** Outside the prefix, so that it is no store itself. */
const UNDO_KEY = "bedroom-arcade-before-import";

export interface SaveFile {
  readonly sections: readonly Section[];
  readonly runs: Library["runs"];
}

/** Replays go in while there is room, the newest first. Gives the text, and how many were left out. */
export async function exportSaves(): Promise<{ text: string; leftOut: number }> {
  const sections = await storedSections();
  const { runs } = await readLibrary().catch(() => ({ runs: [] }));
  const file = {
    format: FORMAT,
    version: VERSION,
    stores: Object.fromEntries(
      sections.flatMap(({ name, text, problem }) => (problem ? [] : [[name, JSON.parse(text)]])),
    ),
    unreadable: Object.fromEntries([
      ...sections.flatMap(({ name, text, problem }) => (problem ? [[name, text]] : [])),
      ...textsSetAside(),
    ]),
  };
  const bytesOf = (data: unknown): number => new Blob([JSON.stringify(data)]).size;
  let room = LARGEST_FILE - bytesOf({ ...file, replays: {} }) - 1;
  const fitting = runs.filter((run) => {
    room -= bytesOf(run);
    return room >= 0;
  });
  return {
    text: `${JSON.stringify({ ...file, replays: Object.fromEntries(fitting) })}\n`,
    leftOut: runs.length - fitting.length,
  };
}

/** Checks every part, and changes nothing. Throws an error whose message is for the player. */
export async function readSaveFile(text: string): Promise<SaveFile> {
  const { stores, replays } = readEnvelope(text, FORMAT, VERSION, "save file");
  if (!isRecord(stores) || !isRecord(replays) || !Object.values(replays).every(isShelved)) {
    throw new Error("This save file is damaged or cut short.");
  }
  const sections = await Promise.all(
    Object.entries(stores).map(([name, stored]) => sectionOf(name, JSON.stringify(stored))),
  );
  const bad = sections.find(({ problem }) => problem);
  if (bad) {
    const cause = bad.problem === "newer" ? "from a newer version of the arcade" : "damaged";
    throw new Error(`Part of this save file is ${cause}: “${bad.label}”.`);
  }
  return { sections, runs: Object.entries(replays) as unknown as Library["runs"] };
}

function writeStores(texts: readonly (readonly [string, string | null])[]): void {
  for (const [name, text] of texts) {
    if (text === null) localStorage.removeItem(STORE_PREFIX + name);
    else localStorage.setItem(STORE_PREFIX + name, text);
  }
}

/** Replaces the stores that the file has, all or none, and adds its replays. What was replaced is kept for undoing. */
export async function importSaves({ sections, runs }: SaveFile): Promise<void> {
  const before = sections.map(({ name }) => [name, localStorage.getItem(STORE_PREFIX + name)] as const);
  try {
    writeStores(sections.map(({ name, text }) => [name, text]));
    if (runs.length) await addToLibrary(runs);
    localStorage.setItem(UNDO_KEY, JSON.stringify(before));
  } catch {
    // Emptied first, so that there is room for what was there.
    writeStores([...before.map(([name]) => [name, null] as const), ...before]);
    throw new Error("There is no room in this browser's storage. Nothing has been changed.");
  }
}

export const canUndoImport = (): boolean => localStorage.getItem(UNDO_KEY) !== null;

/** Swaps back what the last import replaced. Doing it again swaps it forward, so nothing is lost either way. */
export function undoImport(): void {
  const before: [string, string | null][] = JSON.parse(localStorage.getItem(UNDO_KEY) ?? "[]");
  const now = before.map(([name]) => [name, localStorage.getItem(STORE_PREFIX + name)]);
  writeStores(before);
  localStorage.setItem(UNDO_KEY, JSON.stringify(now));
}
