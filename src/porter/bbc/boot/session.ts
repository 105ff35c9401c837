import type { SoundWrite } from "../../../core/index.ts";
import type { Machine } from "../machine.ts";
import type { Medium } from "../media/medium.ts";
import { createWholeRuntime, holdKeys } from "../program.ts";
import type { RuntimeOptions } from "../runtime.ts";
import { type BootOptions, powerOn } from "./power-on.ts";

/** A machine from power-on, for tools that want finer steps than a game's frames. */
export interface Session {
  readonly machine: Machine;
  /** Runs one centisecond with these keys down, and returns its sound. Throws a `PortError` if it cannot go on. */
  step(keys: readonly number[]): SoundWrite[];
  /** Since power-on. The operating system's own count stops when a program shuts its interrupts out. */
  centiseconds(): number;
}

export function openSession(medium: Medium, options: BootOptions & RuntimeOptions = {}): Session {
  const machine = powerOn(medium, options);
  const runtime = createWholeRuntime(machine, options);
  let centiseconds = 0;
  return {
    machine,
    centiseconds: () => centiseconds,
    step(keys) {
      centiseconds++;
      return holdKeys(machine, runtime, keys) ? runtime.step() : [];
    },
  };
}
