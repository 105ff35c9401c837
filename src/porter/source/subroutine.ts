// One subroutine as TypeScript. Its statements are the translator's own, tidied for reading.
import { fallsThrough, type Instruction } from "../cpu/decode.ts";
import { type Flow, timed } from "../cpu/statements.ts";
import { REGISTERS, statementsFor } from "../cpu/translate.ts";
import { RAM_END } from "../machine.ts";
import { OSASCI, OSNEWL } from "../os/addresses.ts";
import { ENTRY_POINTS } from "../os/rom.ts";
import { hex } from "../problems.ts";

export const literal = (value: number): string => `0x${value.toString(16)}`;

export const nameOf = (entry: number): string => `sub${hex(entry).slice(1)}`;

const OS_NAMES = new Map([
  ...ENTRY_POINTS.map(([name, entry]) => [entry, name] as const),
  [OSASCI, "OSASCI"],
  [OSNEWL, "OSNEWL"],
]);

/** As BASIC's assembler would have it. */
function assembly({ name, mode, operand }: Instruction): string {
  if (mode === "none" || name === "BRK") return name;
  const value = OS_NAMES.get(Number(operand)) ?? hex(Number(operand), /abs|rel/.test(mode) ? 4 : 2);
  return `${name} ${mode === "#" ? `#${value}` : mode.replace(/zp|abs|rel/, value)}`;
}

/** Writes a scratch variable's value in its place, where it is set once and is simple or used once. */
function inline(statement: string, name: string): string {
  const [setting, value = ""] = new RegExp(`${name} = ([^;]+); `).exec(statement) ?? [];
  const rest = statement.replace(setting ?? "", "");
  const word = new RegExp(`\\b${name}\\b`, "g");
  const isSetAgain = new RegExp(`\\b${name} [&|>]*= `).test(rest);
  return !isSetAgain && /^(\d+|[axy]|memory\[\d+\])$/.test(value) ? rest.replace(word, value) : statement;
}

function tidy(statement: string): string {
  const plain = statement
    .replace(/\s+/g, " ")
    .replace(timed("write(address, value)"), "write(address, value);")
    .replace(
      `if (address < ${RAM_END}) value = memory[address]; else { ${timed("value = read(address)")} }`,
      "value = read(address);",
    )
    .replace(
      /if \(guarded\[address\]\) \{ write\(address, value\); (.*?)\} memory\[address\] = value;/,
      "if (store(address, value)) { $1}",
    )
    .replace(
      /memory\[(\d+) & 65280 \| \d+ \+ 1 & 255\]/g,
      (_, at) => `memory[${(at & 0xff00) | ((Number(at) + 1) & 255)}]`,
    )
    .replace(/\((\d+) \^ (\d+)\) >> 8 \? 2 : 1/, (_, to, from) => `${(to ^ from) >> 8 ? 2 : 1}`);
  return inline(inline(plain, "address"), "value")
    .replace(new RegExp(`\\b(${REGISTERS.replaceAll(", ", "|")})\\b`, "g"), "cpu.$1")
    .replace(/\b\d{2,}\b/g, (digits) => literal(Number(digits)))
    .trim();
}

export function subroutineSource(
  code: readonly Instruction[],
  labels: readonly number[],
  entries: ReadonlySet<number>,
): string {
  const flow: Flow = {
    jump: (target) => `cpu.pc = ${target}; ${labels.includes(target as number) ? "break;" : "return false;"}`,
    call({ operand, next }) {
      const callee = entries.has(Number(operand)) ? `, ${nameOf(Number(operand))}` : "";
      return `if (call(${operand}, ${next}${callee})) return true; break;`;
    },
    goOn: (next) => ` cpu.pc = ${next}; return true;`,
  };
  const lines = statementsFor(code, flow, RAM_END).flatMap((statement, at) => {
    const instruction = code[at];
    const { address, next, name } = instruction;
    const runsOn =
      fallsThrough(instruction) && name !== "JSR" && code[at + 1]?.address === next && labels.includes(next);
    // A call ends its case, so nothing after it could be reached.
    const own = name === "JSR" ? statement.replace(/break;.*/s, "break;") : statement;
    return [
      ...(labels.includes(address) ? [`      case ${literal(address)}:`] : []),
      `        /* ${assembly(instruction).padEnd(12)} */ ${tidy(own)}`,
      ...(runsOn ? [`        cpu.pc = ${literal(next)}; continue;`] : []),
    ];
  });
  const body = lines.join("\n");
  const used = (names: string): string[] => names.split(" ").filter((name) => new RegExp(`\\b${name}\\b`).test(body));
  const scratch = used("address value sum low").map((name) => `  let ${name}: number;\n`);
  return `function ${nameOf(labels[0])}(cpu: Cpu, { ${used("memory read store call").join(", ")} }: Board): boolean {
${scratch.join("")}  for (;;) {
    switch (cpu.pc) {
${body}
      default:
        return false;
    }
    if (cpu.cycles <= 0) return false;
  }
}`;
}
