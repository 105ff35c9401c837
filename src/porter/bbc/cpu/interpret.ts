// The processor's own statements in one loop, which keeps the registers in local variables and calls nothing. Like a
// translation it leaves before anything awkward, but it runs any code, and is compiled once for every machine.
import { type Cpu, setStatus } from "./registers.ts";
import { FIRST_CHIP, statementsFor, type Wires } from "./step.ts";
import { type InstructionSet, lookUp, READS, withoutDecimal } from "./table.ts";

/**
 * Runs as far as it can, which may be no distance. No interrupt may be waiting, and the decimal flag must be clear. It
 * never stores where something is `watched`. It counts down each address's `passes` as it comes to it, and returns there
 * if none is left, or if it is not below `end`.
 */
export type Interpreter = (cpu: Cpu, memory: Uint8Array, watched: Uint8Array, passes: Int32Array, end: number) => void;

/** These may let an interrupt in, or start decimal mode. */
const AWKWARD = /BRK|RTI|PLP|CLI|SED/;

const MOST_CYCLES = 7;

/** An instruction changes no register until it has passed these tests. */
const WIRES: Wires = {
  poll: "",
  read: (address) => `cycles--; if ((${address}) >= ${FIRST_CHIP}) break run; value = memory[${address}];`,
  write: "cycles--; if (watched[address]) break run; memory[address] = value;",
};

const REGISTERS = [..."axysnzcvi"];

function compile(): Interpreter {
  const set: InstructionSet = { ...withoutDecimal(), reads: READS };
  const cases = Array.from({ length: 256 }, (_, opcode) => {
    const statements = !AWKWARD.test(lookUp(set, opcode)[0]) && statementsFor(set, opcode, WIRES);
    return statements ? `case ${opcode}: ${statements} break;` : "";
  });
  return Function(`return (cpu, memory, watched, passes, end) => {
let ${REGISTERS.map((register) => `${register} = cpu.${register} | 0`)}, d = 0, at = cpu.pc | 0, left = cpu.cycles | 0;
run: while (left > ${MOST_CYCLES}) {
let pc, cycles = left, base, address, value, sum, low;
switch (memory[at]) { ${cases.join("\n")} default: break run; }
at = pc; left = cycles;
if (at >= end || --passes[at] <= 0) break; }
${REGISTERS.map((register) => `cpu.${register} = ${register};`).join(" ")} cpu.pc = at; cpu.cycles = left; }`)();
}

/**
 * Runs each opcode on a scrap of a machine, with branches and indexes that cross a page. A JavaScript engine optimises only
 * the paths that it has seen run, and would compile the whole loop again for each one that a program came to later.
 */
function rehearse(interpret: Interpreter, cpu: Cpu): void {
  const memory = new Uint8Array(0x10000);
  const watched = new Uint8Array(0x10000);
  const passes = new Int32Array(0x10000);
  const nearPageEnd = 0x2fc;
  // Nothing is noted about a function's first few calls.
  for (const status of [0x00, 0xff, 0x00, 0xff]) {
    for (let opcode = 0; opcode < 256; opcode++) {
      memory.fill(0x70, 0, nearPageEnd + 3)[nearPageEnd] = opcode;
      Object.assign(cpu, { pc: nearPageEnd, x: 0xff, y: 0xff, cycles: 100 });
      setStatus(cpu, status);
      interpret(cpu, memory, watched, passes, memory.length);
    }
  }
}

let shared: Interpreter | undefined;

export function sharedInterpreter(cpu: Cpu): Interpreter {
  if (!shared) {
    shared = compile();
    rehearse(shared, structuredClone(cpu));
  }
  return shared;
}
