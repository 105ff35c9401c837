// What local storage holds, each store named as a player would know it.
import { SETTINGS } from "../../browser/settings.ts";
import { STORE_PREFIX, storedUnder } from "../../browser/store.ts";
import { decodeSave, type SaveFormat } from "../../core/index.ts";
import { SAVED_FILES } from "../../porter/saves.ts";
import { PROGRESS } from "../achievements/progress.ts";
import { CATALOGUE } from "../catalogue.ts";
import { PORTFOLIO, PORTFOLIO_STORE } from "../editor/portfolio.ts";
import { SUSPENDED } from "../player/suspension.ts";
import { KEY_CHOICES } from "../port/key-choices.ts";
import { keptDiscs } from "../port/shelf.ts";
import { PREFERENCES } from "../preferences.ts";

/** Outside the stores' prefix, so that what is set aside is no store itself. */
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

export async function sectionOf(name: string, text: string): Promise<Section> {
  const { label, format } = await kindOf(name);
  const opened = decodeSave(format, text);
  return { name, label, text, problem: "problem" in opened ? opened.problem : undefined };
}

export const storedSections = async (): Promise<Section[]> =>
  Promise.all(storedUnder(STORE_PREFIX).map(([name, text]) => sectionOf(name, text)));

export const textsSetAside = (): [string, string][] => storedUnder(SET_ASIDE_PREFIX);

/** Moves an unreadable store out of the way, so that saving can go on. Exports still carry it. */
export function setAside({ name, text }: Section): void {
  localStorage.setItem(`${SET_ASIDE_PREFIX}${name}:${Date.now()}`, text);
  localStorage.removeItem(STORE_PREFIX + name);
}
