// Works out what an operand of the built-in assembler means. Pascal's variables, constants and types are in scope.
import { DATA_SEGMENT, STACK_SEGMENT } from "../../layout.ts";
import { fail } from "../../mistake.ts";
import type { AssemblerOperand } from "../../parse/syntax.ts";
import type { Token } from "../../scan/token.ts";
import { numberOf } from "../build.ts";
import type { Context } from "../context.ts";
import {
  BYTE_REGISTERS,
  immediate,
  type Operand,
  register,
  SEGMENT_REGISTERS,
  WORD_REGISTERS,
} from "../instructions.ts";
import { isValue, type Meaning } from "../scope.ts";
import { isPlace, type Place } from "../tree.ts";
import { isRecord, type Type } from "../types.ts";

/** An operand, with the type whose fields may be named after it. */
type Typed = Operand & { readonly type?: Type };

/** The labels of one `asm` block. */
export type LocalNames = ReadonlyMap<string, Operand>;

const REGISTERS = [...BYTE_REGISTERS, ...WORD_REGISTERS, ...SEGMENT_REGISTERS];

const SIZES: ReadonlyMap<string, number> = new Map(
  Object.entries({ byte: 1, word: 2, dword: 4, qword: 8, tbyte: 10, near: 2, far: 4 }),
);

const ARITHMETIC: Readonly<Record<string, (left: number, right: number) => number>> = {
  "*": Math.imul,
  "/": (left, right) => (left / right) | 0,
  mod: (left, right) => (left % right) | 0,
  shl: (left, right) => left << right,
  shr: (left, right) => left >>> right,
  and: (left, right) => left & right,
  or: (left, right) => left | right,
  xor: (left, right) => left ^ right,
};

const sizeOf = (type: Type): number =>
  type.kind === "array" ? sizeOf(type.element) : type.kind === "string" ? 1 : type.size;

/** A `var` parameter stands for the pointer that was pushed, and a field of `Self` for its offset. */
export function operandOf(place: Place): Typed {
  const typed = { type: place.type, size: sizeOf(place.type) };
  if (place.kind === "variable") {
    if (place.area === "globals") return { kind: "memory", registers: [], value: 0, global: place, ...typed };
    const registers = place.area === "frame" ? ["bp"] : [];
    return { kind: "memory", registers, value: place.offset, ...typed };
  }
  if (place.kind === "dereference") {
    const { pointer } = place;
    if (isPlace(pointer)) return { ...operandOf(pointer), type: place.type };
    return { kind: "memory", registers: [], value: (numberOf(pointer) ?? 0) & 0xffff, ...typed };
  }
  const base = operandOf(place.base);
  const isField = place.base.kind === "dereference" && place.base.type.kind === "object";
  return isField ? { ...immediate(place.offset), ...typed } : { ...base, value: base.value + place.offset, ...typed };
}

function fromMeaning(meaning: Meaning | undefined, at: Token): Typed {
  if (!meaning) return fail(at, `Unknown identifier "${at.spelling}".`);
  if (meaning.kind === "type") return { ...immediate(0), type: meaning.type, size: sizeOf(meaning.type) };
  if (meaning.kind === "label") {
    meaning.label.isUsed = true;
    meaning.firstUse ??= at;
    return { ...immediate(0), label: meaning.label };
  }
  if (meaning.kind === "callable") {
    const { routine } = meaning;
    if (routine.data !== undefined)
      return { kind: "memory", registers: [], segment: "cs", value: routine.data & 0xffff, routine };
    if (routine.style !== "native" && routine.style !== "inline") return { ...immediate(0), routine };
  }
  if (isValue(meaning) && isPlace(meaning)) return operandOf(meaning);
  const value = isValue(meaning) && meaning.type.kind !== "real" ? numberOf(meaning) : undefined;
  return immediate(value ?? fail(at, `"${at.spelling}" cannot be used in assembler.`));
}

const add = (left: Typed, right: Typed): Typed => ({
  kind: left.kind === "immediate" && right.kind === "immediate" ? "immediate" : "memory",
  registers: [...left.registers, ...right.registers],
  value: left.value + right.value,
  size: (left.kind === "register" ? undefined : left.size) ?? (right.kind === "register" ? undefined : right.size),
  segment: left.segment ?? right.segment,
  global: left.global ?? right.global,
  label: left.label ?? right.label,
  routine: left.routine ?? right.routine,
  type: left.type ?? right.type,
});

