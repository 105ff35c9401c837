// Crt's routines that wait.

import { until, type Waiting, waits } from "../../../core/program/waiting.ts";
import { editLine } from "../crt/line-editor.ts";
import { decodeText } from "../fonts/codes.ts";
import { hasKey, takeKey } from "../input/key-ring.ts";
import { type Pc, spend } from "../pc.ts";

export const FRAME_MS = 1000 / 59.92;
/** What asking for a key costs, so that a loop which only polls still lets time pass. */
const POLL_MS = 0.1;

function* pass(pc: Pc, ms: number): Waiting {
  let leftMs = ms;
  while (pc.spentMs + leftMs >= FRAME_MS) {
    const stepMs = Math.max(0, FRAME_MS - pc.spentMs);
    spend(pc, stepMs);
    leftMs -= stepMs;
    yield;
  }
  spend(pc, leftMs);
}

/** The screen is shown, keys queue and the tone goes on meanwhile. */
export const delay = waits("delay", pass);

export const keyPressed = waits("keyPressed", function* (pc: Pc): Waiting<boolean> {
  yield* pass(pc, POLL_MS);
  return hasKey(pc);
});

/** Waits for a key and gives its character code. A special key gives 0, and its own code next time. */
export const readKey = waits("readKey", (pc: Pc) => until(() => takeKey(pc)));

/** Lets the player type and correct a line, and gives it after Enter. */
export const readLn = waits("readLn", function* (pc: Pc): Waiting<string> {
  return decodeText(pc, yield* until(() => editLine(pc)));
});
