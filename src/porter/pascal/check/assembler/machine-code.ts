// Decodes the machine code of the 8086 and 286, and what games borrowed from the 386.
import {
  BYTE_REGISTERS,
  CONDITIONS,
  type Instruction,
  immediate,
  type Operand,
  PREFIX_BYTES,
  type Prefixes,
  register,
  SEGMENT_REGISTERS,
  WORD_REGISTERS,
} from "../instructions.ts";
import type { Label } from "../tree.ts";

export interface MachineCode {
  readonly bytes: number[];
  /** Where a word is the offset of a global variable, a routine or a label. */
  readonly addresses: Map<number, Operand>;
}

export const noCode = (): MachineCode => ({ bytes: [], addresses: new Map() });

export const TWO_BYTE_OPCODE = 0x0f;

/** Borland's assembler has no names for the last two, so a program may have variables called so. */
const SEGMENTS = [...SEGMENT_REGISTERS, "fs", "gs", "fs", "gs"];

const ADDRESSES = [["bx", "si"], ["bx", "di"], ["bp", "si"], ["bp", "di"], ["si"], ["di"], ["bp"], ["bx"]];
const ARITHMETIC = "add or adc sbb and sub xor cmp";
const SHIFTS = "rol ror rcl rcr shl shr sal sar";
const UNARY = "test test not neg mul imul div idiv";

const each = (first: number, forms: readonly string[], step = 1): [number, string][] =>
  forms.map((form, index) => [first + index * step, form]);

const group = (names: string): string => names.replaceAll(" ", "|");

/**
 * Each opcode's instruction, in Intel's notation. E is the register or address of the second byte, G its other register
 * and S its segment register; I is a constant, O an address and J a jump. b is a byte, v a word and s a signed byte.
 * Of names between bars, the second byte chooses one.
 */
const FORMS: ReadonlyMap<number, string> = new Map([
  ...ARITHMETIC.split(" ").flatMap((name, row) =>
    each(
      row * 8,
      ["Eb Gb", "Ev Gv", "Gb Eb", "Gv Ev", "al Ib", "ax Iv"].map((operands) => `${name} ${operands}`),
    ),
  ),
  ...each(
    0x06,
    SEGMENT_REGISTERS.map((name) => `push ${name}`),
    8,
  ),
  ...each(0x07, ["pop es", "unknown", "pop ss", "pop ds", "daa", "das", "aaa", "aas"], 8),
  ...each(
    0x40,
    ["inc", "dec", "push", "pop"].flatMap((name) => WORD_REGISTERS.map((word) => `${name} ${word}`)),
  ),
  ...each(0x60, ["pusha", "popa"]),
  ...each(0x68, ["push Iv", "imul Gv Ev Iv", "push Is", "imul Gv Ev Is", "insb", "insw", "outsb", "outsw"]),
  ...each(
    0x70,
    CONDITIONS.map(([name]) => `${name} Js`),
  ),
  ...each(
    0x80,
    ["Eb Ib", "Ev Iv", "Eb Ib", "Ev Is"].map((operands) => `${group(ARITHMETIC)} ${operands}`),
  ),
  ...each(0x84, ["test Eb Gb", "test Ev Gv", "xchg Eb Gb", "xchg Ev Gv", "mov Eb Gb", "mov Ev Gv", "mov Gb Eb"]),
  ...each(0x8b, ["mov Gv Ev", "mov Ev S", "lea Gv Ev", "mov S Ev", "pop Ev"]),
  ...each(
    0x90,
    WORD_REGISTERS.map((word) => `xchg ax ${word}`),
  ),
  ...each(0x98, ["cbw", "cwd", "unknown", "wait", "pushf", "popf", "sahf", "lahf"]),
  ...each(0xa0, ["mov al Ob", "mov ax Ov", "mov Ob al", "mov Ov ax", "movsb", "movsw", "cmpsb", "cmpsw"]),
  ...each(0xa8, ["test al Ib", "test ax Iv", "stosb", "stosw", "lodsb", "lodsw", "scasb", "scasw"]),
  ...each(0xb0, [...BYTE_REGISTERS.map((name) => `mov ${name} Ib`), ...WORD_REGISTERS.map((name) => `mov ${name} Iv`)]),
  ...each(0xc0, [`${group(SHIFTS)} Eb Ib`, `${group(SHIFTS)} Ev Ib`, "retn Iv", "retn", "les Gv Ev", "lds Gv Ev"]),
  ...each(0xc6, [
    "mov Eb Ib",
    "mov Ev Iv",
    "enter Iv Ib",
    "leave",
    "retf Iv",
    "retf",
    "int 3",
    "int Ib",
    "into",
    "iret",
  ]),
  ...each(
    0xd0,
    ["Eb 1", "Ev 1", "Eb cl", "Ev cl"].map((operands) => `${group(SHIFTS)} ${operands}`),
  ),
  ...each(0xd4, ["aam Ib", "aad Ib", "unknown", "xlat"]),
  ...each(0xe0, ["loopne Js", "loope Js", "loop Js", "jcxz Js", "in al Ib", "in ax Ib", "out Ib al", "out Ib ax"]),
  ...each(0xe8, ["call Jv", "jmp Jv", "unknown", "jmp Js", "in al dx", "in ax dx", "out dx al", "out dx ax"]),
  ...each(0xf4, ["hlt", "cmc", `${group(UNARY)} Eb`, `${group(UNARY)} Ev`, "clc", "stc", "cli", "sti", "cld", "std"]),
  ...each(0xfe, ["inc|dec Eb", "inc|dec|call|callfar|jmp|jmpfar|push Ev"]),
  ...each(
    0x0f80,
    CONDITIONS.map(([name]) => `${name} Jv`),
  ),
  ...each(
    0x0f90,
    CONDITIONS.map(([name]) => `set${name.slice(1)} Eb`),
  ),
  ...each(0x0fa0, ["push fs", "pop fs", "unknown", "unknown", "shld Ev Gv Ib", "shld Ev Gv cl"]),
  ...each(0x0fa8, [
    "push gs",
    "pop gs",
    "unknown",
    "unknown",
    "shrd Ev Gv Ib",
    "shrd Ev Gv cl",
    "unknown",
    "imul Gv Ev",
  ]),
  ...each(0x0fb4, ["lfs Gv Ev", "lgs Gv Ev", "movzx Gv Eb", "movzx Gv Ev"]),
  ...each(0x0fbe, ["movsx Gv Eb", "movsx Gv Ev"]),
]);

