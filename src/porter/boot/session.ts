import type { SoundWrite } from "../../core/index.ts";
import { oscli, setKeysDown } from "../../machines/bbc/index.ts";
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
import { startingCommands } from "./first-file.ts";
import { readsKeyboard, vectorOf } from "./trace.ts";

export interface SessionOptions {
  /** The file to start with, in place of !BOOT or the first on the tape. */
  readonly first?: string;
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
  /** True when BASIC is at its prompt with nothing left to type. */
  hasFinished(): boolean;
}

/** Below BASIC's own use of the stack. */
const STACK_IN_BASIC = 0xfd;

export function openSession(medium: Medium, { first, watch, onHandOver }: SessionOptions = {}): Session {
  const machine = createMachine();
  const { bbc, cpu, filing } = machine;
  installRom(machine);
  filing.files = medium.files.map((file) => ({ ...file, bytes: file.bytes.slice() }));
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

  const runtime = createRuntime(machine, {
    watch(perform) {
      const isCommand = vectorOf(machine) === CLIV;
      type();
      isWaiting = !(watch ? watch(perform) : perform());
      if (isCommand && cpu.pc < RAM_END) handOver(true);
      return !isWaiting;
    },
  });

  function* call(address: number, a = 0, x = 0, y = 0, carry = 0): Work {
    const back = DEFAULT_ROUTINES + BACK_TO_BASIC;
    Object.assign(cpu, { a: a & 255, x: x & 255, y: y & 255, c: carry & 1, d: 0, s: STACK_IN_BASIC, stored: 1 });
    enterSubroutine(cpu, bbc.memory, address, back);
    if (address < RAM_END) handOver(true);
    try {
      for (runtime.run(); ; runtime.run()) yield;
    } catch (signal) {
      if (signal instanceof PortError && !(signal instanceof BackInBasic)) throw signal;
      handOver(false);
      if (cpu.pc !== back) throw signal;
    }
  }

  const basic = runBasic({ machine, processor: runtime.processor, call }, progress);
  const hasFinished = (): boolean => progress.isAtPrompt && isWaiting && !filing.typing.length;

  return {
    machine,
    hasFinished,
    step(keys) {
      setKeysDown(bbc, keys);
      const sound = runtime.advance();
      basic.next();
      if (hasFinished() && progress.failure) throw new PortError(`The program stopped with: ${progress.failure}.`);
      return sound;
    },
  };
}
