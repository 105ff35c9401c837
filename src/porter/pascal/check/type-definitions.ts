// Turns the syntax of a type into a type, with its size and the offsets of its fields.
import { fail } from "../mistake.ts";
import type * as Syntax from "../parse/syntax.ts";
import { isOn, type Token } from "../scan/token.ts";
import { constant } from "./build.ts";
import { type Context, checkOrdinalConstant, checkTypeName, mismatch, ordinalType } from "./context.ts";
import { LARGEST_VARIABLE } from "./storage.ts";
import {
  areSameKind,
  describe,
  FILE,
  integerRange,
  type Ordinal,
  type Parameter,
  pointerTo,
  type RecordType,
  type Signature,
  STRING,
  type Type,
  UNTYPED,
  WORD,
} from "./types.ts";

type Of<Kind> = Syntax.Type & { readonly kind: Kind };

/** Work that must wait for the end of the `type` section, when all of its names are known. */
export type Later = (() => void)[];

const limited = (size: number, at: Token): number =>
  size <= LARGEST_VARIABLE + 1 ? size : fail(at, "This type is larger than 64 KiB.");

function checkSubrange(context: Context, syntax: Of<"subrange">): Ordinal {
  const low = checkOrdinalConstant(context, syntax.low);
  const high = checkOrdinalConstant(context, syntax.high);
  if (!areSameKind(low.type, high.type)) mismatch(syntax.high.at, describe(low.type), high.type);
  if (low.value > high.value) fail(syntax.at, "The lower bound is greater than the upper bound.");
  if (low.type.kind === "integer") return integerRange(low.value, high.value);
  return { ...low.type, low: low.value, high: high.value };
}

function checkEnumeration({ scope }: Context, names: readonly Token[]): Ordinal {
  const type: Ordinal = { ...integerRange(0, names.length - 1), kind: "enumeration", family: Symbol() };
  for (const [index, name] of names.entries()) scope.declare(name, constant(index, type));
  return type;
}

function checkSet(context: Context, syntax: Syntax.Type): Type {
  const element = ordinalType(checkType(context, syntax), syntax.at);
  if (element.low < 0 || element.high > 255) fail(syntax.at, "The members of a set must be from 0 to 255.");
  const firstByte = element.low >> 3;
  return { kind: "set", size: (element.high >> 3) - firstByte + 1, firstByte, element };
}

function checkString(context: Context, length?: Syntax.Expression): Type {
  if (!length) return STRING;
  const { value } = checkOrdinalConstant(context, length);
  return value >= 1 && value <= 255
    ? { kind: "string", size: value + 1 }
    : fail(length.at, "A string's length must be from 1 to 255.");
}

/** Lays fields out from `start`, with no padding, and gives the offset after the longest variant. */
export function addFields(
  context: Context,
  record: RecordType,
  syntax: Syntax.Fields,
  start: number,
  later?: Later,
): number {
  let offset = start;
  for (const field of syntax.fixed) {
    const type = checkType(context, field.type, later);
    for (const name of field.names) {
      if (record.fields.has(name.text)) fail(name, `"${name.spelling}" is declared twice.`);
      record.fields.set(name.text, { offset, type });
      offset = limited(offset + type.size, name);
    }
  }
  return Math.max(offset, ...syntax.variants.map((variant) => addFields(context, record, variant, offset, later)));
}

export function checkSignature(context: Context, syntax: Syntax.Signature): Signature {
  const parameters = syntax.parameters.map(({ name, mode, type }): Parameter => {
    const checked = type ? checkType(context, type) : UNTYPED;
    const opens = checked === STRING && mode === "var" && isOn(name, "P");
    return { name: name.text, mode, type: opens ? { ...STRING, isOpen: true } : checked };
  });
  const result = syntax.result && checkType(context, syntax.result);
  if (syntax.result && result && ["array", "record", "object", "set", "file", "text"].includes(result.kind)) {
    fail(syntax.result.at, `A function cannot give ${describe(result)}.`);
  }
  return { parameters, result };
}

export function checkType(context: Context, syntax: Syntax.Type, later?: Later): Type {
  switch (syntax.kind) {
    case "named":
      return checkTypeName(context, syntax.name);
    case "subrange":
      return checkSubrange(context, syntax);
    case "enumeration":
      return checkEnumeration(context, syntax.names);
    case "string":
      return checkString(context, syntax.length);
    case "set":
      return checkSet(context, syntax.element);
    case "pointer": {
      const pointer = pointerTo(UNTYPED);
      const resolve = (): void => {
        pointer.target = checkType(context, syntax.target);
      };
      if (later) later.push(resolve);
      else resolve();
      return pointer;
    }
    case "array": {
      const index = ordinalType(checkType(context, syntax.index), syntax.index.at);
      const element = checkType(context, syntax.element, later);
      return { kind: "array", size: limited((index.high - index.low + 1) * element.size, syntax.at), index, element };
    }
    case "openArray":
      return { kind: "array", size: 0, index: WORD, element: checkType(context, syntax.element), isOpen: true };
    case "file":
      return syntax.element
        ? { kind: "file", size: FILE.size, element: checkType(context, syntax.element, later) }
        : FILE;
    case "record": {
      const record: RecordType = { kind: "record", size: 0, fields: new Map(), methods: new Map() };
      record.size = addFields(context, record, syntax.fields, 0, later);
      return record;
    }
    case "procedure":
      return { kind: "procedure", size: 4, signature: checkSignature(context, syntax.signature) };
    case "object":
      return fail(syntax.at, 'An object type must be given a name in a "type" section.');
  }
}
