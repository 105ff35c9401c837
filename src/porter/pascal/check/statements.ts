import { fail } from "../mistake.ts";
import type * as Syntax from "../parse/syntax.ts";
import type { Token } from "../scan/token.ts";
import { checkAssembler } from "./assembler/block.ts";
import { checkInline } from "./assembler/inline.ts";
import { addressOf, assign, evaluate, integer, perform, pointedAt } from "./build.ts";
import { type Context, checkOrdinalConstant, checkPlace, mismatch, ordinalType } from "./context.ts";
import { checkAs } from "./conversions.ts";
import { checkCall } from "./expressions.ts";
import { isValue, type LabelName, type Meaning, membersOf, Scope } from "./scope.ts";
import { selectElement } from "./selectors.ts";
import { jumpTo } from "./standard/flow.ts";
import { type Action, type Expression, isPlace, type Loop, type Place, type Statement } from "./tree.ts";
import { areSameKind, BOOLEAN, describe, isRecord, POINTER } from "./types.ts";

type Of<Kind> = Syntax.Statement & { readonly kind: Kind };

/** Left of ":=", the name of a function that we are inside means its result. */
function checkTarget(context: Context, syntax: Syntax.Expression): Meaning {
  const named = syntax.kind === "index" ? syntax.base : syntax;
  const meaning = context.meaning(named.kind === "name" ? named : syntax);
  const result = meaning.kind === "callable" && context.routines.includes(meaning.routine) && meaning.routine.result;
  if (syntax.kind !== "index" || named.kind !== "name") return result || meaning;
  return result ? selectElement(context, result, syntax.index) : context.meaning(syntax);
}

function checkAssignment(context: Context, { target, value }: Of<"assign">): Action {
  const place = checkTarget(context, target);
  if (place.kind === "port") {
    return perform("portOut", place.number, integer(place.element.size), checkAs(context, value, place.element));
  }
  if (!isValue(place) || !isPlace(place)) return fail(target.at, `"${target.at.spelling}" is not a variable.`);
  return assign(place, checkAs(context, value, place.type));
}

function checkCallStatement(context: Context, syntax: Syntax.Expression): Action {
  // A cast to a procedural type looks like a call, and is called in its turn.
  const isCall = syntax.kind === "call" && context.meaning(syntax.base).kind !== "type";
  const callee = isCall ? syntax.base : syntax;
  const given = isCall ? syntax.parameters : [];
  const meaning = context.meaning(callee);
  if (meaning.kind === "type" || (isValue(meaning) && meaning.type.kind !== "procedure")) {
    fail(syntax.at, `Expected ":=" after "${syntax.at.spelling}".`);
  }
  return evaluate(checkCall(context, meaning, given, callee.at));
}

const checkCondition = (context: Context, syntax: Syntax.Expression): Expression => checkAs(context, syntax, BOOLEAN);

function checkLoopBody(context: Context, body: Syntax.Statement): Loop {
  const loop = { next: {}, exit: {} };
  return { ...loop, body: checkStatement({ ...context, loop }, body) };
}

function checkFor(context: Context, syntax: Of<"for">): Action {
  const variable = checkPlace(context, syntax.variable);
  const type = ordinalType(variable.type, syntax.variable.at);
  const start = checkAs(context, syntax.start, type);
  const limit = checkAs(context, syntax.limit, type);
  const loop = (last: Expression): Action => ({
    kind: "for",
    variable,
    start,
    limit: last,
    step: syntax.step,
    ...checkLoopBody(context, syntax.body),
  });
  if (limit.kind === "constant") return loop(limit);
  const kept = context.frame.allocate(type);
  return { kind: "block", body: [assign(kept, limit), loop(kept)] };
}

