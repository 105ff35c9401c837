import type { TextField } from "../../../core/game.ts";
import { decodeText } from "../fonts/codes.ts";
import { takeKey } from "../input/key-ring.ts";
import type { Pc } from "../pc.ts";
import { SPACE } from "./cells.ts";
import { RETURN, write } from "./crt.ts";

/** Backspace and Ctrl-S, and Esc and Ctrl-A. */
const ERASE_ONE = [8, 19];
const ERASE_ALL = [27, 1];

/** `ReadLn` without the wait: edits the line with the keys that are waiting, and gives its codes once Enter is one. */
export function editLine(pc: Pc, limit = 126): number[] | undefined {
  const { line } = pc.keyboard;
  pc.keyboard.lineLimit = limit;
  for (let key = takeKey(pc); key !== undefined; key = takeKey(pc)) {
    if (key === RETURN) {
      write(pc, "\n");
      pc.keyboard.lineLimit = undefined;
      return line.splice(0);
    }
    if (key === 0) takeKey(pc);
    else if (ERASE_ONE.includes(key)) write(pc, "\b \b".repeat(line.splice(-1).length));
    else if (ERASE_ALL.includes(key)) write(pc, "\b \b".repeat(line.splice(0).length));
    else if (key >= SPACE && line.length < limit) {
      line.push(key);
      write(pc, Uint8Array.of(key));
    }
  }
  return undefined;
}

/** The line that the program is waiting for, if any, so that a phone can offer its keyboard. */
export function textFieldOf(pc: Pc): TextField | undefined {
  const { line, lineLimit } = pc.keyboard;
  return lineLimit === undefined ? undefined : { label: "Your answer", text: decodeText(pc, line), longest: lineLimit };
}
