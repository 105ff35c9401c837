// An `asm` block: its labels, its instructions, and its data, which may be a table or instructions spelled in bytes.
import { farPointer } from "../../layout.ts";
import { fail } from "../../mistake.ts";
import type { AssemblerLine } from "../../parse/syntax.ts";
import type { Context } from "../context.ts";
import {
  type Instruction,
  immediate,
  OPERAND_COUNTS,
  type Operand,
  PREFIX_BYTES,
  type Prefixes,
} from "../instructions.ts";
import type { Action } from "../tree.ts";
import { decode } from "./machine-code.ts";
import { checkOperand, type LocalNames } from "./operands.ts";

const DATA_SIZES: ReadonlyMap<string, number> = new Map(Object.entries({ db: 1, dw: 2, dd: 4 }));

const PREFIX_NAMES: ReadonlyMap<string, number> = new Map(
  Object.entries({
    seges: 0x26,
    segcs: 0x2e,
    segss: 0x36,
    segds: 0x3e,
    lock: 0xf0,
    repne: 0xf2,
    repnz: 0xf2,
    rep: 0xf3,
    repe: 0xf3,
    repz: 0xf3,
  }),
);

/** The 8087's instructions, and the 286's for protected mode. */
const UNSUPPORTED = /^(f(?!wait)\w+|[ls](gdt|idt|ldt|msw|tr)|arpl|bound|clts|lar|lsl|ver[rw]|into)$/;

const isData = (line?: AssemblerLine): boolean => line?.kind === "instruction" && DATA_SIZES.has(line.at.text);

function bytesOf(context: Context, locals: LocalNames, line: AssemblerLine): number[] {
  const size = DATA_SIZES.get(line.at.text) ?? 1;
  return (line.kind === "instruction" ? line.operands : []).flatMap((operand) => {
    if (operand.kind === "string" && size === 1)
      return Array.from(operand.at.text, (character) => character.charCodeAt(0));
    const { value, label, global } = checkOperand(context, locals, operand);
    if (label || global)
      fail(operand.at, `The porter cannot put the address of code or of a variable in "${line.at.spelling}".`);
    return Array.from({ length: size }, (_, byte) => (value >> (byte * 8)) & 255);
  });
}

function sizeOf(line: AssemblerLine): number {
  const size = DATA_SIZES.get(line.at.text) ?? 1;
  const operands = line.kind === "instruction" ? line.operands : [];
  return operands.reduce((sum, { kind, at }) => sum + (kind === "string" && size === 1 ? at.text.length : size), 0);
}

/** Puts labelled data in the code segment, and gives its offset. The data may name its own labels. */
function storeData(context: Context, lines: readonly AssemblerLine[], locals: Map<string, Operand>): number {
  const { storage, codeSegment } = context.module;
  const start = storage.addToCode(codeSegment, [], lines[0].at);
  let value = start;
  for (const line of lines) {
    if (line.kind === "label") locals.set(line.at.text, { kind: "memory", registers: [], segment: "cs", value });
    value += sizeOf(line);
  }
  for (const line of lines) storage.addToCode(codeSegment, bytesOf(context, locals, line), line.at);
  return start;
}

/** If a routine is nothing but data, as a picture may be, stores that and gives its address. */
export function dataOf(context: Context, lines: readonly AssemblerLine[]): number | undefined {
  const isAllData = lines.some(isData) && lines.every((line) => isData(line) || line.kind === "label");
  if (!isAllData || context.frame.routine.parameterBytes) return undefined;
  return farPointer(context.module.codeSegment, storeData(context, lines, new Map()));
}

/** Stores the data that the flow of control cannot run into, and gives the other lines. */
function takeTables(context: Context, lines: readonly AssemblerLine[], locals: Map<string, Operand>): AssemblerLine[] {
  const jumps = lines.flatMap((line) =>
    line.kind === "instruction" && /^(j|loop|call)/.test(line.at.text) ? line.operands : [],
  );
  const targets = new Set(jumps.map(({ at }) => at.text));
  const code: AssemblerLine[] = [];
  const tables: AssemblerLine[] = [];
  let isReachable = true;
  for (const [index, line] of lines.entries()) {
    if (line.kind === "label") isReachable ||= targets.has(line.at.text) || !isData(lines[index + 1]);
    else isReachable ||= !isData(line);
    (isReachable ? code : tables).push(line);
    if (line.kind === "instruction" && /^(jmp|i?ret[nf]?)$/.test(line.at.text)) isReachable = false;
  }
  if (tables.length) storeData(context, tables, locals);
  return code;
}

