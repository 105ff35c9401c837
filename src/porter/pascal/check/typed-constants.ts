// Writes the first value of a typed constant into the data segment.
import { fail } from "../mistake.ts";
import type * as Syntax from "../parse/syntax.ts";
import { createValues } from "../run/values.ts";
import { constant } from "./build.ts";
import type { Context } from "./context.ts";
import { checkAs } from "./conversions.ts";
import type { Expression } from "./tree.ts";
import { describe, isRecord, type RecordType, type Type, WORD } from "./types.ts";

/** True of a value that is known once the program has been laid out. */
function isStatic(value: Expression): boolean {
  if (value.kind === "address") return isStatic(value.place);
  if (value.kind === "part") return !value.index && isStatic(value.base);
  if (value.kind === "dereference") return value.pointer.kind === "constant";
  return value.kind === "variable" && value.area !== "frame";
}

function isLinkTimeValue(value: Expression): boolean {
  if (value.kind === "convert") return isLinkTimeValue(value.operand);
  if (value.kind === "native") return value.name === "segmentOf" && isLinkTimeValue(value.parameters[0]);
  return value.kind === "code" || (value.kind === "address" && isStatic(value));
}

function storeValue(context: Context, offset: number, type: Type, syntax: Syntax.Expression): void {
  const { constants, patches } = context.module.storage;
  const value = checkAs(context, syntax, type);
  if (value.kind !== "constant") {
    if (!isLinkTimeValue(value)) fail(syntax.at, "Expected a constant.");
    patches.push({ offset, size: type.size, value });
    return;
  }
  if (typeof value.value === "number" && type.kind !== "real") {
    for (let byte = 0; byte < type.size; byte++) constants[offset + byte] = value.value >> (byte * 8);
    return;
  }
  const values = createValues(constants);
  if (type.kind === "real") values[`store${type.format}`](offset, Number(value.value));
  else if (type.kind === "set") values.storeSet(offset, type.firstByte, type.size, BigInt(value.value));
  else if (type.kind === "string") values.storeString(offset, type.size - 1, String(value.value));
  else values.storeCharacters(offset, type.size, String(value.value));
}

const fieldOf = (type: RecordType | undefined, name: string): { offset: number; type: Type } | undefined =>
  type && (type.fields.get(name) ?? fieldOf(type.parent, name));

export function storeInitial(context: Context, offset: number, type: Type, syntax: Syntax.Initial): void {
  if (syntax.kind === "record") {
    if (!isRecord(type)) fail(syntax.at, `Expected ${describe(type)}, but found the fields of a record.`);
    if (type.table) {
      context.module.storage.patches.push({
        offset: offset + type.table.field,
        size: 2,
        value: constant(type.table.offset, WORD),
      });
    }
    for (const { name, value } of syntax.fields) {
      const field = fieldOf(type, name.text) ?? fail(name, `There is no field "${name.spelling}".`);
      storeInitial(context, offset + field.offset, field.type, value);
    }
  } else if (syntax.kind !== "list") storeValue(context, offset, type, syntax);
  else if (type.kind === "array") {
    const count = type.index.high - type.index.low + 1;
    if (syntax.items.length !== count)
      fail(syntax.at, `The array has ${count} elements, but ${syntax.items.length} are given.`);
    for (const [index, item] of syntax.items.entries()) {
      storeInitial(context, offset + index * type.element.size, type.element, item);
    }
  } else if (syntax.items.length === 1) storeInitial(context, offset, type, syntax.items[0]);
  else fail(syntax.at, `Expected ${describe(type)}, but found a list.`);
}
