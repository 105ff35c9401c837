// Everything that the player has saved, as one file.
import { SETTINGS } from "../../browser/settings.ts";
import { STORE_PREFIX } from "../../browser/store.ts";
import { decodeSave, isRecord, LARGEST_FILE, readEnvelope, type SaveFormat } from "../../core/index.ts";
import { SAVED_FILES } from "../../porter/saves.ts";
import { PROGRESS } from "../achievements/progress.ts";
import { CATALOGUE } from "../catalogue.ts";
import { PORTFOLIO, PORTFOLIO_STORE } from "../editor/portfolio.ts";
import { SUSPENDED } from "../player/suspension.ts";
import { KEY_CHOICES } from "../port/key-choices.ts";
import { keptDiscs } from "../port/shelf.ts";
import { PREFERENCES } from "../preferences.ts";
import { addToLibrary, isShelved, type Library, readLibrary } from "../replays/library.ts";

const FORMAT = "Bedroom Arcade save file";
const VERSION = 1;

/** Outside the prefix, so that they are no stores themselves. */
const UNDO_KEY = "bedroom-arcade-before-import";
const SET_ASIDE_PREFIX = "bedroom-arcade-set-aside:";

interface Kind {
  readonly label: string;
  readonly format: SaveFormat<unknown, never>;
}

export interface Section {
  readonly name: string;
  readonly label: string;
  /** As local storage has it. */
  readonly text: string;
  readonly problem?: "damaged" | "newer";
}

export interface SaveFile {
  readonly sections: readonly Section[];
  readonly runs: Library["runs"];
}

/** For a store whose format is not at hand, such as a hobbyist's game. Its own page checks the rest. */
const ANY_FORMAT: SaveFormat<unknown, never> = {
  version: Infinity,
  fresh: () => null,
  parse: (data) => data,
  record: () => undefined,
};

const GENERAL = new Map<string, Kind>([
  ["settings", { label: "Sound, keys and pads", format: SETTINGS }],
  ["preferences", { label: "Picture and speed", format: PREFERENCES }],
  ["achievements", { label: "Achievements", format: PROGRESS }],
  [PORTFOLIO_STORE, { label: "Your own levels", format: PORTFOLIO }],
]);

/** Each disc has these, under their name, a colon and its id. */
const FOR_EACH_DISC = new Map<string, Kind>([
  ["port", { label: "saved files", format: SAVED_FILES }],
  ["port-keys", { label: "keys and pad", format: KEY_CHOICES }],
]);

async function discKindOf(name: string): Promise<Kind | undefined> {
  const [, prefix = "", id] = /^(.*?):(.*)/.exec(name) ?? [];
  const kind = FOR_EACH_DISC.get(prefix);
  if (!kind) return undefined;
  const title = (await keptDiscs()).find((kept) => kept.id === id)?.disc?.title;
  return { ...kind, label: `${title ?? `Disc ${id}, which is not in this cabinet`}: ${kind.label}` };
}

async function kindOf(name: string): Promise<Kind> {
  const saveId = name.replace(/^suspended:/, "");
  // An edition's name is its game's, a hyphen and more.
  const title = CATALOGUE.find(({ id }) => saveId.split("-")[0] === id);
  const game = title ? `${title.name}${saveId === title.id ? "" : ", from your disc"}` : saveId;
  if (saveId !== name) return { label: `${game}: unfinished games`, format: SUSPENDED };
  if (title) return { label: `${game}: scores and progress`, format: (await title.load()).game.save };
  return GENERAL.get(name) ?? (await discKindOf(name)) ?? { label: name, format: ANY_FORMAT };
}

async function sectionOf(name: string, text: string): Promise<Section> {
  const { label, format } = await kindOf(name);
  const opened = decodeSave(format, text);
  return { name, label, text, problem: "problem" in opened ? opened.problem : undefined };
}

const storedUnder = (prefix: string): [string, string][] =>
  Object.entries<string>(localStorage)
    .filter(([key]) => key.startsWith(prefix))
    .map(([key, text]): [string, string] => [key.slice(prefix.length), text])
    .sort();

export const storedSections = async (): Promise<Section[]> =>
  Promise.all(storedUnder(STORE_PREFIX).map(([name, text]) => sectionOf(name, text)));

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
      ...storedUnder(SET_ASIDE_PREFIX),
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

/** Moves an unreadable store out of the way, so that saving can go on. Exports still carry it. */
export function setAside({ name, text }: Section): void {
  localStorage.setItem(`${SET_ASIDE_PREFIX}${name}:${Date.now()}`, text);
  localStorage.removeItem(STORE_PREFIX + name);
}
