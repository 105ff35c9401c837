import { BbcError, keyNumber } from "../../machines/bbc/index.ts";
import { copyMachine, type Machine, RAM_END } from "../machine.ts";
import type { Trial } from "../parts.ts";
import { PortError } from "../problems.ts";
import { runFrame } from "../program.ts";
import { createRuntime } from "../runtime.ts";

/** Keys that start most games, and then move in them. */
const KEYS = "SPACE RETURN S 1 A Y SPACE Z X : / , . RETURN SPACE".split(" ");
const FRAMES_EACH = 100;
const FRAMES_HELD = 40;

/** Plays a copy of a program blindly for half a minute, to see where it goes. A fault ends the trial early. */
export function tryOut(start: Machine): Trial {
  const machine = copyMachine(start);
  const entries = new Set<number>();
  const runtime = createRuntime(machine, { readyMade: (entry) => void (entry < RAM_END && entries.add(entry)) });
  try {
    for (const key of KEYS) {
      for (let frame = FRAMES_EACH; frame > 0; frame--) {
        runFrame(machine, runtime, frame > FRAMES_HELD ? [] : [keyNumber(key) as number]);
      }
    }
  } catch (error) {
    if (!(error instanceof PortError || error instanceof BbcError)) throw error;
  }
  return { entries, memory: machine.bbc.memory };
}
