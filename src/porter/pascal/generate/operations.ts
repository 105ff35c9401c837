// Operators. Integers wrap to the width of their type, and six-byte reals are rounded after each step.
import { type Expression, isPlace } from "../check/tree.ts";
import { BOOLEAN, fits, isOrdinal, type Ordinal, storedRange } from "../check/types.ts";
import { COSTS } from "./costs.ts";
import { effectOf, STEPS } from "./effects.ts";
import { keep, linearOf, load, locate, store, wrapped } from "./places.ts";
import type { Writer } from "./writer.ts";

type Operation = Expression & { readonly kind: "operation" };

const COMPARISONS: Readonly<Record<string, string>> = {
  "=": "==",
  "<>": "!=",
  "<": "<",
  "<=": "<=",
  ">": ">",
  ">=": ">=",
};
const ON_SETS: Readonly<Record<string, string>> = { "+": "|", "-": "&~", "*": "&" };
/** The low bits of what these give depend only on the low bits of their operands. */
const MODULAR: Readonly<Record<string, string>> = {
  "+": "+",
  "-": "-",
  "*": "*",
  and: "&",
  or: "|",
  xor: "^",
  shl: "<<",
};

/** Borland's code makes the calls on the right first, and reads variables after all calls. */
function operands(
  writer: Writer,
  { left, right }: Operation,
  translate = (side: Expression) => writer.value(side),
): [string, string] {
  const [first, second] = left.type.kind === "string" ? [left, right] : [right, left];
  const early = translate(first);
  const kept = effectOf(first) && effectOf(second) ? keep(writer, early, first.type) : early;
  const late = translate(second);
  return first === left ? [kept, late] : [late, kept];
}

/** An integer that is right in its lowest `size` bytes, which is all that storing it needs. */
export function lowBytes(writer: Writer, value: Expression, size: number): string {
  if (!isOrdinal(value.type) || value.type.size < size) return writer.value(value);
  if (value.kind === "convert" && isOrdinal(value.operand.type)) return lowBytes(writer, value.operand, size);
  if (value.kind !== "operation" || value.isLazy || value.isChecked || !(value.operator in MODULAR))
    return writer.value(value);
  const [left, right] = operands(writer, value, (side) =>
    effectOf(side) || (side === value.right && value.operator === "shl")
      ? writer.value(side)
      : lowBytes(writer, side, size),
  );
  if (value.operator !== "*") return `(${left}${MODULAR[value.operator]}${right})`;
  writer.charge(value.type.size === 4 ? COSTS.longMultiply : 0);
  return writer.native("multiply", left, right);
}

function onOrdinals(writer: Writer, value: Operation, type: Ordinal): string {
  const { operator } = value;
  if (operator in MODULAR && !value.isChecked) return wrapped(lowBytes(writer, value, type.size), type);
  const [left, right] = operands(writer, value);
  if (operator === "shr") return wrapped(`${type.size === 4 ? left : `(${left}&65535)`}>>>${right}`, type);
  if (value.isChecked) {
    const { low, high } = storedRange(type);
    writer.noteLine();
    return writer.native("noOverflow", `${left}${operator}${right}`, low, high);
  }
  writer.charge(type.size === 4 ? COSTS.longMultiply : COSTS.divide);
  if (value.right.kind !== "constant") writer.noteLine();
  const divisor = value.right.kind === "constant" ? right : writer.native("divisor", right);
  return wrapped(`${left}${operator === "div" ? "/" : "%"}${divisor}`, type);
}

function onReals(writer: Writer, value: Operation): string {
  const { operator } = value;
  const [left, right] = operands(writer, value);
  const software = operator === "/" ? COSTS.realDivide : COSTS.real;
  writer.charge(writer.linker.program.usesCoprocessor ? COSTS.coprocessor : software);
  writer.noteLine();
  return writer.native("real", `${left}${operator}${operator === "/" ? writer.native("divisor", right) : right}`);
}

function lazily(writer: Writer, { operator, left, right }: Operation): string {
  writer.charge(COSTS.test);
  if (effectOf(right) < STEPS)
    return `(${writer.value(left)}${operator === "and" ? "&&" : "||"}${writer.value(right)})`;
  const result = locate(writer, writer.temporary(BOOLEAN));
  const done = {};
  store(writer, result, BOOLEAN, writer.value(left));
  writer.jump(done, (operator === "and" ? "!" : "") + load(writer, result, BOOLEAN));
  store(writer, result, BOOLEAN, writer.value(right));
  writer.place(done);
  return load(writer, result, BOOLEAN);
}

/** A test of whether the variable `t` is in any of these ranges. */
export const isAmong = (ranges: readonly { low: number; high: number }[]): string =>
  ranges.map(({ low, high }) => (low === high ? `t==${low}` : `t>=${low}&&t<=${high}`)).join("||") || "0";

function rangesOf(set: bigint): { low: number; high: number }[] {
  const bits = [...set.toString(2)].reverse().join("");
  return [...bits.matchAll(/1+/g)].map(({ index, 0: run }) => ({ low: index, high: index + run.length - 1 }));
}

function membership(writer: Writer, value: Operation): string {
  const { left, right } = value;
  writer.charge(COSTS.member);
  if (right.kind === "constant") return `(t=${writer.value(left)},${isAmong(rangesOf(BigInt(right.value)))})`;
  if (isPlace(right) && right.type.kind === "set" && !effectOf(right)) {
    const member = writer.value(left);
    return writer.native(
      "isStoredMember",
      member,
      linearOf(writer, locate(writer, right)),
      right.type.firstByte,
      right.type.size,
    );
  }
  return writer.native("isMember", ...operands(writer, value));
}

export function translateOperation(writer: Writer, value: Operation): string {
  const { operator, type } = value;
  if (value.isLazy) return lazily(writer, value);
  if (operator === "in") return membership(writer, value);
  if (operator in COMPARISONS) {
    const { kind } = value.left.type;
    writer.charge(kind === "real" ? COSTS.realCompare : kind === "string" ? COSTS.string : 0);
    return `(${operands(writer, value).join(COMPARISONS[operator])})`;
  }
  if (isOrdinal(type)) return onOrdinals(writer, value, type);
  if (type.kind === "real") return onReals(writer, value);
  writer.charge(COSTS.set);
  return `(${operands(writer, value).join(ON_SETS[operator])})`;
}

export function translateConversion(writer: Writer, { type, operand }: Expression & { kind: "convert" }): string {
  const from = operand.type;
  if (type.kind === "real" && from.kind !== "real") writer.charge(COSTS.toReal);
  if (!isOrdinal(type)) return writer.value(operand);
  if (isOrdinal(from) && fits(storedRange(from), storedRange(type))) {
    // A JavaScript comparison gives true or false, which is to become 1 or 0.
    return from.kind === "boolean" && type.kind !== "boolean" ? `(+${writer.value(operand)})` : writer.value(operand);
  }
  return wrapped(lowBytes(writer, operand, type.size), type);
}
