import type { AnyGame } from "../../core/game.ts";
import type { Bindings, KeyChoice, SaveFormat, View } from "../../core/index.ts";
import { rebind } from "../../core/input.ts";
import { fields, flag, mapOf, number, oneOf, optional, parserOf, text, whole } from "../../core/schema.ts";
import type { PadLayouts } from "../input/gamepads.ts";
import { type KeyLayout, nameKeys } from "../input/key-names.ts";
import { SCALINGS, type Scaling } from "../video/fit.ts";
import { openStore, type Store } from "./store.ts";

interface GeneralSettings {
  /** From 0 to 100. */
  volume: number;
  muted: boolean;
  scaling: Scaling;
  /** Puts the touch stick under the right thumb. */
  leftHanded: boolean;
  /** Of the machine's own. */
  speedPercent: number;
  smooth: boolean;
  crt: boolean;
  effects: boolean;
}

/** Only what the player has changed, so that a later version's defaults reach everything else. */
interface GameSettings {
  keys: KeyChoice;
  switches: Record<string, boolean>;
  dials: Record<string, number>;
}

export interface Settings extends GeneralSettings {
  readonly games: Record<string, GameSettings>;
  pads: PadLayouts;
}

/** For a game, `keys: null` goes back to its usual keys. */
export type SettingsChange =
  | Partial<GeneralSettings>
  | { readonly pad: string; readonly layout: PadLayouts[string] }
  | ({ readonly game: string; readonly keys?: KeyChoice | null } & Partial<Omit<GameSettings, "keys">>);

export const SLOWEST_PERCENT = 50;

const SCHEMA = fields<Settings>({
  volume: whole(0, 100),
  muted: flag(),
  scaling: oneOf(SCALINGS),
  leftHanded: flag(),
  speedPercent: whole(SLOWEST_PERCENT, 100),
  smooth: flag(),
  crt: flag(),
  effects: flag(),
  pads: mapOf(mapOf(text())),
  games: mapOf(
    fields<GameSettings>({
      keys: optional(mapOf(text()), {}),
      switches: optional(mapOf(flag()), {}),
      dials: optional(mapOf(number(0, 100)), {}),
    }),
  ),
});

export const SETTINGS: SaveFormat<Settings, SettingsChange> = {
  version: 1,
  fresh: () => ({
    volume: 80,
    muted: false,
    scaling: "best",
    leftHanded: false,
    speedPercent: 100,
    smooth: false,
    crt: false,
    effects: true,
    pads: {},
    games: {},
  }),
  parse: parserOf(SCHEMA),
  record(settings, change) {
    if ("game" in change) {
      const old = settings.games[change.game];
      settings.games[change.game] = {
        keys: change.keys === null ? {} : { ...old?.keys, ...change.keys },
        switches: { ...old?.switches, ...change.switches },
        dials: { ...old?.dials, ...change.dials },
      };
    } else if ("pad" in change) settings.pads = { ...settings.pads, [change.pad]: change.layout };
    else Object.assign(settings, change);
  },
};

export const openSettings = (report: (problem: string) => void): Store<Settings, SettingsChange> =>
  openStore("settings", "settings", SETTINGS, report);

export const prefersReducedMotion = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

type Adjustable<Button extends string> = Pick<AnyGame<unknown, Button>, "id" | "keys" | "switches" | "dials">;

export const keysFor = <Button extends string>(
  game: Pick<Adjustable<Button>, "id" | "keys">,
  { games }: Settings,
): Bindings<Button> => rebind(game.keys, (games[game.id]?.keys ?? {}) as KeyChoice<Button>);

export const dialFor = (game: Adjustable<string>, { games }: Settings, id: string): number =>
  games[game.id]?.dials[id] ?? game.dials?.[id].initial ?? 0;

/** The settings as a game sees them. A switch named `flashing` starts off for a player who has asked for less motion. */
export function viewFor<Button extends string>(
  game: Adjustable<Button>,
  settings: Settings,
  layout: KeyLayout,
): View<Button> {
  const switches = Object.entries(game.switches).map(([id, { initial }]) => [
    id,
    settings.games[game.id]?.switches[id] ?? (initial && !(id === "flashing" && prefersReducedMotion())),
  ]);
  return { switches: Object.fromEntries(switches), keyNames: nameKeys(keysFor(game, settings), layout) };
}
