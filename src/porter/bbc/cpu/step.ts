// Each opcode as a function that runs it once, with every access that a chip could notice, each in its own cycle.
import { lacking } from "../../problems.ts";
import type { Cpu } from "./registers.ts";
import { BRANCHES, cyclesToOperand, type InstructionSet, lengthOf, lookUp, pull, push, READS } from "./table.ts";

/** Reading any lower address has no effect, and takes no extra time. */
export const FIRST_CHIP = 0xfc00;

/** The processor's connections. Its cycles have been counted up to the end of the one that makes the call. */
export interface Pins {
  read(address: number): number;
  write(address: number, value: number): void;
  /** The cycles have run out, so a chip may have something to do. Brings `cpu.irq` up to date. */
  catchUp(): void;
}

export type Step = (cpu: Cpu, memory: Uint8Array, pins: Pins) => void;

/** Makes the registers in some statements fields of `cpu`. */
export const inCpu = (statements: string): string =>
  statements.replace(/\b(pc|[axysnzcvdi]|cycles|irq|interrupted)\b/g, "cpu.$1");

/** The statements that reach outside the processor. */
export interface Wires {
  /** The processor decides whether to take an interrupt before an instruction's last cycle. */
  readonly poll: string;
  /** These take a cycle each. They set `value`, and store it at `address`. */
  read(address: string): string;
  readonly write: string;
}

const THROUGH_PINS: Wires = {
  poll: "if (cycles <= 0) pins.catchUp(); interrupted = irq > i ? 1 : 0;",
  read: (address) => `cycles--; value = (${address}) < ${FIRST_CHIP} ? memory[${address}] : pins.read(${address});`,
  write: "cycles--; pins.write(address, value);",
};

const BYTE = "memory[at + 1 & 65535]";
const WORD = `${BYTE} | memory[at + 2 & 65535] << 8`;
const PULL_PC = `${pull("low")} ${pull("value")} pc = low | value << 8;`;

const CONTROLS: Readonly<Record<string, readonly [cycles: number, statements: string]>> = {
  // The target's high byte is fetched after the pushes.
  JSR: [6, `low = ${BYTE}; ${push("at + 2 >> 8")} ${push("at + 2")} pc = low | memory[at + 2 & 65535] << 8;`],
  RTS: [6, `${PULL_PC} pc = pc + 1 & 65535;`],
  RTI: [6, `${READS.PLP} ${PULL_PC}`],
  BRK: [7, `${push("pc >> 8")} ${push("pc")} ${READS.PHP} i = 1; pc = memory[65534] | memory[65535] << 8;`],
  JMP: [3, `pc = ${WORD};`],
};

/** Sets `address`. An index is added to the low byte first, and the processor reads there while it adds the carry. */
function findOperand(mode: string, writes: boolean, { read }: Wires): string {
  const index = /[XY]/.exec(mode)?.[0].toLowerCase() ?? "0";
  const pointer = "memory[low] | memory[low + 1 & 255] << 8";
  if (mode === "abs") return `address = ${WORD};`;
  if (mode.startsWith("zp")) return `address = ${BYTE} + ${index} & 255;`;
  if (mode === "(zp,X)") return `low = ${BYTE} + x & 255; address = ${pointer};`;
  return `${mode === "(zp),Y" ? `low = ${BYTE}; base = ${pointer}` : `base = ${WORD}`}; address = base + ${index} & 65535;
if (${writes || "(base ^ address) >> 8"}) { ${read("base & 65280 | address & 255")} }`;
}

function perform(
  { reads, stores, changes }: InstructionSet,
  name: string,
  mode: string,
  wires: Wires,
): string | undefined {
  const { poll, read, write } = wires;
  const finish = (cycles: number): string => `cycles -= ${cycles - 1}; ${poll} cycles--;`;
  // The pointer never carries into its high byte's page.
  if (mode === "(abs)") {
    return `base = ${WORD}; cycles -= 3; ${read("base")} low = value;
${poll} ${read("base & 65280 | base + 1 & 255")} pc = low | value << 8;`;
  }
  // A branch that stays in its page does not look for an interrupt again.
  if (mode === "rel") {
    return `${finish(2)} if (${BRANCHES[name]}) {
base = pc; pc = base + (${BYTE} << 24 >> 24) & 65535; cycles--; if ((base ^ pc) >> 8) { ${finish(1)} } }`;
  }
  const action = reads[name] ?? stores[name] ?? changes[name];
  if (action === undefined) return CONTROLS[name] && `${CONTROLS[name][1]} ${finish(CONTROLS[name][0])}`;
  const cycles = cyclesToOperand(name, mode);
  if (mode === "#") return `${finish(cycles)} value = ${BYTE}; ${action}`;
  if (mode === "none") return `${finish(cycles)} ${changes[name] ? `value = a; ${action} a = value;` : action}`;
  const found = `cycles -= ${cycles - 1}; ${findOperand(mode, !(name in reads), wires)}`;
  if (name in reads) return `${found} ${poll} ${read("address")} ${action}`;
  // An operand that is being changed is first written back as it was.
  return `${found} ${changes[name] ? `${read("address")} ${write}` : ""} ${poll} ${action} ${write}`;
}

/** They use some scratch variables, and `at` for the opcode's address. An opcode that is not in the set has none. */
export function statementsFor(set: InstructionSet, opcode: number, wires: Wires): string | undefined {
  const [name, mode] = lookUp(set, opcode);
  const statements = name === "-" ? undefined : perform(set, name, mode, wires);
  return statements && `pc = at + ${lengthOf(mode)} & 65535; ${statements}`;
}

export function stepFor(set: InstructionSet, opcode: number): Step | undefined {
  const statements = statementsFor(set, opcode, THROUGH_PINS);
  if (!statements) return undefined;
  const source = `return (cpu, memory, pins) => { let at = cpu.pc, base, address, value, sum, low; ${inCpu(statements)} }`;
  return Function("lacking", source)(lacking);
}
