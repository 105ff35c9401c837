// What a program needs if it goes beneath the units: assembler, ports, the BIOS and handlers of its own.
import { END_OF_INTERRUPT } from "../layout.ts";
import { createDosFiles } from "./dos-files.ts";
import { createInterrupts } from "./interrupts.ts";
import type { Core } from "./link.ts";
import type { Machine } from "./machine.ts";
import { createPorts } from "./ports.ts";
import { createProcessor } from "./processor.ts";

export function createHardware(machine: Machine, core: Core): object {
  const { stack, memory, disk, heap, linked } = core;
  const ports = createPorts(machine);
  const processor = createProcessor(machine, stack, memory, ports);
  const dosFiles = createDosFiles(machine, disk, memory, heap);
  const { interrupt, biosHandler, startHandler, endHandler } = createInterrupts(machine, stack, processor, dosFiles);
  linked.routines.fill(biosHandler, 0, END_OF_INTERRUPT);
  linked.routines[END_OF_INTERRUPT] = endHandler;
  linked.startHandler = startHandler;

  return {
    ...ports,
    processor,
    interrupt,
    leaveInterrupt(): number {
      stack.restoreRegisters();
      return processor.iret();
    },
  };
}
