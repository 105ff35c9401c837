import type { SoundWrite } from "../../core/index.ts";
import { setKeysDown, takeSoundWrites } from "../../machines/bbc/index.ts";
import { CTRL, SHIFT } from "../../machines/bbc/os/keyboard.ts";
import { createInterpreter } from "./basic/interpreter.ts";
import { codesOf } from "./basic/text/tokenise.ts";
import { createTape } from "./chips/cassette.ts";
import { enterSubroutine } from "./cpu/registers.ts";
import type { Machine } from "./machine.ts";
import { DEFAULT_ROUTINES, OSCLI, RESTART_BASIC } from "./os/addresses.ts";
import { pressBreak } from "./os/break.ts";
import type { Poke } from "./pokes.ts";
import { createRuntime, type Runtime, type RuntimeOptions } from "./runtime.ts";

/** A machine that is ready to play. It is plain data, which `structuredClone` can copy. */
export interface Program {
  /** From the image's name. It may hold any characters. */
  readonly title: string;
  readonly machine: Machine;
  /** What the user should know of how it was ported, a sentence each. */
  readonly notes: readonly string[];
  readonly pokes?: readonly Poke[];
}

export const FRAME_MS = 20;

/** This key is wired to the processor, and so has no number of its own. */
export const BREAK = 128;

/** In ROM, as the filing system's own command is, so that no file can be loaded over it. */
const BOOT_COMMAND = 0xbfe0;

/** What SHIFT adds to BREAK, just before BASIC starts. Says whether the processor has been sent to a command. */
function startMedium(machine: Machine): boolean {
  const { bbc, cpu, filing, boot } = machine;
  if (!machine.isBooting || cpu.pc !== DEFAULT_ROUTINES + RESTART_BASIC) return false;
  machine.isBooting = false;
  if (filing.tape) Object.assign(filing.tape, createTape(filing.tape));
  filing.typing = codesOf(boot.typed);
  if (!boot.command) return false;
  bbc.memory.set(codesOf(`${boot.command}\r`), BOOT_COMMAND);
  cpu.x = BOOT_COMMAND & 255;
  cpu.y = BOOT_COMMAND >> 8;
  enterSubroutine(cpu, bbc.memory, OSCLI, cpu.pc);
  return true;
}

/** Adds BASIC, and the booting that comes just before it starts. */
export function withBasic(machine: Machine, options: RuntimeOptions): RuntimeOptions {
  const { language = createInterpreter } = options;
  return {
    ...options,
    language(_, processor) {
      const runLanguage = language(machine, processor);
      return () => startMedium(machine) || runLanguage();
    },
  };
}

export const createWholeRuntime = (machine: Machine, options: RuntimeOptions = {}): Runtime =>
  createRuntime(machine, withBasic(machine, options));

/** Tells the machine which keys are down, and says whether it can run. It cannot while BREAK is held. */
export function holdKeys(machine: Machine, { processor }: Runtime, keys: readonly number[]): boolean {
  if (!keys.includes(BREAK)) {
    setKeysDown(machine.bbc, keys);
    return true;
  }
  pressBreak(machine, processor, keys.includes(CTRL));
  machine.isBooting = keys.includes(SHIFT);
  return false;
}

/** Runs from one vertical sync to the next with these keys down, and returns the sound. */
export function runFrame(machine: Machine, runtime: Runtime, keys: readonly number[]): SoundWrite[] {
  if (!holdKeys(machine, runtime, keys)) return takeSoundWrites(machine.bbc.sound, 0);
  const sound = runtime.step();
  for (const write of runtime.step()) sound.push({ ...write, ms: write.ms + FRAME_MS / 2 });
  return sound;
}
