// Some instructions as one JavaScript function, which keeps the registers in local variables. It leaves before anything
// awkward, such as decimal mode or a store into code, and before its cycles could run out.
import { fallsThrough, type Instruction, readingAfresh } from "./decode.ts";
import { liveActions } from "./liveness.ts";
import type { Core } from "./processor.ts";
import { type Access, accessOf, branchCyclesOf, cyclesOf, destinationOf, namesChip, storedBy } from "./statements.ts";
import { FIRST_CHIP } from "./step.ts";
import { BRANCHES, pull, push } from "./table.ts";

/** Runs from the label with this number, as far as it can. That may be no distance. */
export type Translation = (label: number) => void;

export interface Plan {
  /** In order of address. */
  readonly code: readonly Instruction[];
  /** The addresses at which the code can be entered, in order. */
  readonly labels: readonly number[];
  /** For each address, a number that is `firstEntry` at the first of these labels, and counts on from there. */
  readonly entries: Int32Array;
  readonly firstEntry: number;
  /** Not 0 for bytes that may change without notice. Every fixed address that the code stores to is one. */
  readonly rewritten: Uint8Array;
}

/** Stores below here need no test: code there always counts as rewritten. */
export const WORKSPACE_END = 0x400;

const REGISTERS = [..."axysnzcvi"];

/** What must not be true if the instruction is to run here, in terms of its `address`. */
function obstaclesTo(instruction: Instruction, { rewritten }: Plan, memory: Uint8Array): string[] {
  const { address, name, mode, operand } = instruction;
  const fixed = mode === "rel" ? [address, address + 1] : [address];
  const obstacles = fixed.filter((at) => rewritten[at]).map((at) => `memory[${at}] !== ${memory[at]}`);
  if (/CLI|PLP|RTI/.test(name)) obstacles.push("cpu.irq");
  if (/PLP|RTI/.test(name)) obstacles.push("memory[256 + (s + 1 & 255)] & 8");
  if (mode === "(abs)" && typeof operand === "string") obstacles.push(`${operand} >= ${FIRST_CHIP}`);
  const access = accessOf(instruction);
  if (!access || storedBy(instruction) !== undefined) return obstacles;
  if (access.highest >= (access.writes ? WORKSPACE_END : FIRST_CHIP)) {
    obstacles.push(access.writes ? "watched[address]" : `address >= ${FIRST_CHIP}`);
  }
  return obstacles;
}

/** An index that carries into the next page costs a read one more cycle. */
function carryOf({ base, index, writes }: Access): string {
  if (!index || writes || (typeof base === "number" && !(base & 255))) return "";
  return `if ((address & 255) < ${index}) cycles--;`;
}

/** The statements that follow the tests, for an instruction that does not move control. */
function operate({ mode, operand }: Instruction, action: string, access?: Access): string {
  if (!access) return mode === "#" ? action.replaceAll("value", `${operand}`) : action;
  const fetch = access.reads ? `${carryOf(access)} value = memory[address];` : "";
  return `${fetch} ${action} ${access.writes ? "memory[address] = value;" : ""}`;
}

/**
 * Each label's statements follow a block that has its name, so a jump forwards is a `break`. A jump backwards goes
 * through the `switch`. A jump notes the cycles since the last label in `spent`, and the next label subtracts them.
 */
