// The words on each screen.
import type { Bindings } from "../../../core/index.ts";
import type { ScoreTable } from "../../kit/scores.ts";
import { type Button, PLAY_BUTTONS } from "../buttons.ts";
import type { Match } from "../match.ts";
import type { SceneNamed } from "../state.ts";
import { EGG_INK, HEN_INK, LADDER_INK, PLATFORM_INK } from "./stamp.ts";

/** Text from its first character's top left pixel. */
export type Line = readonly [text: string, x: number, y: number, ink: number];

const YELLOW = EGG_INK;
const MAGENTA = LADDER_INK;
const GREEN = PLATFORM_INK;
const CYAN = HEN_INK;

const centred = (text: string, y: number, ink: number): Line => [text, 80 - 4 * text.length, y, ink];

const playerLine = (match: Match, y: number, ink: number): Line => centred(`Player ${match.current + 1}`, y, ink);

export const START_PROMPT_Y = 25;
export const KEYS_PROMPT_Y = 12;

export const PROMPT: readonly Line[] = [
  ["Press   to start", 16, START_PROMPT_Y, YELLOW],
  ["S", 64, START_PROMPT_Y, CYAN],
  ["  to change keys", 16, KEYS_PROMPT_Y, YELLOW],
  ["K", 16, KEYS_PROMPT_Y, CYAN],
];

const rowY = (rank: number): number => 176 - 12 * rank;

export const tableLines = (scores: ScoreTable): Line[] => [
  centred("HIGH SCORES", 200, YELLOW),
  ...scores.map(({ score, name, assisted }, rank): Line => {
    return [
      `${`${rank + 1}`.padStart(2)}${`${assisted ? "*" : ""}${score}`.padStart(8)} ${name}`,
      4,
      rowY(rank),
      GREEN,
    ];
  }),
  centred(scores.some(({ assisted }) => assisted) ? "*assisted" : "", 54, MAGENTA),
];

export const nameLines = (match: Match, { name, rank, entry }: SceneNamed<"name" | "lateName">): Line[] => [
  [`>${entry.text}`, 84, rowY(rank), YELLOW],
  centred("Type your name,", 40, YELLOW),
  name === "name" ? playerLine(match, 25, MAGENTA) : centred("for your last game", 25, MAGENTA),
];

const quoted = (key: string): string => (key.length === 1 ? `'${key}'` : key);

const keyLine = (action: string, key: string, y: number, ink: number): Line => [
  `${action.toUpperCase().padStart(5)}: ${quoted(key)}`.slice(0, 18),
  12,
  y,
  ink,
];

const playKeyLine = (at: number, key: string, ink: number): Line => keyLine(PLAY_BUTTONS[at], key, 175 - 20 * at, ink);

export const keysLines = (names: Bindings<Button>): Line[] => [
  centred("KEYS", 200, YELLOW),
  ...PLAY_BUTTONS.map((button, at) => playKeyLine(at, names[button][0], CYAN)),
  keyLine("hold", names.hold[0], 70, MAGENTA),
  keyLine("abort", names.abort[0], 50, MAGENTA),
];

export const changingKeysLines = ({ chosen }: SceneNamed<"keys">): Line[] => [
  centred("CHOOSE", 220, YELLOW),
  centred("YOUR KEYS", 205, YELLOW),
  ...[...chosen, { legend: "" }].map(({ legend }, at) => playKeyLine(at, legend, MAGENTA)),
];

export const COUNT_XS = [28, 60, 92, 124];
export const COUNTS_Y = 105;
export const LEVEL_Y = 65;

const levelLines = (level: number): Line[] => [
  ["-                 +", 4, LEVEL_Y, YELLOW],
  centred(`From level ${level}`, LEVEL_Y, CYAN),
  centred(level > 1 ? "(practice)" : "Up or down", LEVEL_Y - 15, MAGENTA),
];

export const playersLines = ({ choice, level, answered }: SceneNamed<"players">, reached: number): Line[] => [
  ["How many players?", 4, 125, YELLOW],
  [`${choice + 1}`, 148, 125, answered ? YELLOW : MAGENTA],
  ...COUNT_XS.map((x, at): Line => [`${at + 1}`, x, COUNTS_Y, at === choice ? MAGENTA : CYAN]),
  ...(reached > 1 ? levelLines(level) : []),
];

export const readyLines = (match: Match): Line[] => [centred("Get Ready", 125, YELLOW), playerLine(match, 100, CYAN)];

export const gameOverLines = (match: Match, { won }: SceneNamed<"gameOver">): Line[] => [
  centred(won ? "WELL DONE" : "GAME OVER", 125, CYAN),
  playerLine(match, 100, CYAN),
];
