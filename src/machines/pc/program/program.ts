// Runs straight-line code on a PC.
import type { Game } from "../../../core/game.ts";
import type { TypedKeys } from "../../../core/program/controls.ts";
import type { Disk, DiskWrite } from "../../../core/program/disk.ts";
import { type ProgramProgress, type ProgramRun, programRules } from "../../../core/program/program.ts";
import { takeInterrupt } from "../bios/interrupts.ts";
import { textFieldOf } from "../crt/line-editor.ts";
import { controlsFor, feedInput } from "../input/controls.ts";
import { SCAN_CODES } from "../input/scan-codes.ts";
import { createPc, type PcOptions } from "../machine.ts";
import { finishTick, type Pc } from "../pc.ts";
import { createSpeaker, noSound } from "../speaker.ts";
import { createDisplay } from "../video/display.ts";
import { withPointer } from "../video/pointer.ts";
import { FRAME_MS } from "./waits.ts";

/** Enough to put every pixel of the largest screen twenty times over. */
const MOST_CALLS_A_FRAME = 16_000_000;

/** A player would rewind with these if they were not bound, and a program reads them as it does every key. */
const REWIND_KEYS = ["Backspace", "PageUp"];

/** It must keep its variables inside itself, and take chance and time only from the PC. */
export type Program = (pc: Pc, disk: Disk) => ProgramRun;

export interface ProgramOptions extends PcOptions {
  /** Captures the pointer. */
  readonly mouse?: boolean;
  /** Makes every key a button, so that Shift, Ctrl, Alt and keys coming up are seen. */
  readonly wholeKeyboard?: boolean;
  /** One to six buttons for pad and touch: each one's label, and the key that it types. The stick types the arrows. */
  readonly actions?: TypedKeys;
}

export interface ProgramState extends ProgramProgress {
  pc: Pc;
}

/** Makes a `Game` of a program, which waits by suspending: `yield* delay(pc, 100)`. */
export function programGame(
  id: string,
  program: Program,
  { mouse = false, wholeKeyboard = false, actions, ...machine }: ProgramOptions = {},
): Game<ProgramState, string, Disk, DiskWrite> {
  const { keys, thumbs, keysOfButtons } = controlsFor(actions, mouse);
  const isBound = (button: string): boolean => wholeKeyboard || !SCAN_CODES.has(button) || REWIND_KEYS.includes(button);
  const rules = programRules<{ pc: Pc }>({
    keysOfButtons,
    switchOn: (seed) => ({ pc: createPc(seed, machine) }),
    reset({ pc: { randSeed } }, keysDown) {
      const pc = createPc(randSeed, machine);
      pc.keyboard.down.push(...keysDown);
      return { pc };
    },
    launch: ({ pc }, disk) => program(pc, disk),
    feed: ({ pc }, input) => feedInput(pc, input, keysOfButtons),
    runFrame({ pc }, runProgram) {
      // The BIOS has every vector, so one call serves all that are waiting.
      takeInterrupt(pc);
      pc.callsLeft = MOST_CALLS_A_FRAME;
      if (runProgram()) noSound(pc);
      return finishTick(pc, FRAME_MS);
    },
  });

  return {
    ...rules,
    id,
    keys: Object.fromEntries(Object.entries(keys).filter(([button]) => isBound(button))),
    thumbs,
    chip: createSpeaker,
    createPainter() {
      const display = createDisplay();
      return ({ pc, ticks }) => display(withPointer(pc), ticks);
    },
    isTyping: (_state, key) => key !== "Pause",
    wantsPointer: ({ ended }) => mouse && !ended,
    textField: ({ pc }) => textFieldOf(pc),
  };
}
