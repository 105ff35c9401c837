// Software interrupts, the BIOS's handlers, and the hardware's calls on the program's own.
import { biosVectorAt, getIntVec, type HandlerCall, intr, type Registers } from "../../../machines/pc/index.ts";
import { CODE_SEGMENT, DATA, END_OF_INTERRUPT, SHARED, STACK } from "../layout.ts";
import { withCrtVariables } from "./crt.ts";
import type { Machine } from "./machine.ts";
import type { Processor } from "./processor.ts";
import type { Stack } from "./stack.ts";

const DOS = 0x21;
const DOS_EXIT = 0x4c;

/** The services that only report, by vector and AH. The mouse's all do, as far as a waiting loop can tell. */
const REPORTS = [0x1601, 0x1602, 0x1611, 0x1612, 0x1a00, 0x1a02, 0x210b, 0x212a, 0x212c, 0x3300];

export function createInterrupts(
  machine: Machine,
  { push }: Stack,
  processor: Processor,
  serveFiles: (registers: Registers) => boolean,
) {
  const { pc, cpu, state, view, program } = machine;
  const entryOf = (address: number, vector: number): number =>
    address ? (biosVectorAt(address) ?? address & 0xffff) : vector;

  function pushReturn(entry: number): void {
    push(processor.flags());
    push(CODE_SEGMENT);
    push(entry);
    pc.interrupts.enabled = false;
  }

  const serve = machine.polling(
    withCrtVariables(machine, (vector: number): boolean => {
      const { ax, bx, cx, dx, bp, si, di, ds, es } = cpu;
      const flagsAt = STACK + cpu.sp + 4;
      const registers = { ax, bx, cx, dx, bp, si, di, ds, es, flags: view.getUint16(flagsAt, true) };
      const isServed = (vector === DOS && serveFiles(registers)) || intr(pc, vector, registers);
      if (!isServed) {
        pc.interrupts.enabled = true;
        machine.sleep();
        return false;
      }
      machine.hasActed ||= !REPORTS.includes((vector << 8) | (ax >> 8));
      const { flags, ...results } = registers;
      Object.assign(cpu, results);
      view.setUint16(flagsAt, flags, true);
      return true;
    }),
  );

  return {
    /** The INT instruction. */
    interrupt(vector: number, returnTo: number): number {
      pushReturn(returnTo);
      return entryOf(getIntVec(pc, vector), vector);
    },
    /** What is at the entries below 256. A service that is waiting for a key is entered again. */
    biosHandler(vector: number): number {
      if (vector !== DOS || cpu.ax >> 8 !== DOS_EXIT) return serve(vector) ? processor.iret() : vector;
      view.setUint16(DATA + SHARED.exitCode, cpu.ax & 255, true);
      return program.terminate;
    },
    /** Breaks in between two statements. Everything is put back afterwards, whatever the handler does. */
    startHandler({ address, registers }: HandlerCall): void {
      state.interrupted = { entry: state.entry, cpu: { ...cpu, upper: [...cpu.upper] } };
      pushReturn(END_OF_INTERRUPT);
      if (registers) for (const name of ["ax", "bx", "cx", "dx", "si", "di"] as const) cpu[name] = registers[name];
      state.entry = address & 0xffff;
    },
    endHandler(): number {
      const { interrupted } = state;
      machine.settle();
      Object.assign(cpu, interrupted?.cpu);
      // Another interrupt may be due.
      machine.allow(-1);
      delete state.interrupted;
      pc.interrupts.enabled = true;
      return interrupted?.entry ?? program.terminate;
    },
  };
}
