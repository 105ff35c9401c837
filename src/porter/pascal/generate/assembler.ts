// Translates machine instructions. Arithmetic, flags and the string instructions are the run time's `processor`.
import { CONDITIONS, type Instruction, immediate, type Operand } from "../check/instructions.ts";
import { STACK } from "../layout.ts";
import { fail } from "../mistake.ts";
import { type Operands, operandsOf } from "./operands.ts";
import type { Writer } from "./writer.ts";

/** The even conditions. Each odd one is the opposite of the one before it. */
const TESTS = [
  "cpu.overflow",
  "cpu.carry",
  "cpu.zero",
  "cpu.carry||cpu.zero",
  "cpu.sign",
  "processor.hasEvenParity()",
  "cpu.sign!=cpu.overflow",
  "cpu.zero||cpu.sign!=cpu.overflow",
];

const COUNT_DOWN = "(cpu.cx=cpu.cx-1&65535)";

const JUMPS: ReadonlyMap<string, string> = new Map([
  ...CONDITIONS.flatMap((names, code) =>
    names.map((name) => [name, `${code & 1 ? "!" : ""}(${TESTS[code >> 1]})`] as const),
  ),
  ["jcxz", "!cpu.cx"],
  ["loop", COUNT_DOWN],
  ...["loope", "loopz"].map((name) => [name, `${COUNT_DOWN}&&cpu.zero`] as const),
  ...["loopne", "loopnz"].map((name) => [name, `${COUNT_DOWN}&&!cpu.zero`] as const),
]);

const FIXED: ReadonlyMap<string, string> = new Map(
  Object.entries({
    nop: "",
    wait: "",
    fwait: "",
    hlt: "",
    // DOS left the overflow's interrupt with a handler that only returns.
    into: "",
    clc: "cpu.carry=0",
    stc: "cpu.carry=1",
    cmc: "cpu.carry^=1",
    cld: "cpu.down=0",
    std: "cpu.down=1",
  }),
);

/** Writes an instruction that goes elsewhere, and gives false for any other. */
function translateTransfer(writer: Writer, { name, operands: [target] }: Instruction, { read }: Operands): boolean {
  const condition = JUMPS.get(name);
  const leave = (code: string): void => {
    writer.charge(1);
    writer.pay();
    writer.statement(code);
  };
  if (name === "label" && target.label) writer.place(target.label);
  else if ((condition || name === "jmp") && target.label) writer.jump(target.label, condition);
  else if (condition || name === "jmp") leave(`if(${condition ?? 1})return ${read(target, 16)}`);
  else if (name === "iret") leave(`return ${writer.native("processor.iret")}`);
  else if (name.startsWith("ret")) {
    const isFar = name === "retf" || (name === "ret" && writer.routine.isFar);
    leave(`return ${writer.native("back", (target?.value ?? 0) + (isFar ? 2 : 0))}`);
  } else if (name === "int") writer.call((back) => writer.native("interrupt", read(target, 8), back));
  else if (name === "call") {
    const isFar = target.routine?.isFar ?? target.size === 4;
    writer.charge(1);
    writer.noteLine();
    writer.call((back) => writer.native(isFar ? "callFar" : "call", read(target, 16), back));
  } else return false;
  return true;
}

function translateStep(writer: Writer, instruction: Instruction, access: Operands): string {
  const { name, operands, repeat } = instruction;
  const { bits, read, write, address } = access;
  const [first, second = immediate(1), third] = operands as readonly [Operand, Operand?, Operand?];
  const processor = (method: string, ...parameters: (string | number)[]): string =>
    writer.native(`processor.${method}`, ...parameters);
  const source = access.segment(instruction.segment ?? "ds");
  if (/^(mov|sto|lod|sca|cmp|in|out)s[bw]$/.test(name)) {
    return processor("string", `"${name.slice(0, -1)}"`, bits, source, repeat ? (repeat === "whileEqual" ? 1 : 0) : -1);
  }
  switch (name) {
    case "mov":
      return write(first, read(second));
    case "lea":
      return write(first, access.offset(second));
    case "les":
    case "lds":
    case "lfs":
    case "lgs":
      return `t=${writer.native("peek32", address(second))};${write(first, "t", 16)};cpu.${name.slice(1)}=t>>>16`;
    case "movzx":
    case "movsx": {
      const width = second.size === 1 ? 8 : 16;
      return write(first, `(${read(second, width)}${name === "movsx" ? `<<${32 - width}>>${32 - width}` : ""})`);
    }
    case "shld":
    case "shrd": {
      const [away, back, lastOut] = name === "shld" ? ["<<", ">>>", `${bits}-count`] : [">>>", "<<", "count-1"];
      const result = processor("or", `old${away}count`, `${read(second)}${back}${bits}-count`, bits);
      const start = `const old=${read(first)},count=${read(third ?? second, 8)}&31`;
      return `{${start};if(count){${write(first, result)};cpu.carry=old>>>${lastOut}&1}}`;
    }
    case "xchg": {
      const [memory, other] = second.kind === "memory" ? [second, first] : [first, second];
      return `{const old=${read(memory)};${write(memory, read(other))};${write(other, "old")}}`;
    }
    case "push":
      return writer.native(bits === 32 ? "push32" : "push", read(first));
    case "pop":
      return write(first, writer.native(bits === 32 ? "pop32" : "pop"));
    case "cmp":
    case "test":
      return processor(name === "cmp" ? "sub" : "and", read(first), read(second), bits);
    case "not":
      return write(first, `~${read(first)}`);
    case "neg":
      return write(first, processor("sub", 0, read(first), bits));
    case "in":
      return write(first, writer.native("portIn", read(second, 16), bits / 8));
    case "out":
      return writer.native("portOut", read(first, 16), bits / 8, read(second));
    case "xlat":
    case "xlatb":
      return processor("xlat", source);
    case "enter":
      return writer.native("enter", first.value, 0);
    case "unsupported":
      return fail(instruction.at, "The porter lacks the instructions of the 8087 and of protected mode.");
    case "unknown":
      writer.noteLine();
      return processor("unknown");
  }
  if (name.startsWith("set")) return write(first, `(${JUMPS.get(`j${name.slice(3)}`)}?1:0)`);
  if (name === "imul" && operands.length > 1)
    return write(first, processor("product", read(third ?? first), read(second), bits));
  if (/^i?(mul|div)$/.test(name)) {
    writer.noteLine();
    return processor(name.endsWith("mul") ? "mul" : "div", read(first), bits, Number(name[0] === "i"));
  }
  if (/^(sh|sa|ro|rc)[lr]$/.test(name))
    return write(first, processor("shift", `"${name}"`, read(first), read(second, 8), bits));
  if (name === "aam" || name === "aad") return processor(name, first?.value ?? 10);
  return first ? write(first, processor(name, read(first), read(second), bits)) : processor(name, bits);
}

export function translateInstructions(writer: Writer, instructions: readonly Instruction[]): void {
  writer.linker.names.add("processor");
  for (const instruction of instructions) {
    const access = operandsOf(writer, instruction);
    writer.startLine(instruction.at);
    if (translateTransfer(writer, instruction, access)) continue;
    writer.charge(1);
    writer.statement(FIXED.get(instruction.name) ?? translateStep(writer, instruction, access));
  }
  writer.statement(`bp=${STACK}+cpu.bp`);
}