function bodyOf(plan: Plan, memory: Uint8Array): string {
  const { labels, firstEntry, rewritten } = plan;
  const code = plan.code.map((instruction) => readingAfresh(instruction, (at) => rewritten[at]));
  const obstacles = new Map(code.map((instruction) => [instruction, obstaclesTo(instruction, plan, memory)]));
  const actions = liveActions(code, (each) => labels.includes(each.address) || Boolean(obstacles.get(each)?.length));
  const blocks = labels.map(() => ({ statements: "", mostCycles: 0 }));
  let label = 0;
  let spent = 0;

  const leave = (pc: number): string => `spent = ${spent}; pc = ${pc}; break run;`;

  function jump(target: number | string, extra = 0): string {
    const note = `spent = ${spent + extra};`;
    if (typeof target === "string") return `${note} pc = ${target}; label = entries[pc] - ${firstEntry}; continue run;`;
    const to = labels.indexOf(target);
    if (to < 0) return `${note} pc = ${target}; break run;`;
    if (to === label) return `${note} continue again;`;
    return to > label ? `${note} break to${to};` : `${note} label = ${to}; continue run;`;
  }

  function statementsFor(instruction: Instruction, action: string, access?: Access): string {
    const { name, mode, operand, next } = instruction;
    const pullWord = `${pull("value")} ${pull("sum")}`;
    if (mode === "rel") return `if (${BRANCHES[name]}) { ${jump(operand, branchCyclesOf(instruction))} }`;
    if (name === "JMP") return jump(destinationOf(instruction));
    if (name === "JSR") return `${push((next - 1) >> 8)} ${push((next - 1) & 255)} ${jump(operand)}`;
    if (name === "RTS") return `${pullWord} ${jump("(value | sum << 8) + 1 & 65535")}`;
    if (name === "RTI") return `${action} ${pullWord} ${jump("value | sum << 8")}`;
    if (!access || !namesChip(instruction)) return operate(instruction, action, access);
    // A chip needs to know the time, and may hold the processor up, bring its next stop nearer or interrupt it.
    const reach = access.writes ? `${action} write(address, value);` : `value = read(address); ${action}`;
    return `cpu.cycles = cycles - ${spent}; ${reach} cycles = cpu.cycles + ${spent} | 0; if (cpu.irq > i) { ${leave(next)} }`;
  }

  for (const [at, instruction] of code.entries()) {
    const { address, next, name, mode } = instruction;
    if (labels.includes(address)) {
      label = labels.indexOf(address);
      spent = 0;
    }
    const block = blocks[label];
    const access = accessOf(instruction);
    const tests = obstacles.get(instruction)?.join(" || ");
    if (access) block.statements += `address = ${access.base}${access.index ? ` + ${access.index}` : ""};`;
    if (tests) block.statements += `if (${tests}) { ${leave(address)} }`;
    spent += cyclesOf(instruction);
    block.mostCycles += cyclesOf(instruction) + (mode === "rel" ? 2 : access?.index ? 1 : 0);
    block.statements += `${statementsFor(instruction, actions[at], access)}\n`;
    const runsOn = code[at + 1]?.address === next && !labels.includes(next);
    if (!runsOn && fallsThrough(instruction) && name !== "JSR") block.statements += jump(next);
  }

  const cases = labels.map((_, number) => `case ${number}: break to${number};`).join(" ");
  return blocks.reduce((before, { statements, mostCycles }, number) => {
    const stop = `if ((cycles -= spent) <= ${mostCycles}) { spent = 0; pc = ${labels[number]}; break run; }`;
    const loop = statements.includes("continue again") ? "again: for (;;)" : "";
    return `to${number}: { ${before} }\n${loop} { ${stop}\n${statements} }`;
  }, `switch (label) { ${cases} default: break run; }`);
}

export function translate(plan: Plan, { cpu, memory, watched, bus, write }: Core): Translation {
  const body = bodyOf(plan, memory);
  const used = REGISTERS.filter((register) => new RegExp(`\\b${register}\\b`).test(body));
  const changed = used.filter((register) => new RegExp(`\\b${register} = `).test(body));
  const source = `return (label) => {
let ${[...used, "cycles"].map((register) => `${register} = cpu.${register} | 0`)}, d = 0, spent = 0, pc = 0;
run: for (;;) { let address, value, sum; ${body} }
${changed.map((register) => `cpu.${register} = ${register};`).join(" ")} cpu.pc = pc; cpu.cycles = cycles - spent; }`;
  return Function("cpu, memory, watched, entries, read, write", source)(
    cpu,
    memory,
    watched,
    plan.entries,
    bus.readAbove,
    write,
  );
}
