// `inline(…)`: machine code given as numbers, among which the name of a variable stands for its offset.
import { fail } from "../../mistake.ts";
import type * as Syntax from "../../parse/syntax.ts";
import type { Token } from "../../scan/token.ts";
import { numberOf } from "../build.ts";
import type { Context } from "../context.ts";
import { immediate, type Operand } from "../instructions.ts";
import { type Action, isPlace } from "../tree.ts";
import { decode, noCode } from "./machine-code.ts";
import { operandOf } from "./operands.ts";

function checkElement(context: Context, syntax: Syntax.Expression): Operand {
  if (syntax.kind === "binary") {
    const left = checkElement(context, syntax.left);
    const right = checkElement(context, syntax.right).value;
    return { ...left, value: left.value + (syntax.at.text === "-" ? -right : right) };
  }
  const result = context.frame.routine.result;
  const isResult = result && syntax.kind === "name" && syntax.at.text === context.frame.routine.name.toLowerCase();
  const value = isResult ? result : context.value(syntax);
  if (isPlace(value)) return operandOf(value);
  return immediate(numberOf(value) ?? fail(syntax.at, "Expected a constant or a variable."));
}

export function checkInline(context: Context, elements: readonly Syntax.InlineElement[], at: Token): Action {
  const { bytes, addresses } = noCode();
  for (const element of elements) {
    const operand = checkElement(context, element.value);
    const { kind, value } = operand;
    addresses.set(bytes.length, operand);
    const size = element.size ?? (kind === "immediate" && value >= 0 && value <= 255 ? 1 : 2);
    bytes.push(...[value & 255, (value >> 8) & 255].slice(0, size));
  }
  return {
    kind: "assembler",
    instructions: decode({ bytes, addresses }, { at, codeSegment: context.module.codeSegment }).instructions,
  };
}