function checkLabel(context: Context, locals: LocalNames, { at }: AssemblerLine): Operand {
  const name = context.scope.find(at.text);
  if (name?.kind === "label" && !name.isPlaced) {
    name.isPlaced = true;
    return { ...immediate(0), label: name.label };
  }
  return locals.get(at.text) ?? fail(at, `The label "${at.spelling}" must be declared, or begin with "@".`);
}

function checkInstruction(
  context: Context,
  locals: LocalNames,
  line: AssemblerLine,
): Pick<Instruction, "name" | "operands"> {
  if (line.kind === "label") return { name: "label", operands: [checkLabel(context, locals, line)] };
  const { at } = line;
  if (UNSUPPORTED.test(at.text)) return { name: "unsupported", operands: [] };
  const count = OPERAND_COUNTS.get(at.text) ?? fail(at, `The porter does not know the instruction "${at.spelling}".`);
  if (line.operands.length < count.least || line.operands.length > count.most) {
    fail(at, `"${at.spelling}" cannot have ${line.operands.length} operands.`);
  }
  const operands = line.operands.map((operand) => checkOperand(context, locals, operand));
  const writesFirst = !/^(j|loop|call|ret|push|int|out|enter|aa|xlat)/.test(at.text);
  if (writesFirst && operands[0]?.kind === "immediate") fail(at, `"${at.spelling}" cannot change a constant.`);
  return { name: at.text, operands };
}

/** The upper half of a 32-bit constant follows its instruction as a word of data. */
function takesUpperHalf({ isWide, name, operands }: Instruction, bytes: readonly number[]): boolean {
  const hasConstant = operands.at(-1)?.kind === "immediate" && !/^(sh|sa|ro|rc)/.test(name);
  return isWide === true && hasConstant && bytes.length >= 2 && !(bytes[0] === 0x66 && bytes[1] in PREFIX_BYTES);
}

export function checkAssembler(context: Context, allLines: readonly AssemblerLine[]): Action {
  const { codeSegment } = context.module;
  const locals = new Map<string, Operand>();
  for (const { kind, at } of allLines) {
    if (kind !== "label" || at.text[0] !== "@") continue;
    if (locals.has(at.text)) fail(at, `The label "${at.spelling}" is placed twice.`);
    locals.set(at.text, { ...immediate(0), label: {} });
  }

  const instructions: Instruction[] = [];
  let bytes: number[] = [];
  let prefixes: Prefixes = {};
  function decodeBytes({ at }: AssemblerLine): void {
    const previous = instructions.at(-1);
    const low = previous && takesUpperHalf(previous, bytes) && previous.operands.at(-1);
    if (previous && low) {
      const value = (low.value & 0xffff) | (bytes[0] << 16) | (bytes[1] << 24);
      instructions[instructions.length - 1] = { ...previous, operands: previous.operands.with(-1, immediate(value)) };
      bytes = bytes.slice(2);
    }
    while ((bytes.at(-1) ?? 0) in PREFIX_BYTES) prefixes = { ...prefixes, ...PREFIX_BYTES[bytes.pop() ?? 0] };
    instructions.push(...decode({ bytes, globals: new Map() }, { at, codeSegment }));
    bytes = [];
  }

  const lines = takeTables(context, allLines, locals);
  for (const [index, line] of lines.entries()) {
    const prefix = line.kind === "instruction" && PREFIX_NAMES.get(line.at.text);
    if (isData(line)) {
      bytes.push(...bytesOf(context, locals, line));
      if (!isData(lines[index + 1])) decodeBytes(line);
    } else if (prefix) prefixes = { ...prefixes, ...PREFIX_BYTES[prefix] };
    else {
      instructions.push({ ...checkInstruction(context, locals, line), ...prefixes, at: line.at, codeSegment });
      prefixes = {};
    }
  }
  return { kind: "assembler", instructions };
}