function checkCase(context: Context, syntax: Of<"case">): Action {
  const selector = context.value(syntax.selector);
  const wanted = ordinalType(selector.type, syntax.selector.at);
  function checkLabel(label: Syntax.Expression): number {
    const { value, type } = checkOrdinalConstant(context, label);
    return areSameKind(type, wanted) ? value : mismatch(label.at, describe(wanted), type);
  }
  const arms = syntax.arms.map(({ ranges, body }) => ({
    ranges: ranges.map(({ low, high = low }) => ({ low: checkLabel(low), high: checkLabel(high) })),
    body: checkStatement(context, body),
  }));
  return { kind: "case", selector, arms, otherwise: syntax.otherwise && checkStatement(context, syntax.otherwise) };
}

const isFixed = (place: Place): boolean =>
  place.kind === "variable" || (place.kind === "part" && !place.index && isFixed(place.base));

/** The record's address is taken once, on the way in. */
function checkWith(context: Context, syntax: Of<"with">): Action {
  const record = checkPlace(context, syntax.record);
  if (!isRecord(record.type)) mismatch(syntax.record.at, "a record or an object", record.type);
  const inside = (place: Place): Statement =>
    checkStatement({ ...context, scope: new Scope(membersOf(place), context.scope) }, syntax.body);
  if (isFixed(record)) return inside(record);
  const pointer = context.frame.allocate(POINTER);
  return { kind: "block", body: [assign(pointer, addressOf(record)), inside(pointedAt(pointer, record.type))] };
}

function findLabel({ scope, frame }: Context, at: Token): LabelName {
  const meaning = scope.find(at.text);
  if (meaning?.kind !== "label") return fail(at, `The label "${at.spelling}" is not declared.`);
  return meaning.routine === frame.routine ? meaning : fail(at, `The label "${at.spelling}" is in another routine.`);
}

function checkAction(context: Context, syntax: Syntax.Statement): Action {
  switch (syntax.kind) {
    case "block":
      return { kind: "block", body: syntax.body.map((statement) => checkStatement(context, statement)) };
    case "assign":
      return checkAssignment(context, syntax);
    case "call":
      return checkCallStatement(context, syntax.call);
    case "if":
      return {
        kind: "if",
        condition: checkCondition(context, syntax.condition),
        consequent: checkStatement(context, syntax.consequent),
        alternative: syntax.alternative && checkStatement(context, syntax.alternative),
      };
    case "while": {
      const condition = checkCondition(context, syntax.condition);
      return { kind: "while", condition, conditionAt: syntax.condition.at, ...checkLoopBody(context, syntax.body) };
    }
    case "repeat": {
      const loop = checkLoopBody(context, syntax.body);
      return {
        kind: "repeat",
        ...loop,
        condition: checkCondition(context, syntax.condition),
        conditionAt: syntax.condition.at,
      };
    }
    case "for":
      return checkFor(context, syntax);
    case "case":
      return checkCase(context, syntax);
    case "with":
      return checkWith(context, syntax);
    case "labelled": {
      const name = findLabel(context, syntax.at);
      if (name.isPlaced) fail(syntax.at, `The label "${syntax.at.spelling}" is placed twice.`);
      name.isPlaced = true;
      return { kind: "block", body: [{ kind: "label", label: name.label }, checkStatement(context, syntax.body)] };
    }
    case "goto": {
      const name = findLabel(context, syntax.at);
      name.firstUse ??= syntax.at;
      return jumpTo(name.label);
    }
    case "asm":
      return checkAssembler(context, syntax.lines);
    case "inline":
      return checkInline(context, syntax.elements, syntax.at);
  }
}

function checkStatement(context: Context, syntax: Syntax.Statement): Statement {
  const { used } = context.frame;
  const action = checkAction(context, syntax);
  context.frame.used = used;
  return { kind: "statement", at: syntax.at, action };
}

/** Checks the statements of a routine or a program, and that each `goto` has somewhere to go. */
export function checkBody(context: Context, syntax: Syntax.Statement): Statement {
  const body = checkStatement(context, syntax);
  for (const name of context.scope.own.values()) {
    if (name.kind !== "label" || !name.firstUse || name.isPlaced) continue;
    fail(name.firstUse, `No statement has the label "${name.firstUse.spelling}".`);
  }
  return body;
}
