// Runs straight-line code on a BBC Micro.
import type { Game } from "../../../core/game.ts";
import { keyCodes } from "../../../core/key-codes.ts";
import { keyControls, type TypedKeys } from "../../../core/program/controls.ts";
import type { Disk, DiskWrite } from "../../../core/program/disk.ts";
import { type ProgramProgress, type ProgramRun, programRules } from "../../../core/program/program.ts";
import { keyAt } from "../os/keys.ts";
import { type Bbc, CURSOR_KEYS, createBbc, ESCAPE_IS_ORDINARY } from "../os/machine.ts";
import { passTime } from "../os/time.ts";
import { stopChannel } from "../sound/queue.ts";
import { createSn76489 } from "../sound/sn76489.ts";
import { createDisplay } from "../video/display.ts";
import { feedKeys, keyNumbersOf } from "./feed-keys.ts";
import { rnd } from "./random.ts";
import { textFieldOf } from "./waits.ts";

const CENTISECOND_MS = 10;

/** It must keep its variables inside itself, and take chance and time only from the machine. */
export type Program = (bbc: Bbc, disk: Disk) => ProgramRun;

export interface ProgramOptions {
  /** One to six buttons for pad and touch: each one's label, and the key that it presses. */
  readonly actions?: TypedKeys;
  /** The keys that the stick presses, where they are not the arrows. */
  readonly stick?: Readonly<Partial<Record<"up" | "down" | "left" | "right", string>>>;
}

export interface ProgramState extends ProgramProgress {
  bbc: Bbc;
}

/** As after *FX 4,1 and *FX 229,1: the arrows and ESCAPE are keys like any other. */
function switchOn(seed: number): { bbc: Bbc } {
  const bbc = createBbc();
  bbc.variables[CURSOR_KEYS] = 1;
  bbc.variables[ESCAPE_IS_ORDINARY] = 1;
  rnd(bbc, seed | (1 << 31));
  return { bbc };
}

/** Makes a `Game` of a program, which waits by suspending: `yield* delay(bbc, 10)`. */
export function programGame(
  id: string,
  program: Program,
  { actions = { Space: "Space", Return: "Enter" }, stick }: ProgramOptions = {},
): Game<ProgramState, string, Disk, DiskWrite> {
  const codes = keyCodes().filter((code) => keyAt(code) !== undefined);
  const { keys, thumbs, keysOfButtons } = keyControls(codes, actions, stick);
  const rules = programRules<{ bbc: Bbc }>({
    keysOfButtons,
    switchOn,
    reset(before, keysDown) {
      const { bbc } = switchOn(rnd(before.bbc));
      bbc.keyboard.down = keyNumbersOf(keysDown);
      // The chip is not reset with the machine, and must not hold the last note.
      for (const { number } of bbc.sound.channels) stopChannel(bbc.sound, number);
      return { bbc };
    },
    launch: ({ bbc }, disk) => program(bbc, disk),
    feed: ({ bbc }, input) => feedKeys(bbc, input, keysOfButtons),
    runFrame({ bbc }, runProgram) {
      const sound = [0, CENTISECOND_MS].flatMap((startMs) => {
        runProgram();
        return passTime(bbc, 1).map((write) => ({ ...write, ms: write.ms + startMs }));
      });
      return { ms: 2 * CENTISECOND_MS, sound };
    },
  });

  return {
    ...rules,
    id,
    keys,
    thumbs,
    chip: createSn76489,
    createPainter() {
      const display = createDisplay();
      return ({ bbc }) => display(bbc.screen);
    },
    // The machine has neither key, and they pause and rewind.
    isTyping: (_state, key) => key !== "Pause" && key !== "PageUp",
    textField: ({ bbc }) => textFieldOf(bbc),
  };
}
