import { decode, followRoutine, labelsOf } from "./decode.ts";
import type { Bus, Processor } from "./processor.ts";
import type { Cpu } from "./registers.ts";
import { type Routine, type Surroundings, translate } from "./translate.ts";

/**
 * A smaller `Processor`, for the page of a program that has no hardware and is not known to rewrite itself. If it does
 * after all, it is translated again each time, which is slow and still right.
 */
export function createSimpleProcessor(cpu: Cpu, memory: Uint8Array, bus: Bus): Pick<Processor, "run"> {
  const routines = Array<Routine | undefined>(0x10000);
  const labelAt = new Uint16Array(0x10000);
  const guarded = new Uint8Array(0x10000).fill(1, bus.ramEnd);
  const surroundings = {
    memory,
    guarded,
    write(address, value) {
      if (address >= bus.ramEnd) return;
      routines.fill(undefined);
      guarded.fill(0, 0, bus.ramEnd);
      memory[address] = value;
    },
  } as Surroundings;

  function translateAt(entry: number): Routine {
    const code = followRoutine(entry, (address) => (bus.isTrap(address) ? undefined : decode(memory, address)));
    if (!code.length) return bus.trap;
    const labels = labelsOf(entry, code);
    const run = translate(code, labels, surroundings, bus.ramEnd);
    for (const { address, next } of code) guarded.fill(1, address, next);
    labels.forEach((address, label) => {
      routines[address] = run;
      labelAt[address] = label;
    });
    return run;
  }

  return {
    run() {
      while (
        (routines[cpu.pc] ?? (bus.isTrap(cpu.pc) ? bus.trap : translateAt(cpu.pc)))(cpu, labelAt[cpu.pc]) ||
        cpu.cycles > 0
      );
    },
  };
}
