import { keyNumber } from "../../machines/bbc/index.ts";
import { CYCLES_PER_CENTISECOND } from "../clock.ts";
import { copyMachine, type Machine, RAM_END } from "../machine.ts";
import { type Printed, printedBy } from "../parts/printed.ts";
import { describeFault } from "../problems.ts";
import { runFrame } from "../program.ts";
import { createRuntime } from "../runtime.ts";
import { readsKeyboard } from "./trace.ts";

/** What blind play found. */
export interface Trial {
  /** Where code was entered. */
  readonly entries: ReadonlySet<number>;
  /** As it was at the end. */
  readonly memory: Uint8Array;
  readonly printed: readonly Printed[];
  /** Whether the hardware has been touched, by whatever address. */
  readonly usesChips: boolean;
  /** Whether the program kept changing the display part-way down the frame. */
  readonly splitsPicture: boolean;
  /** Why it could not go on, if it could not. */
  readonly fault?: string;
}

/** Keys that start most games, and then move in them. */
const KEYS = "SPACE RETURN S 1 A Y SPACE Z X : / , . RETURN SPACE".split(" ");
const FRAMES_EACH = 100;
const FRAMES_HELD = 40;

/** A picture that is split for this long is meant to be. */
const SPLIT_FRAMES = 50;

function untilFault(play: () => void): string | undefined {
  try {
    play();
    return undefined;
  } catch (error) {
    return describeFault(error);
  }
}

/** Plays a copy of a program blindly for half a minute, to see where it goes. A fault ends the trial early. */
export function tryOut(start: Machine): Trial {
  const machine = copyMachine(start);
  const entries = new Set<number>();
  const printed: Printed[] = [];
  const runtime = createRuntime(machine, {
    readyMade: (entry) => void (entry < RAM_END && entries.add(entry)),
    watch(perform) {
      printed.push(...printedBy(machine));
      return perform();
    },
  });
  let splitsPicture = false;
  const fault = untilFault(() => {
    for (const key of KEYS) {
      for (let frame = FRAMES_EACH; frame > 0; frame--) {
        runFrame(machine, runtime, frame > FRAMES_HELD ? [] : [keyNumber(key) as number]);
        splitsPicture ||= machine.chips?.splitFrames === SPLIT_FRAMES;
      }
    }
  });
  return {
    entries,
    memory: machine.bbc.memory,
    printed,
    splitsPicture,
    usesChips: machine.chips?.isTouched ?? false,
    fault,
  };
}

const LONGEST_HEAD_START_CS = 300;

/** The cycles that a program takes to draw its first screen and look at the keyboard, or 0 if it is not that simple. */
export function cyclesToFirstScreen(start: Machine): number {
  const machine = copyMachine(start);
  let hasAsked = false;
  const runtime = createRuntime(machine, {
    watch(perform) {
      hasAsked ||= readsKeyboard(machine);
      return perform();
    },
  });
  let centiseconds = 0;
  untilFault(() => {
    for (; !hasAsked && centiseconds < LONGEST_HEAD_START_CS; centiseconds++) runtime.step();
  });
  return hasAsked ? (centiseconds - 1) * CYCLES_PER_CENTISECOND : 0;
}
