// An `asm` block: its labels, its instructions, and its data, which may be a table or instructions spelled in bytes.
import { farPointer } from "../../layout.ts";
import { fail } from "../../mistake.ts";
import type { AssemblerLine, AssemblerOperand } from "../../parse/syntax.ts";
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
import { decode, type MachineCode, noCode, TWO_BYTE_OPCODE } from "./machine-code.ts";
import { checkOperand, type LocalNames, operandOf, segmentOf } from "./operands.ts";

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
const UNSUPPORTED = /^(f(?!wait)\w+|[ls](gdt|idt|ldt|msw|tr)|arpl|bound|clts|lar|lsl|ver[rw])$/;
const TRANSFER = /^(j|loop|call)/;
const STRING_INSTRUCTION = /^(mov|lod|sto|sca|cmp|in|out)s$/;

type Checked = Pick<Instruction, "name" | "operands" | "segment">;

const isData = (line?: AssemblerLine): boolean => line?.kind === "instruction" && DATA_SIZES.has(line.at.text);

/** Adds the bytes of a line of data. An address among them is not known until the program is laid out. */
function addData({ bytes, addresses }: MachineCode, context: Context, locals: LocalNames, line: AssemblerLine): void {
  const size = DATA_SIZES.get(line.at.text) ?? 1;
  for (const syntax of line.kind === "instruction" ? line.operands : []) {
    if (syntax.kind === "string" && size === 1) {
      for (const character of syntax.at.text) bytes.push(character.charCodeAt(0));
      continue;
    }
    const operand = checkOperand(context, locals, syntax);
    const isAddress = operand.label || operand.global || operand.routine;
    if (isAddress && size === 1) fail(syntax.at, "An address does not fit in a byte.");
    if (isAddress) addresses.set(bytes.length, operand);
    const value = isAddress ? farPointer(segmentOf(context, operand), operand.value) : operand.value;
    for (let byte = 0; byte < size; byte++) bytes.push((value >> (byte * 8)) & 255);
  }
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
  const data = noCode();
  for (const line of lines) addData(data, context, locals, line);
  storage.addToCode(codeSegment, data.bytes, lines[0].at, data.addresses);
  return start;
}

/** If a routine is nothing but data, as a picture may be, stores that and gives its address. */
export function dataOf(context: Context, lines: readonly AssemblerLine[]): number | undefined {
  const isAllData = lines.some(isData) && lines.every((line) => isData(line) || line.kind === "label");
  if (!isAllData || context.frame.routine.parameterBytes) return undefined;
  return farPointer(context.module.codeSegment, storeData(context, lines, new Map()));
}

/** The name that a jump goes straight to. One with brackets or a size goes through a table. */
function labelsIn(target: AssemblerOperand): string[] {
  if (target.kind === "prefix" && /^(short|near|far)$/.test(target.at.text)) return labelsIn(target.operand);
  return target.kind === "name" ? [target.at.text] : [];
}

/** Stores the data that the flow of control cannot run into, and gives the other lines. */
function takeTables(context: Context, lines: readonly AssemblerLine[], locals: Map<string, Operand>): AssemblerLine[] {
  const jumps = lines.flatMap((line) =>
    line.kind === "instruction" && TRANSFER.test(line.at.text) ? line.operands : [],
  );
  const targets = new Set(jumps.flatMap(labelsIn));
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

/** `movs a, b` is `movsb` or `movsw`. Its operands give only the width, and the segment of the source. */
function withoutOperands(name: string, operands: readonly Operand[]): Checked {
  const isByte = operands.some(({ kind, size }) => kind === "memory" && size === 1);
  const segment = /^(movs|outs|lods|cmps)$/.test(name) && operands.at(name === "cmps" ? 0 : -1)?.segment;
  return { name: name + (isByte ? "b" : "w"), operands: [], ...(segment && { segment }) };
}

/** In a function, its own name stands for its result, unless it is called or its address is taken. */
function withResult({ scope, frame: { routine } }: Context, locals: LocalNames): LocalNames {
  const name = routine.name.toLowerCase();
  const isVisible = routine.style === "pascal" && scope.find(name)?.kind === "callable";
  return isVisible && routine.result ? new Map(locals).set(name, operandOf(routine.result)) : locals;
}

function checkInstruction(context: Context, locals: LocalNames, line: AssemblerLine): Checked {
  if (line.kind === "label") return { name: "label", operands: [checkLabel(context, locals, line)] };
  const { at } = line;
  if (UNSUPPORTED.test(at.text)) return { name: "unsupported", operands: [] };
  const count = OPERAND_COUNTS.get(at.text) ?? fail(at, `The porter does not know the instruction "${at.spelling}".`);
  if (line.operands.length < count.least || line.operands.length > count.most) {
    fail(at, `"${at.spelling}" cannot have ${line.operands.length} operands.`);
  }
  const operands = line.operands.map((operand) => {
    const wantsCode = TRANSFER.test(at.text) || /^(offset|seg)$/.test(operand.at.text);
    return checkOperand(context, wantsCode ? locals : withResult(context, locals), operand);
  });
  if (STRING_INSTRUCTION.test(at.text)) return withoutOperands(at.text, operands);
  const writesFirst = !/^(j|loop|call|ret|push|int|out|enter|aa|xlat)/.test(at.text);
  if (writesFirst && operands[0]?.kind === "immediate") fail(at, `"${at.spelling}" cannot change a constant.`);
  // Instructions are not in memory, so a write to one would change something else.
  if (writesFirst && operands[0]?.label) return { name: "unknown", operands: [] };
  return { name: at.text, operands };
}

/** The upper half of a 32-bit constant follows its instruction as a word of data. */
function takesUpperHalf({ isWide, name, operands }: Instruction, [first, second]: readonly number[]): boolean {
  const hasConstant = operands.at(-1)?.kind === "immediate" && !/^(sh|sa|ro|rc)/.test(name);
  const startsInstruction = first in PREFIX_BYTES && (second in PREFIX_BYTES || second === TWO_BYTE_OPCODE);
  return isWide === true && hasConstant && second !== undefined && !startsInstruction;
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
  let code = noCode();
  let prefixes: Prefixes = {};
  function decodeBytes({ at }: AssemblerLine): void {
    const previous = instructions.at(-1);
    const low = previous?.operands.at(-1);
    const hasUpperHalf = previous && low && takesUpperHalf(previous, code.bytes);
    if (hasUpperHalf) {
      const value = (low.value & 0xffff) | (code.bytes[0] << 16) | (code.bytes[1] << 24);
      const operands = previous.operands.with(-1, { ...low, value });
      instructions[instructions.length - 1] = { ...previous, operands };
    }
    const decoded = decode(code, { at, codeSegment }, hasUpperHalf ? 2 : 0);
    instructions.push(...decoded.instructions);
    prefixes = decoded.prefixes;
    code = noCode();
  }

  const isBytes = (line?: AssemblerLine): boolean =>
    isData(line) || (line?.kind === "instruction" && PREFIX_NAMES.has(line.at.text));
  const lines = takeTables(context, allLines, locals);
  for (const [index, line] of lines.entries()) {
    if (isBytes(line)) {
      const prefix = PREFIX_NAMES.get(line.at.text);
      if (prefix) code.bytes.push(prefix);
      else addData(code, context, locals, line);
      if (!isBytes(lines[index + 1])) decodeBytes(line);
    } else {
      instructions.push({ ...checkInstruction(context, locals, line), ...prefixes, at: line.at, codeSegment });
      if (line.kind !== "label") prefixes = {};
    }
  }
  return { kind: "assembler", instructions };
}
