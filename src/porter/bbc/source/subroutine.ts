// One subroutine as TypeScript. Its statements are the processor's own, less what nothing needs.
import { hex } from "../../problems.ts";
import { fallsThrough, type Instruction } from "../cpu/decode.ts";
import { liveActions } from "../cpu/liveness.ts";
import { type Access, accessOf, branchCyclesOf, cyclesOf, destinationOf, namesChip } from "../cpu/statements.ts";
import { FIRST_CHIP, inCpu } from "../cpu/step.ts";
import { BRANCHES } from "../cpu/table.ts";
import { OSASCI, OSNEWL } from "../os/addresses.ts";
import { ENTRY_POINTS } from "../os/rom.ts";
import { STACK_END } from "./listed-code.ts";

export const literal = (value: number): string => `0x${value.toString(16)}`;

export const nameOf = (entry: number): string => `sub${hex(entry).slice(1)}`;

const OS_NAMES = new Map([
  ...ENTRY_POINTS.map(([name, entry]) => [entry, name] as const),
  [OSASCI, "OSASCI"],
  [OSNEWL, "OSNEWL"],
]);

const ARITHMETIC: Readonly<Record<string, string>> = { ADC: "add(value);", SBC: "subtract(value);" };

const HELPERS = "memory read word store add subtract push pull jump call rts".split(" ");

/** As BASIC's assembler would have it. An operand that the program rewrites is a question mark. */
function assembly({ name, mode, operand }: Instruction, entries: ReadonlySet<number>): string {
  if (mode === "none") return name;
  const named = name[0] === "J" && typeof operand === "number" && entries.has(operand) ? nameOf(operand) : undefined;
  const value =
    typeof operand === "string" ? "?" : (named ?? OS_NAMES.get(operand) ?? hex(operand, /abs|rel/.test(mode) ? 4 : 2));
  return `${name} ${mode === "#" ? `#${value}` : mode.replace(/zp|abs|rel/, value)}`;
}

/** Gives `value` to an action: in its place if that is simple or is done once, and otherwise first. */
function withValue(action: string, value: string): string {
  const uses = action.match(/\bvalue\b/g)?.length ?? 0;
  if (!uses) return value.startsWith("read") ? `${value};` : action;
  return uses === 1 || /^(\d+|memory\[\d+\])$/.test(value)
    ? action.replaceAll("value", value)
    : `value = ${value}; ${action}`;
}

/** `leave` follows a store that turns out to be into the subroutine's own code. */
function accessing(action: string, { reads, writes, base, index, highest }: Access, leave?: string): string {
  const isPlain = highest < FIRST_CHIP && !index;
  if (!writes) return withValue(action, isPlain ? `memory[${base}]` : `read(${base}${index ? `, ${index}` : ""})`);
  const address = `${base}${index ? ` + ${index}` : ""}`;
  if (reads && highest < STACK_END) return action.replaceAll("value", `memory[${address}]`);
  const value = reads ? "value" : action.slice("value = ".length, -1);
  const change = reads ? `value = ${highest < FIRST_CHIP ? `memory[${address}]` : `read(${address})`}; ${action} ` : "";
  if (highest < STACK_END) return `memory[${address}] = ${value};`;
  return change + (leave ? `if (store(${address}, ${value})) ${leave}` : `store(${address}, ${value});`);
}

const tidy = (statement: string): string =>
  inCpu(statement)
    .replace(/memory\[256 \+ cpu\.s\] = ([^;]+); cpu\.s = cpu\.s - 1 & 255;/g, "push($1);")
    .replace(/cpu\.s = cpu\.s \+ 1 & 255; ([^;]+) = memory\[256 \+ cpu\.s\];/g, "$1 = pull();")
    .replace(/\(memory\[(\d\d?|1\d\d|2[0-5]\d)\] \| memory\[\d+\] << 8\)/g, "word($1)")
    .replace(/\b\d{2,}\b(?!#)/g, (digits) => literal(Number(digits)))
    .replaceAll("#", "");

/** `labels` has the entry first. `entries` are those of every subroutine. */
export function subroutineSource(
  code: readonly Instruction[],
  labels: readonly number[],
  entries: ReadonlySet<number>,
): string {
  function mayRewrite(instruction: Instruction): boolean {
    const { writes, base, index, highest = 0 } = accessOf(instruction) ?? {};
    if (!writes || highest < STACK_END) return false;
    return (
      typeof base === "string" ||
      (Boolean(index) && code.some(({ address, next }) => next > Number(base) && address <= highest))
    );
  }

  const afterRewrites = new Set(code.filter(mayRewrite).map(({ next }) => next));
  const actions = liveActions(code, ({ address }) => afterRewrites.has(address));
  let spent = 0;
  // The mark keeps a count of cycles in decimal.
  const jump = (target: number | string, extra = 0): string => `return jump(${target}, ${spent + extra}#);`;

  function statementFor(instruction: Instruction, action: string): string {
    const { name, mode, operand, next } = instruction;
    if (mode === "rel") return `if (${BRANCHES[name]}) ${jump(operand, branchCyclesOf(instruction))}`;
    if (name === "JMP") return jump(destinationOf(instruction));
    if (name === "JSR") return `return call(${operand}, ${next}, ${spent}#);`;
    if (name === "RTS") return `return rts(${spent}#);`;
    if (name === "RTI") return `${action} ${jump("pull() | pull() << 8")}`;
    const access = accessOf(instruction);
    if (!access) return mode === "#" ? withValue(action, `${operand}`) : action;
    // A chip must be told the time.
    const time = namesChip(instruction) ? `cycles -= ${spent}#; ` : "";
    if (time) spent = 0;
    return time + accessing(action, access, mayRewrite(instruction) ? jump(next) : undefined);
  }

  const lines: string[] = [];
  for (const [at, instruction] of code.entries()) {
    const { address, next, name } = instruction;
    if (labels.includes(address)) {
      lines.push(`    case ${literal(address)}:`);
      spent = 0;
    }
    spent += cyclesOf(instruction);
    const statement = tidy(statementFor(instruction, ARITHMETIC[name] ?? actions[at]));
    lines.push(`      /* ${assembly(instruction, entries).padEnd(12)} */ ${statement}`.trimEnd());
    const runsOn = code[at + 1]?.address === next && !labels.includes(next);
    if (!runsOn && fallsThrough(instruction) && name !== "JSR") lines.push(`      ${tidy(jump(next))}`);
  }
  const body = lines.join("\n");
  const isUsed = (name: string): boolean => new RegExp(`\\b${name}\\b`).test(body);
  const scratch = ["value", "sum"].filter(isUsed).map((name) => `  let ${name}: number;\n`);
  return `function ${nameOf(labels[0])}(cpu: Cpu, { ${HELPERS.filter(isUsed).join(", ")} }: Board): boolean {
${scratch.join("")}  switch (cpu.pc) {
${body}
  }
  return false;
}`;
}
