// Which code does more than give a value, and which can stop part-way. The rest becomes plain JavaScript.
import type { Action, Expression } from "../check/tree.ts";

const PURE = 0;
/** It changes something, but is still one JavaScript expression. */
const ACTS = 1;
/** It needs statements of its own, as a call does. */
export const STEPS = 2;

const worstOf = (parts: readonly (Expression | undefined)[]): number =>
  parts.reduce((worst, part) => Math.max(worst, part ? effectOf(part) : PURE), PURE);

/** Borland works from right to left, so if both act, the right one must be done and kept first. */
function ofPair(left: Expression, right?: Expression): number {
  const first = effectOf(left);
  const second = right ? effectOf(right) : PURE;
  return first && second ? STEPS : Math.max(first, second);
}

export function effectOf(value: Expression): number {
  switch (value.kind) {
    case "call":
    case "sequence":
      return STEPS;
    case "native":
      return Math.max(value.hasEffect ? ACTS : PURE, worstOf(value.parameters));
    case "operation":
      return value.isLazy ? worstOf([value.left, value.right]) : ofPair(value.left, value.right);
    case "part":
      return ofPair(value.base, value.index);
    case "dereference":
      return effectOf(value.pointer);
    case "address":
    case "linear":
      return effectOf(value.place);
    case "convert":
      return effectOf(value.operand);
    case "set":
      return worstOf(value.ranges.flatMap(({ low, high }) => [low, high]));
    default:
      return PURE;
  }
}

function isStraightValue(value: Expression): boolean {
  if (value.kind === "sequence") return value.steps.every(isStraight) && isStraightValue(value.value);
  return effectOf(value) < STEPS;
}

/** True if it has no entry inside it, so that it may stand between the braces of a JavaScript `if`. */
export function isStraight(action?: Action): boolean {
  if (!action) return true;
  switch (action.kind) {
    case "statement":
      return isStraight(action.action);
    case "block":
      return action.body.every(isStraight);
    case "assign":
      return isStraightValue(action.target) && isStraightValue(action.value);
    case "evaluate":
      return isStraightValue(action.value);
    case "if":
      return isStraightValue(action.condition) && isStraight(action.consequent) && isStraight(action.alternative);
    case "case":
      return (
        isStraightValue(action.selector) &&
        action.arms.every(({ body }) => isStraight(body)) &&
        isStraight(action.otherwise)
      );
    default:
      return action.kind === "goto";
  }
}
