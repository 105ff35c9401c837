import type { ReplaySupport, RunStatus } from "../../core/replay/support.ts";
import { isRecord } from "../../core/save.ts";
import { fields, oneOf, parserOf, text, whole } from "../../core/schema.ts";
import { silence } from "../../machines/spectrum/index.ts";
import { ACHIEVEMENTS } from "./achievements.ts";
import type { Button } from "./buttons.ts";
import { SHEETS } from "./content/sheets/all.ts";
import { smoothMotion } from "./draw/smooth.ts";
import { type Scene, scoreOf } from "./field.ts";
import { createApple } from "./game.ts";
import { formatSheet, parseSheet } from "./level-file.ts";
import type { RecordEvent, Records } from "./records.ts";
import { MODES, type Mode } from "./rules/world.ts";
import { startGame, startSheet } from "./scenes/play.ts";
import type { AppleState } from "./state.ts";

/** One of our levels, or the text of a player-made sheet, which has hens if it has a nest. */
export type AppleSetup = { readonly mode: Mode; readonly level: number } | { readonly sheet: string };

const TABLES: Readonly<Record<Mode, string>> = { 1983: "1983 game", arcade: "Arcade game" };
const IN_PLAY: readonly Scene[] = ["play", "caught", "cleared"];

function runStatus(state: AppleState): RunStatus | undefined {
  const { scene, isCustom, world } = state;
  const over = scene === "gameOver" || scene === "name" || (scene === "cleared" && !!isCustom);
  if (!over && !IN_PLAY.includes(scene)) return undefined;
  return { table: isCustom ? "Custom sheet" : TABLES[world.mode], score: scoreOf(state), over };
}

const custom = (text: string): AppleSetup => ({ sheet: formatSheet(parseSheet(text)) });

const OUR_LEVEL = fields<{ mode: Mode; level: number }>({ mode: oneOf(MODES), level: whole(1, SHEETS.length) });

const parseSetup = parserOf((data) =>
  isRecord(data) && "sheet" in data ? custom(text()(data.sheet)) : OUR_LEVEL(data),
);

function begin(saved: Records, setup: AppleSetup): AppleState {
  const state = createApple().start(saved, 0);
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

export const appleReplaySupport = (): ReplaySupport<AppleState, Button, Records, RecordEvent, AppleSetup> => ({
  rules: 1,
  levels: SHEETS,
  levelSet: "6857e9bb",
  levelIn: ({ isCustom, world }) => (isCustom ? undefined : (world.level - 1) % SHEETS.length),
  silence: [silence(0)],
  runStatus,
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
