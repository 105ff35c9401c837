// Exactly which VDU codes a program sends, where every character that it prints can be accounted for.

import type { Instruction } from "../cpu/decode.ts";
import { enterSubroutine } from "../cpu/registers.ts";
import type { Survey } from "../cpu/survey.ts";
import { changes, type Path, pathsTo, valuesAt } from "../cpu/trace-back.ts";
import { copyMachine, type Machine, RAM_END } from "../machine.ts";
import { BACK_TO_BASIC, DEFAULT_ROUTINES, OSASCI, OSNEWL, OSWRCH } from "../os/addresses.ts";
import { BackInBasic } from "../os/routines.ts";
import { createRuntime } from "../runtime.ts";
import { type Printed, printedBy } from "./printed.ts";
import type { ProbeRun } from "./probe-run.ts";

/** Codes, each with its first parameter if that is known. */
export type Sent = (readonly number[])[];

const SPACE = 32;
const LINE_FEED = 10;
const RETURN = 13;
const LONGEST_STRING_CS = 100;

/** The instruction on a path that gave A its value, by way of the stack if need be. */
function sourceOn(path: Path): Instruction | undefined {
  let depth = 0;
  return path.find((instruction) => {
    depth += instruction.name === "PLA" ? 1 : instruction.name === "PHA" && depth ? -1 : 0;
    return !depth && changes("A", instruction);
  });
}

/** Whether the code makes a figure or a letter by adding, or has compared what it prints with a space. */
function isText(path: Path): boolean {
  const isLarge = (names: RegExp, instruction?: Instruction): boolean =>
    instruction?.mode === "#" && names.test(instruction.name) && Number(instruction.operand) >= SPACE;
  const isChecked = path.some(
    ({ name, next }, at) => name === "BCC" && next === path[at - 1]?.address && isLarge(/CMP/, path[at + 1]),
  );
  return isChecked || isLarge(/ADC|SBC|ORA/, sourceOn(path));
}

/** The subroutine that prints from a pointer, if it starts by setting that pointer from X and Y. */
function printerOf({ address, operand }: Instruction, { code, subroutines }: Survey): number | undefined {
  const entry = Math.max(...[...subroutines].filter((start) => start <= address));
  const first = code.get(entry);
  const second = first && code.get(first.next);
  const isPair = [first?.name, second?.name].sort().join() === "STX,STY";
  return isPair && [first?.operand, second?.operand].sort().join() === [operand, Number(operand) + 1].sort().join()
    ? entry
    : undefined;
}

/** Calls a subroutine in a copy of the machine, and gives what it printed if it returned. */
function tryCalling(start: Machine, entry: number, [x, y]: readonly number[]): Printed[] | undefined {
  const machine = copyMachine(start);
  const printed: Printed[] = [];
  Object.assign(machine.cpu, { x, y });
  machine.bbc.screen.pending = [];
  enterSubroutine(machine.cpu, machine.bbc.memory, entry, DEFAULT_ROUTINES + BACK_TO_BASIC);
  const runtime = createRuntime(machine, {
    watch(perform) {
      printed.push(...printedBy(machine));
      return perform();
    },
  });
  try {
    for (let centiseconds = 0; centiseconds < LONGEST_STRING_CS; centiseconds++) runtime.step();
  } catch (error) {
    // A string that stops short of its parameters leaves them to other code.
    if (error instanceof BackInBasic && !machine.bbc.screen.pending.length) return printed;
  }
  return undefined;
}

/** Gives `undefined` if the program might send any. */
export function codesSent(machine: Machine, loaded: Uint8Array, found: Survey, probe: ProbeRun): Sent | undefined {
  if (machine.bbc.screen.pending.length) return undefined;

  function codesFrom(call: Instruction, path: Path): Sent | undefined {
    const source = sourceOn(path) as Instruction;
    if (isText(path)) return [];
    if (source.name === "LDA" && source.mode === "#") return [[Number(source.operand)]];
    if (source.name !== "LDA" || source.mode !== "(zp),Y") return undefined;
    const printer = printerOf(source, found);
    if (printer === undefined) {
      // Text that the program has made, such as a table of names, and none of the strings that it was loaded with.
      const seen = probe.printed.filter(({ back }) => back === call.next);
      const made = seen.filter(({ bytes: [code], pointedAt }) => loaded[pointedAt(Number(source.operand))] !== code);
      // A few may match what a loader left there by chance.
      return made.length > seen.length / 2 && seen.every(({ bytes: [code] }) => code >= SPACE) ? [] : undefined;
    }
    const strings = valuesAt(printer, "XY", found)?.map((registers) => tryCalling(machine, printer, registers));
    return strings?.every((printed) => printed !== undefined) ? strings.flat().map(({ bytes }) => bytes) : undefined;
  }

  const sent = [...found.code.values()].flatMap((call) => {
    if (call.mode !== "abs" || Number(call.operand) < RAM_END) return [];
    const newLine = call.operand === OSNEWL || call.operand === OSASCI ? [[[LINE_FEED], [RETURN]]] : [];
    if (call.operand !== OSWRCH && call.operand !== OSASCI) return newLine;
    const paths = pathsTo(call.address, found, (path) => sourceOn(path) !== undefined);
    return [...newLine, ...(paths?.map((path) => codesFrom(call, path)) ?? [undefined])];
  });
  return sent.every((codes) => codes !== undefined)
    ? [...sent.flat(), ...probe.printed.map(({ bytes }) => bytes)]
    : undefined;
}
