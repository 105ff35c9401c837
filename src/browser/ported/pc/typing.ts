import type { TextField } from "../../../core/game.ts";
import type { Keystroke } from "../../../core/input.ts";

/** A PC's keyboard buffer holds fifteen. */
const MOST_IN_A_TICK = 8;

const isBackspace = ({ code }: Keystroke): boolean => code === "Backspace";

/** The strokes that turn `text` into what `wanted` would type. */
function changesTo(text: string, wanted: readonly Keystroke[], backspace: Keystroke): Keystroke[] {
  let same = 0;
  while (same < text.length && wanted[same]?.text === text[same]) same++;
  return [...Array(text.length - same).fill(backspace), ...wanted.slice(same)];
}

/**
 * At each change, a phone's text box rubs out a whole line and types it afresh, which would overflow a PC's keyboard
 * buffer. This gives a function that passes on only the strokes that make a difference, a few in each tick.
 */
export function createTypist(): (typed: readonly Keystroke[], field?: TextField) => Keystroke[] {
  let waiting: Keystroke[] = [];
  return (typed, field) => {
    const last = typed.findLastIndex(isBackspace);
    if (field && last + 1 >= field.longest && last >= 0)
      waiting = changesTo(field.text, typed.slice(last + 1), typed[last]);
    else waiting.push(...typed);
    return waiting.splice(0, MOST_IN_A_TICK);
  };
}
