import type { SoundWrite } from "../../core/index.ts";
import { BbcError, oscli, setKeysDown } from "../../machines/bbc/index.ts";
import { type Progress, runBasic } from "../basic/interpreter.ts";
import { codesOf } from "../basic/keywords.ts";
import type { Work } from "../basic/state.ts";
import { enterSubroutine } from "../cpu/registers.ts";
import { createMachine, type Machine, RAM_END } from "../machine.ts";
import type { Medium } from "../media/medium.ts";
import { BACK_TO_BASIC, BYTEV, CLIV, DEFAULT_ROUTINES, WORDV } from "../os/addresses.ts";
import { installRom } from "../os/rom.ts";
import { BackInBasic } from "../os/routines.ts";
import { PortError } from "../problems.ts";
import { createRuntime } from "../runtime.ts";
import { restoreFiles, type SavedFile } from "../saves.ts";
import { startingCommands } from "./first-file.ts";
import { readsKeyboard, vectorOf } from "./trace.ts";

export interface SessionOptions {
  /** The file to start with, in place of !BOOT or the first on the tape. */
  readonly first?: string;
  /** Files that the program saved on earlier visits. */
  readonly saved?: readonly SavedFile[];
  /** Stands round each call of the operating system, as in `RuntimeOptions`. */
  watch?(perform: () => boolean): boolean;
  /** BASIC is about to enter machine code (true), or has been returned to (false). */
  onHandOver?(toMachineCode: boolean): void;
}

/** A whole machine with a medium in it, from power-on: BASIC, loaders and all. */
export interface Session {
  readonly machine: Machine;
  /** Runs one centisecond with these keys down, and returns its sound. Throws a `PortError` if it cannot go on. */
  step(keys: readonly number[]): SoundWrite[];
  /** Since power-on. The operating system's own count stops when a program shuts its interrupts out. */
  centiseconds(): number;
  /** True when BASIC is at its prompt with nothing left to type. */
  hasFinished(): boolean;
}

/** Below BASIC's own use of the stack. */
const STACK_IN_BASIC = 0xfd;

export function openSession(medium: Medium, { first, saved = [], watch, onHandOver }: SessionOptions = {}): Session {
  const machine = createMachine();
  const { bbc, cpu, filing } = machine;
  installRom(machine);
  filing.files = medium.files.map((file) => ({ ...file, bytes: file.bytes.slice() }));
  restoreFiles(filing, saved);
  if (medium.kind === "tape") {
    filing.tapePosition = 0;
    oscli(bbc, "TAPE");
  }
  filing.typing = codesOf(startingCommands(medium, filing, first));

  let inMachineCode = false;
  let isWaiting = false;
  const progress: Progress = { isAtPrompt: false };

  function handOver(toMachineCode: boolean): void {
    if (toMachineCode !== inMachineCode) onHandOver?.(toMachineCode);
    inMachineCode = toMachineCode;
  }

  /** *EXEC stands in for the keyboard. It gives only what each call will read, so that no flush can lose any. */
  function type(): void {
    const waitsForKey = readsKeyboard(machine) && (vectorOf(machine) !== BYTEV || (cpu.a === 129 && cpu.y < 128));
    if (!waitsForKey || bbc.keyboard.expansion.length) return;
    const count = vectorOf(machine) === WORDV ? filing.typing.indexOf(13) + 1 || filing.typing.length : 1;
    bbc.keyboard.expansion = filing.typing.splice(0, count);
  }

  /** BASIC runs in place of the code at the address that machine code returns to, so interrupts come between its steps. */
  function resumeBasic(signal?: Error): true {
    handOver(false);
    cpu.pc = DEFAULT_ROUTINES + BACK_TO_BASIC;
    cpu.stored = 1;
    if (signal) basic.throw(signal);
    else basic.next();
    return true;
  }

  const runtime = createRuntime(machine, {
    watch(perform) {
      if (vectorOf(machine) === BACK_TO_BASIC) return resumeBasic();
      const isCommand = vectorOf(machine) === CLIV;
      type();
      try {
        isWaiting = !(watch ? watch(perform) : perform());
      } catch (signal) {
        if (!(signal instanceof BbcError || signal instanceof BackInBasic)) throw signal;
        cpu.i = 0;
        return resumeBasic(signal);
      }
      if (isCommand && cpu.pc < RAM_END) handOver(true);
      return !isWaiting;
    },
  });

  function* call(address: number, a = 0, x = 0, y = 0, carry = 0): Work {
    Object.assign(cpu, { a: a & 255, x: x & 255, y: y & 255, c: carry & 1, d: 0, s: STACK_IN_BASIC });
    enterSubroutine(cpu, bbc.memory, address, DEFAULT_ROUTINES + BACK_TO_BASIC);
    if (address < RAM_END) handOver(true);
    yield;
  }

  cpu.pc = DEFAULT_ROUTINES + BACK_TO_BASIC;
  let centiseconds = 0;
  const basic = runBasic({ machine, processor: runtime.processor, call }, progress);
  const hasFinished = (): boolean => progress.isAtPrompt && isWaiting && !filing.typing.length;

  return {
    machine,
    hasFinished,
    centiseconds: () => centiseconds,
    step(keys) {
      setKeysDown(bbc, keys);
      centiseconds++;
      const sound = runtime.step();
      if (hasFinished() && progress.failure) throw new PortError(`The program stopped with: ${progress.failure}.`);
      return sound;
    },
  };
}
