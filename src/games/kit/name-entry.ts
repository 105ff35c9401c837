// Asks for a name, which can be typed or spelled with the stick. Chuckie Egg's replays of several players hold their
// names, so whatever decides the tick on which a name ends is part of its rules.
import type { Input } from "../../core/index.ts";
import { cycle, isPressed } from "./menu.ts";
import { type Repeating, readStep } from "./repeat.ts";

export interface NameEntry extends Repeating {
  text: string;
}

export interface NameRules {
  readonly longest: number;
  /** The buttons that end a name which has been spelled. Enter always does. */
  readonly confirm: readonly string[];
  /** Characters that the font has besides those of ASCII. */
  readonly extra?: string;
}

/** What up and down step through. */
const WHEEL = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-! ";

/** For characters that are not a plain letter with an accent added. Each key lists those that share a stand-in. */
const NEAREST: Readonly<Record<string, string>> = {
  "‘’‚‹›´": "'",
  "“”„«»": '"',
  "‐‑–—": "-",
  ß: "ss",
  æ: "ae",
  œ: "oe",
  þ: "th",
  ø: "o",
  ł: "l",
  ðđ: "d",
  ı: "i",
};

/** The nearest that a font of ASCII can come to a character: "e" for "é", and "" where it has nothing like it. */
function nearestLetters(character: string): string {
  const lower = character.toLowerCase();
  const nearest = Object.entries(NEAREST).find(([characters]) => lower && characters.includes(lower))?.[1];
  if (nearest) return lower === character ? nearest : nearest.toUpperCase();
  return character.normalize("NFKD").replace(/[^ -~]/g, "");
}

export const startName = (): NameEntry => ({ text: "", heldMs: 0 });

/** Up and down turn the last letter, right adds one and left rubs one out. */
function spell(entry: NameEntry, input: Input, ms: number): void {
  const { across, up } = readStep(entry, input, ms);
  const { text } = entry;
  if (across < 0) entry.text = text.slice(0, -1);
  else if (across > 0 || (up && !text)) entry.text += WHEEL[0];
  else if (up)
    entry.text = text.slice(0, -1) + WHEEL[cycle(WHEEL.indexOf(text.slice(-1).toUpperCase()), up, WHEEL.length)];
}

/** One tick of `ms`. Says when the name is done, or when a letter did not fit. */
export function tickName(entry: NameEntry, input: Input, ms: number, rules: NameRules): "done" | "full" | undefined {
  let isFull = false;
  const keep = (text: string): void => {
    isFull ||= text.length > rules.longest;
    entry.text = text.slice(0, rules.longest);
  };

  // Most buttons are also letters, so they count only when nothing but an arrow was typed.
  const strokes = input.typed.filter(({ code }) => !code.startsWith("Arrow"));
  if (!strokes.length) {
    spell(entry, input, ms);
    keep(entry.text);
    // A thumb that is still playing must not enter an empty name.
    if (entry.text && isPressed(input, rules.confirm)) return "done";
  }
  for (const { code, text, repeat } of strokes) {
    // Nor does a letter that is held down run on as a direction.
    entry.heldMs = -Infinity;
    if (code === "Backspace" || code === "Delete") keep(entry.text.slice(0, -1));
    // A key that is still held from play must not fill the name.
    else if (repeat) continue;
    else if (code.endsWith("Enter")) return "done";
    else keep(entry.text + (rules.extra?.includes(text) ? text : nearestLetters(text)));
  }
  return isFull ? "full" : undefined;
}
