// One instruction as JavaScript. Besides the registers, the statements use `memory`, and a `Processor`'s `guarded`,
// `read` and `write`.
import type { Instruction } from "./decode.ts";
import { BRANCHES, CHANGES, CYCLES, PAIRS, PULL, PULL_STATUS, PUSH_STATUS, push, READS, STORES } from "./table.ts";

/** Code in the zero page and the stack always counts as rewritten, so that stores there need no guard. */
export const UNGUARDED_END = 0x200;

/** How control moves, which is all that differs between code made to be run and code made to be read. */
export interface Flow {
  /** Goes to an address or an expression. Every jump is a place where the processor may stop. */
  jump(target: number | string): string;
  call(instruction: Instruction): string;
  /** Leaves the routine, to go on at once from `next` with whatever code is there by then. */
  goOn(next: number): string;
}

export const pushWord = (word: number): string => `${push((word >> 8) & 255)} ${push(word & 255)}`;

/** Chips need to know the time, and may hold the processor up or bring its next stop nearer. */
export const timed = (statement: string): string => `cpu.cycles = cycles; ${statement}; cycles = cpu.cycles;`;

const FROM_MEMORY = "value = memory[address];";
const PULL_WORD = `(${PULL} | ${PULL} << 8)`;

/** A pointer never carries into its high byte's page. */
const pointerAt = (address: number | string): string =>
  `(memory[${address}] | memory[${address} & 65280 | ${address} + 1 & 255] << 8)`;

/** The instructions that move control, besides the branches. */
const CONTROLS: Readonly<Record<string, (instruction: Instruction, flow: Flow) => string>> = {
  JSR: (instruction, flow) => `cycles -= 6; ${flow.call(instruction)}`,
  RTS: (_, flow) => `cycles -= 6; ${flow.jump(`${PULL_WORD} + 1 & 65535`)}`,
  RTI: (_, flow) => `cycles -= 6; ${PULL_STATUS} ${flow.jump(PULL_WORD)}`,
  BRK: ({ next }, flow) => `cycles -= 7; ${pushWord(next)} ${PUSH_STATUS} i = 1; ${flow.jump(pointerAt(0xfffe))}`,
  JMP: ({ mode, operand }, flow) =>
    mode === "abs" ? `cycles -= 3; ${flow.jump(operand)}` : `cycles -= 5; ${flow.jump(pointerAt(operand))}`,
};

/** What follows an instruction that needs no operand. After two of them, an interrupt may be let in. */
const interruptCheck = ({ name, next }: Instruction, flow: Flow): string =>
  name === "CLI" || name === "PLP" ? ` if (cpu.irq > i) { ${flow.goOn(next)} }` : "";

/** Sets `value` from `address`, which is no more than `highest`. */
const fetchValue = (highest: number, ramEnd: number): string =>
  highest < ramEnd ? FROM_MEMORY : `if (address < ${ramEnd}) ${FROM_MEMORY} else { ${timed("value = read(address)")} }`;

/** Addresses from `ramEnd` up may be hardware, and are read through the bus. */
export function statementFor(instruction: Instruction, flow: Flow, ramEnd: number): string {
  const { name, mode, operand, next } = instruction;
  if (CONTROLS[name]) return CONTROLS[name](instruction, flow);
  if (mode === "rel") {
    return `cycles -= 2; if (${BRANCHES[name]}) { cycles -= (${operand} ^ ${next}) >> 8 ? 2 : 1; ${flow.jump(operand)} }`;
  }

  const [first, second] = PAIRS[name] ?? [name, name];
  const change = CHANGES[first];
  const action = (change ?? "") + (READS[second] ?? "");
  const writes = change || STORES[name];
  let cycles = CYCLES[mode] ?? 4;
  if (mode === "none")
    return `cycles -= 2; ${change ? `value = a; ${action} a = value;` : action}${interruptCheck(instruction, flow)}`;
  if (mode === "#") return `cycles -= 2; value = ${operand}; ${action}`;

  const index = /[XY]/.exec(mode)?.[0].toLowerCase();
  const inZeroPage = mode.startsWith("zp");
  const highest = inZeroPage ? 255 : mode.startsWith("abs") && typeof operand === "number" ? operand + 255 : Infinity;
  let code = `address = ${mode === "(zp),Y" ? pointerAt(operand) : operand};`;
  if (inZeroPage || mode === "(zp,X)") {
    if (index) code += ` address = address + ${index} & 255;`;
    if (!inZeroPage) code += ` address = ${pointerAt("address")};`;
  } else if (index) {
    // Crossing a page takes a read one more cycle. A write always takes it.
    if (writes) cycles++;
    else code += ` cycles -= (address & 255) + ${index} >> 8;`;
    code += ` address = address + ${index} & 65535;`;
  }

  const fetch = STORES[name] ? `value = ${STORES[name]};` : fetchValue(highest, ramEnd);
  code = `cycles -= ${cycles}; ${code} ${fetch} ${action}${change ? " cycles -= 2;" : ""}`;
  if (!writes) return code;
  const guard =
    highest < UNGUARDED_END ? "" : `if (guarded[address]) { ${timed("write(address, value)")} ${flow.goOn(next)} } `;
  return `${code} stored = 1; ${guard}memory[address] = value;`;
}
