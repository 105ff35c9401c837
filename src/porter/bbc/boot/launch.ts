// How every port starts: `run`, the arcade and a page all come through here.
import { setKeysDown } from "../../../machines/bbc/index.ts";
import { describeFault, PortError } from "../../problems.ts";
import type { CreateEngine } from "../cpu/processor.ts";
import type { Boot } from "../machine.ts";
import type { Medium } from "../media/medium.ts";
import type { Poke } from "../pokes.ts";
import { type Program, runFrame, withBasic } from "../program.ts";
import { createPlainRuntime } from "../runtime.ts";
import type { SavedFile } from "../saves.ts";
import { type KeyStep, keysByFrame } from "./keys.ts";
import { switchOn } from "./power-on.ts";

/** All that it takes to start a program. It is plain data, which is what a page carries. */
export interface Launch {
  readonly title: string;
  readonly medium: Medium;
  readonly boot: Boot;
  /** Pressed before the player is given the machine. */
  readonly steps: readonly KeyStep[];
  readonly pokes: readonly Poke[];
}

/**
 * Switches on and presses the keys, with a rest after each frame. The loaders find the `saved` files. With
 * pokes, `engine` must be the one from `engineFor`.
 */
export function* launch(
  { title, medium, boot, steps, pokes }: Launch,
  saved: readonly SavedFile[],
  engine?: CreateEngine,
): Generator<void, Program> {
  const machine = switchOn(medium, boot, saved);
  for (const { address, value } of pokes) machine.bbc.memory[address] = value;
  if (steps.length) {
    const runtime = createPlainRuntime(machine, withBasic(machine, { engine }));
    try {
      for (const keys of keysByFrame(steps)) {
        runFrame(machine, runtime, keys);
        yield;
      }
    } catch (error) {
      throw new PortError(describeFault(error));
    }
    setKeysDown(machine.bbc, []);
    // The player's loudspeaker has heard nothing so far.
    machine.bbc.sound.writes = [...machine.bbc.sound.registers.entries()];
    machine.filing.changed = [];
  }
  const failure = machine.basic?.failure;
  const notes = [...medium.warnings, ...(failure ? [`The program stopped with: ${failure}.`] : [])];
  return { title, machine, notes, pokes };
}

/** A file that the program has spoiled must not lock the player out of it. */
export function* launchDespite(
  plan: Launch,
  saved: readonly SavedFile[],
  engine?: CreateEngine,
): Generator<void, Program> {
  try {
    return yield* launch(plan, saved, engine);
  } catch (error) {
    if (!saved.length) throw error;
    const program = yield* launch(plan, [], engine);
    return { ...program, notes: [...program.notes, "Its loader failed with the files that it saved, so ran without."] };
  }
}

/** Goes through a launch with no rests. */
export function atOnce(frames: Generator<void, Program>): Program {
  for (;;) {
    const { done, value } = frames.next();
    if (done) return value;
  }
}
