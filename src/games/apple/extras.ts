import { type Extras, isRecord, isWhole, type Standing } from "../../core/index.ts";
import { silence } from "../../machines/spectrum/index.ts";
import { ACHIEVEMENTS } from "./achievements.ts";
import type { Button } from "./buttons.ts";
import { type Scene, scoreOf } from "./field.ts";
import { chuckieApple } from "./index.ts";
import type { RecordEvent, Records } from "./records.ts";
import { MODES, type Mode } from "./rules/world.ts";
import { startGame, startSheet } from "./scenes/play.ts";
import { smoothMotion } from "./screen/smooth.ts";
import { SHEETS } from "./sheets/all.ts";
import { formatSheet } from "./sheets/format.ts";
import { parseSheet } from "./sheets/parse.ts";
import type { AppleState } from "./state.ts";

/** One of our levels, or the text of a player-made sheet, which has hens if it has a nest. */
export type AppleSetup = { readonly mode: Mode; readonly level: number } | { readonly sheet: string };

const TABLES: Readonly<Record<Mode, string>> = { 1983: "1983 game", arcade: "Arcade game" };
const IN_PLAY: readonly Scene[] = ["play", "caught", "cleared"];

function standing(state: AppleState): Standing | undefined {
  const { scene, isCustom, world } = state;
  const over = scene === "gameOver" || scene === "name" || (scene === "cleared" && !!isCustom);
  if (!over && !IN_PLAY.includes(scene)) return undefined;
  return { table: isCustom ? "Custom sheet" : TABLES[world.mode], score: scoreOf(state), over };
}

const custom = (text: string): AppleSetup => ({ sheet: formatSheet(parseSheet(text)) });

function parseSetup(data: unknown): AppleSetup | undefined {
  if (!isRecord(data)) return undefined;
  if (typeof data.sheet === "string") {
    try {
      return custom(data.sheet);
    } catch {
      return undefined;
    }
  }
  const mode = MODES.find((known) => known === data.mode);
  return mode && isWhole(data.level, 1, SHEETS.length) ? { mode, level: data.level } : undefined;
}

function begin(saved: Records, setup: AppleSetup): AppleState {
  const state = chuckieApple().start(saved, 0);
  // The menu's last sound, which also takes the speaker over from whatever it was playing.
  state.voice.sound = "choose";
  if ("sheet" in setup) {
    const sheet = parseSheet(setup.sheet);
    startGame(state, 1, "1983");
    startSheet(state, 1, sheet.nest ? "arcade" : "1983", sheet);
    state.isCustom = true;
  } else startGame(state, setup.level, setup.mode);
  return state;
}

export const appleExtras = (): Extras<AppleState, Button, Records, RecordEvent, AppleSetup> => ({
  rules: 1,
  levels: SHEETS,
  silence: [silence(0)],
  standing,
  setupOf: ({ isCustom, world: { mode, level, sheet } }) =>
    isCustom ? { sheet: formatSheet(sheet) } : { mode, level },
  parseSetup,
  begin,
  markAssisted(state) {
    state.assisted = true;
  },
  custom,
  entryOf: (event) => ("name" in event ? { name: event.name, score: event.score } : undefined),
  smooth: smoothMotion(),
  achievements: ACHIEVEMENTS,
});