export function segmentOf(
  { module }: Context,
  { kind, segment, registers, label, routine, value, global }: Operand,
): number {
  if (routine?.data !== undefined) return routine.data >>> 16;
  if (segment === "cs" || label || routine) return module.codeSegment;
  if (kind === "immediate" && value && !global) return value;
  return registers.includes("bp") ? STACK_SEGMENT : DATA_SEGMENT;
}

export function checkOperand(context: Context, locals: LocalNames, whole: AssemblerOperand): Operand {
  const find = ({ text }: Token): Meaning | undefined => context.scope.find(text.replace("&", ""));

  function checkName(at: Token): Typed {
    if (REGISTERS.includes(at.text)) return register(at.text);
    if (at.text === "@data") return immediate(DATA_SEGMENT);
    if (at.text === "@code") return immediate(context.module.codeSegment);
    const size = SIZES.get(at.text);
    return locals.get(at.text) ?? (size ? { ...immediate(0), size } : fromMeaning(find(at), at));
  }

  function checkMember(syntax: AssemblerOperand, name: Token): Typed {
    const unit = syntax.kind === "name" && find(syntax.at);
    if (unit && unit.kind === "unit") return fromMeaning(unit.scope.own.get(name.text), name);
    const base = check(syntax);
    for (let type = base.type; type && isRecord(type); type = type.parent) {
      const field = type.fields.get(name.text.replace("&", ""));
      if (field) return { ...base, value: base.value + field.offset, type: field.type, size: sizeOf(field.type) };
    }
    const other = checkName(name);
    return { ...add(base, other), type: other.type, size: other.size };
  }

  function checkPrefix({ text }: Token, operand: Typed): Typed {
    const { value } = operand;
    if (text === "offset") return { ...operand, kind: "immediate", registers: [], size: undefined };
    if (text === "seg") return immediate(segmentOf(context, operand));
    if (text === "type") return immediate(operand.type?.size ?? operand.size ?? 0);
    if (text === "low" || text === "high") return immediate((value >> (text === "low" ? 0 : 8)) & 255);
    if (text === "not" || text === "-") return immediate(text === "-" ? -value : ~value);
    return { ...operand, size: SIZES.get(text) ?? operand.size };
  }

  function checkInfix({ operator, at }: { operator: string; at: Token }, left: Typed, right: Typed): Typed {
    if (operator === "+") return add(left, right);
    if (operator === ":") {
      if (!SEGMENT_REGISTERS.includes(left.registers[0])) fail(at, 'Expected a segment register before ":".');
      return { ...add(immediate(0), right), kind: "memory", segment: left.registers[0] };
    }
    if (operator !== "-") return immediate(ARITHMETIC[operator](left.value, right.value));
    return right.kind === "memory" ? immediate(left.value - right.value) : add(left, immediate(-right.value));
  }

  function check(syntax: AssemblerOperand): Typed {
    switch (syntax.kind) {
      case "number":
        return immediate(syntax.value);
      case "string":
        return immediate([...syntax.at.text].reduce((value, character) => (value << 8) | character.charCodeAt(0), 0));
      case "name":
        return checkName(syntax.at);
      case "memory":
        return { ...add(immediate(0), check(syntax.inner)), kind: "memory" };
      case "member":
        return checkMember(syntax.base, syntax.at);
      case "prefix":
        return checkPrefix(syntax.at, check(syntax.operand));
      case "infix": {
        // In `word ptr es:[di]` the size is met before the segment, but belongs to the address.
        const { left } = syntax;
        if (syntax.operator === ":" && left.kind === "prefix")
          return check({ ...left, operand: { ...syntax, left: left.operand } });
        return checkInfix(syntax, check(left), check(syntax.right));
      }
    }
  }

  const operand = check(whole);
  if (operand.kind === "memory" && operand.registers.some((name) => !["bx", "bp", "si", "di"].includes(name))) {
    fail(whole.at, "Only BX, BP, SI and DI can be part of an address.");
  }
  return operand;
}
