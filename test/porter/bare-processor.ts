import { EVERY_INSTRUCTION } from "../../src/porter/bbc/cpu/decode.ts";
import { createProcessor } from "../../src/porter/bbc/cpu/processor.ts";
import { createCpu } from "../../src/porter/bbc/cpu/registers.ts";

/** A processor with RAM up to &E000, where a jump ends the run. It notes each access to a chip, with the cycles left. */
export function bareProcessor(engine, instructions = EVERY_INSTRUCTION) {
  const cpu = createCpu();
  const memory = new Uint8Array(0x10000);
  const accesses = [];
  const bus = {
    ramEnd: 0xe000,
    readAbove(address) {
      accesses.push([cpu.cycles, "read", address.toString(16)]);
      return 0;
    },
    writeAbove(address, value) {
      accesses.push([cpu.cycles, "write", address.toString(16), value]);
      return false;
    },
    catchUp() {},
    isTrap: () => true,
    trap() {},
  };
  return { cpu, memory, accesses, processor: createProcessor(cpu, memory, bus, instructions, engine) };
}
