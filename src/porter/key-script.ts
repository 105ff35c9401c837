// Scripts of key presses, such as "5s SPACE 2s Z:500ms SHIFT+1". Each machine names its own keys.
import { PortError } from "./problems.ts";

/** Keys that are held together for a time. With none, it is a wait. */
export interface ScriptStep<Key> {
  readonly keys: readonly Key[];
  readonly centiseconds: number;
}

/** Long enough for a title screen that seldom looks, and short enough not to answer its next question too. */
const TAP_CS = 20;
const GAP_CS = 10;
const LONGEST_SCRIPT_CS = 24 * 60 * 60 * 100;

const TIME = /^(\d+(?:\.\d*)?|\.\d+)(ms|s)$/i;

function centisecondsIn(text: string): number | undefined {
  const [, amount, unit] = TIME.exec(text) ?? [];
  return amount ? Math.round(Number(amount) * (unit.length > 1 ? 0.1 : 100)) : undefined;
}

/** `keyCalled` throws for a name that the machine does not have. */
export function parseKeyScript<Key>(script: string, keyCalled: (name: string) => Key | Key[]): ScriptStep<Key>[] {
  const tap = (names: readonly string[], centiseconds = TAP_CS): ScriptStep<Key>[] => [
    { keys: names.flatMap((name) => keyCalled(name)), centiseconds },
    { keys: [], centiseconds: GAP_CS },
  ];

  function stepsFor(word: string): ScriptStep<Key>[] {
    const wait = centisecondsIn(word);
    if (wait !== undefined) return [{ keys: [], centiseconds: wait }];
    if (/^\d+$/.test(word)) return [...word].flatMap((digit) => tap([digit]));
    const [, chord, time = ""] = /^(.+):(.+)$/.exec(word) ?? [];
    const held = centisecondsIn(time);
    return tap((held === undefined ? word : chord).split(/\+(?=.)/), held);
  }

  // A comma is a key, unless it only parts one word from the next.
  const steps = (script.match(/\S+/g) ?? []).flatMap((word) => stepsFor(word.replace(/(?<=\w),$/, "")));
  const total = steps.reduce((sum, { centiseconds }) => sum + centiseconds, 0);
  if (total > LONGEST_SCRIPT_CS) throw new PortError("The keys last longer than the limit of 24 hours.");
  return steps;
}