/** Also gives the prefixes that the bytes end with, which belong to whatever follows. */
export function decode(
  { bytes, addresses }: MachineCode,
  origin: Pick<Instruction, "at" | "codeSegment">,
  start = 0,
): { instructions: Instruction[]; prefixes: Prefixes } {
  const labels = new Map<number, Label>();
  let index = start;
  let prefixes: Prefixes = {};

  function fetch(size: number, isSigned = false): Operand {
    const { global, routine, label } = addresses.get(index) ?? {};
    let value = 0;
    for (let byte = 0; byte < size; byte++) value |= bytes[index++] << (byte * 8);
    const spare = isSigned ? 32 - size * 8 : 0;
    return { ...immediate((value << spare) >> spare), global, routine, label };
  }

  function fetchAddress(modes: number, size: number): Operand {
    const mode = modes >> 6;
    if (mode === 3) return register((size === 1 ? BYTE_REGISTERS : WORD_REGISTERS)[modes & 7]);
    const isDirect = mode === 0 && (modes & 7) === 6;
    return {
      ...fetch(isDirect ? 2 : mode, mode === 1),
      kind: "memory",
      size,
      registers: isDirect ? [] : ADDRESSES[modes & 7],
    };
  }

  function fetchOperand(form: string, modes: number): Operand {
    const size = form[1] === "v" ? 2 : 1;
    if (form[0] === "E") return fetchAddress(modes, size);
    if (form[0] === "G") return register((size === 1 ? BYTE_REGISTERS : WORD_REGISTERS)[(modes >> 3) & 7]);
    if (form[0] === "S") return register(SEGMENTS[(modes >> 3) & 7]);
    if (form[0] === "I") return fetch(size === 2 && prefixes.isWide ? 4 : size, form[1] === "s");
    if (form[0] === "O") return { ...fetch(2), kind: "memory", size };
    if (form[0] !== "J") return /\d/.test(form) ? immediate(Number(form)) : register(form);
    const target = fetch(size, true).value + index;
    if (!labels.has(target)) labels.set(target, {});
    return { ...immediate(0), label: labels.get(target) };
  }

  function fetchInstruction(): Instruction {
    const first = bytes[index++];
    const opcode = first === TWO_BYTE_OPCODE ? (first << 8) | bytes[index++] : first;
    const [names, ...forms] = (FORMS.get(opcode) ?? "unknown").split(" ");
    const modes = forms.some((form) => form[0] === "E") ? bytes[index++] : 0;
    const name = names.includes("|") ? (names.split("|")[(modes >> 3) & 7] ?? "unknown") : names;
    if (name === "test" && forms.length === 1) forms.push(`I${forms[0][1]}`);
    const operands = forms.map((form) => fetchOperand(form, modes));
    if (index > bytes.length) return { ...origin, name: "unknown", operands: [] };
    if (!name.endsWith("far")) return { ...origin, ...prefixes, name, operands };
    return { ...origin, ...prefixes, name: name.slice(0, -3), operands: [{ ...operands[0], size: 4 }] };
  }

  const decoded = new Map<number, Instruction[]>();
  while (index < bytes.length) {
    const place: Instruction[] = [];
    decoded.set(index, place);
    while (bytes[index] in PREFIX_BYTES) prefixes = { ...prefixes, ...PREFIX_BYTES[bytes[index++]] };
    if (index === bytes.length) break;
    place.push(fetchInstruction());
    prefixes = {};
  }
  decoded.set(bytes.length, []);
  const mark = (label: Label): Instruction => ({ ...origin, name: "label", operands: [{ ...immediate(0), label }] });
  // A jump out of the bytes, or into the middle of an instruction, has nowhere to go.
  const strays = [...labels].filter(([target]) => !decoded.has(target));
  if (strays.length) return { instructions: [{ ...origin, name: "unknown", operands: [] }], prefixes };
  for (const [target, label] of labels) decoded.get(target)?.unshift(mark(label));
  return { instructions: [...decoded.values()].flat(), prefixes };
}
