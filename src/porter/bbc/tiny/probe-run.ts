import { keyLegend, keyNumber } from "../../../machines/bbc/index.ts";
import { describeFault } from "../../problems.ts";
import { vectorOf } from "../boot/trace.ts";
import { copyMachine, type Machine, RAM_END } from "../machine.ts";
import { BackInBasic } from "../os/routines.ts";
import { runFrame } from "../program.ts";
import { createRuntime } from "../runtime.ts";
import { type Printed, printedBy } from "./printed.ts";
import { isFilingVector } from "./without-basic.ts";

/** What blind play found. */
export interface ProbeRun {
  /** Where code was entered. */
  readonly entries: ReadonlySet<number>;
  /** As it was at the end. */
  readonly memory: Uint8Array;
  readonly printed: readonly Printed[];
  /** Whether the hardware has been touched, by whatever address. */
  readonly usesChips: boolean;
  readonly usesFiles: boolean;
  readonly savesFiles: boolean;
  readonly returnsToBasic: boolean;
  /** Why it could not go on, if it could not. */
  readonly fault?: string;
}

/** Keys that start most games, and then move in them. */
const KEYS = "SPACE RETURN S 1 A Y SPACE Z X : / , . RETURN SPACE".split(" ");
const FRAMES_EACH = 100;
const FRAMES_HELD = 40;
/** For each of the other keys, and again after it. */
const FRAMES_TRIED = 8;

const EVERY_KEY = Array.from({ length: 128 }, (_, key) => key).filter(keyLegend);

/**
 * Plays a machine for half a minute. Near the start and at the end, each key in turn is also tried on a copy of it.
 * `switchOn` gives what runs a machine's frames. Returns whatever was thrown, the main run's first.
 */
export function playBlindly<State>(
  machine: State,
  switchOn: (machine: State) => (keys: readonly number[]) => unknown,
): unknown[] {
  const errors: unknown[] = [];

  function tryEveryKey(): void {
    for (const key of EVERY_KEY) {
      const run = switchOn(structuredClone(machine));
      try {
        for (let frame = 0; frame < 2 * FRAMES_TRIED; frame++) run(frame < FRAMES_TRIED ? [key] : []);
      } catch (error) {
        errors.push(error);
      }
    }
  }

  const run = switchOn(machine);
  try {
    for (const [at, key] of KEYS.entries()) {
      for (let frame = FRAMES_EACH; frame > 0; frame--) {
        if (frame === FRAMES_HELD && (at === 0 || at === KEYS.length - 1)) tryEveryKey();
        run(frame > FRAMES_HELD ? [] : [keyNumber(key) as number]);
      }
    }
  } catch (error) {
    errors.unshift(error);
  }
  return errors;
}

/** Plays a copy of a program blindly, to see where it goes. */
export function probeRun(start: Machine): ProbeRun {
  const entries = new Set<number>();
  const printed: Printed[] = [];
  const played: Machine[] = [];
  let usesFiles = false;

  const errors = playBlindly(copyMachine(start), (machine) => {
    played.push(machine);
    const runtime = createRuntime(machine, {
      engine: ({ cpu, step }) => ({
        step() {
          if (cpu.pc < RAM_END) entries.add(cpu.pc);
          return step();
        },
      }),
      watch(perform) {
        printed.push(...printedBy(machine));
        usesFiles ||= isFilingVector(vectorOf(machine));
        return perform();
      },
    });
    return (keys) => runFrame(machine, runtime, keys);
  });
  return {
    entries,
    memory: played[0].bbc.memory,
    printed,
    usesChips: played.some(({ chips }) => chips?.isTouched),
    usesFiles,
    savesFiles: played.some(({ filing }) => filing.changed.length),
    returnsToBasic: errors.some((error) => error instanceof BackInBasic),
    fault: errors.length ? describeFault(errors[0]) : undefined,
  };
}
