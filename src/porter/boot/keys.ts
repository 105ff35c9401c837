// Scripts of key presses, such as "5s SPACE 2s Z:500ms SHIFT+1".
import { keyAt, keyNumber } from "../../machines/bbc/index.ts";
import { PortError } from "../problems.ts";

/** Keys that are held together for a time. With none, it is a wait. */
export interface KeyStep {
  readonly keys: readonly number[];
  readonly centiseconds: number;
}

/** Long enough for a title screen that seldom looks, and short enough not to answer its next question too. */
const TAP_CS = 20;
const GAP_CS = 10;
const LONGEST_SCRIPT_CS = 24 * 60 * 60 * 100;

const TIME = /^(\d+(?:\.\d*)?|\.\d+)(ms|s)$/i;
const OTHER_NAMES: Readonly<Record<string, string>> = {
  ENTER: "RETURN",
  ESC: "ESCAPE",
  DEL: "DELETE",
  CAPS: "CAPSLOCK",
};

function centisecondsIn(text: string): number | undefined {
  const [, amount, unit] = TIME.exec(text) ?? [];
  return amount ? Math.round(Number(amount) * (unit.length > 1 ? 0.1 : 100)) : undefined;
}

function keyCalled(name: string): number {
  const capitals = name.toUpperCase();
  const key = keyNumber(OTHER_NAMES[capitals] ?? capitals) ?? keyNumber(name.toLowerCase()) ?? keyAt(name);
  if (key !== undefined) return key;
  throw new PortError(
    `"${name}" is neither a wait, such as 2s or 500ms, nor a BBC key, such as A, 1, SPACE, RETURN, SHIFT, LEFT or f0.`,
  );
}

const tap = (keys: readonly number[], centiseconds = TAP_CS): KeyStep[] => [
  { keys, centiseconds },
  { keys: [], centiseconds: GAP_CS },
];

function stepsFor(word: string): KeyStep[] {
  const wait = centisecondsIn(word);
  if (wait !== undefined) return [{ keys: [], centiseconds: wait }];
  if (/^\d+$/.test(word)) return [...word].flatMap((digit) => tap([keyCalled(digit)]));
  const [, chord, time = ""] = /^(.+):(.+)$/.exec(word) ?? [];
  const held = centisecondsIn(time);
  return tap((held === undefined ? word : chord).split(/\+(?=.)/).map(keyCalled), held);
}

export function parseKeys(script: string): KeyStep[] {
  // A comma is a key, unless it only parts one word from the next.
  const steps = (script.match(/\S+/g) ?? []).flatMap((word) => stepsFor(word.replace(/(?<=\w),$/, "")));
  const total = steps.reduce((sum, { centiseconds }) => sum + centiseconds, 0);
  if (total > LONGEST_SCRIPT_CS) throw new PortError("The keys last longer than the limit of 24 hours.");
  return steps;
}

/** The keys that are down in each centisecond. */
export function* keysByCentisecond(steps: readonly KeyStep[]): Generator<readonly number[]> {
  for (const { keys, centiseconds } of steps) for (let count = 0; count < centiseconds; count++) yield keys;
}
