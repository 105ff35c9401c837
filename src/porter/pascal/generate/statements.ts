import { assign, integer, operation } from "../check/build.ts";
import { type Action, type Expression, isPlace, type Label, type Loop } from "../check/tree.ts";
import { BOOLEAN, isScalar } from "../check/types.ts";
import { translateInstructions } from "./assembler.ts";
import { COSTS } from "./costs.ts";
import { effectOf, isStraight } from "./effects.ts";
import { isAmong, lowBytes } from "./operations.ts";
import { keep, linearOf, locate, store } from "./places.ts";
import type { Writer } from "./writer.ts";

type Of<Kind> = Action & { readonly kind: Kind };

function translateAssignment(writer: Writer, { target, value }: Of<"assign">): void {
  const { type } = target;
  const isCopy = !isScalar(value.type) && value.type.kind !== "string" && value.type.kind !== "set" && isPlace(value);
  const source: Expression = isCopy ? { kind: "linear", type: integer(1 << 20).type, place: value } : value;
  const mustKeep = effectOf(source) && effectOf(target);
  const code = mustKeep
    ? keep(writer, writer.value(source), source.type)
    : lowBytes(writer, source, isCopy ? 4 : type.size);
  const address = locate(writer, target);
  if (type.kind === "real" && value.type.kind === "real" && writer.linker.program.usesCoprocessor) writer.noteLine();
  if (!isCopy) store(writer, address, type, code);
  else {
    // An object keeps its own method table when it is given the fields of a descendant.
    const table = type.kind === "object" && type.table;
    const to = linearOf(writer, address);
    writer.statement(
      table
        ? writer.native("copyObject", code, to, type.size, table.field)
        : writer.native("move", code, to, type.size),
    );
  }
}

function translateBraced(writer: Writer, opening: string, action: Action): void {
  writer.write(`${opening}{`);
  writer.action(action);
  writer.pay();
  writer.write("}");
}

function translateIf(writer: Writer, { condition, consequent, alternative }: Of<"if">): void {
  const test = writer.value(condition);
  writer.charge(COSTS.test);
  if (isStraight(consequent) && isStraight(alternative)) {
    writer.pay();
    translateBraced(writer, `if(${test})`, consequent);
    if (alternative) translateBraced(writer, "else", alternative);
    return;
  }
  const otherwise = {};
  const done = alternative ? {} : otherwise;
  writer.jump(otherwise, `!${test}`);
  writer.action(consequent);
  if (alternative) {
    writer.jump(done);
    writer.place(otherwise);
    writer.action(alternative);
  }
  writer.place(done);
}

function translateCase(writer: Writer, { selector, arms, otherwise }: Of<"case">): void {
  const done = {};
  const labels = arms.map((): Label => ({}));
  writer.statement(`t=${writer.value(selector)}`);
  // The arms are tried in turn, so on average half of them are.
  writer.charge(arms.length * COSTS.test + 1);
  writer.pay();
  if (isStraight(otherwise) && arms.every(({ body }) => isStraight(body))) {
    const tests = arms.map(({ ranges }) => `case!!(${isAmong(ranges)}):`);
    writer.write("switch(true){");
    for (const [index, { body }] of arms.entries()) {
      translateBraced(writer, tests[index], body);
      writer.write("break;");
    }
    if (otherwise) translateBraced(writer, "default:", otherwise);
    writer.write("}");
    return;
  }
  for (const [index, { ranges }] of arms.entries()) {
    writer.write(`if(${isAmong(ranges)}){at=${writer.entryOf(labels[index])};continue}`);
  }
  if (otherwise) writer.action(otherwise);
  for (const [index, { body }] of arms.entries()) {
    writer.jump(done);
    writer.place(labels[index]);
    writer.action(body);
  }
  writer.place(done);
}

function translateLoopBody(writer: Writer, { body, next }: Loop): void {
  writer.action(body);
  if (next.isUsed) writer.place(next);
}

function translateWhile(writer: Writer, loop: Of<"while" | "repeat">): void {
  const top = {};
  const test = (): string => {
    writer.startLine(loop.conditionAt);
    return `!${writer.value(loop.condition)}`;
  };
  writer.place(top);
  if (loop.kind === "while") writer.jump(loop.exit, test());
  translateLoopBody(writer, loop);
  writer.jump(top, loop.kind === "repeat" ? test() : undefined);
  if (loop.kind === "while" || loop.exit.isUsed) writer.place(loop.exit);
}

/** The loop ends when the variable equals the limit after a pass, so a body that steps past it goes right round. */
function translateFor(writer: Writer, loop: Of<"for">): void {
  const { variable, limit, step, exit } = loop;
  const top = {};
  let { start } = loop;
  if (effectOf(start)) {
    const kept = writer.temporary(variable.type);
    writer.action(assign(kept, start));
    start = kept;
  }
  const isKnownToRun =
    start.kind === "constant" && limit.kind === "constant" && (Number(limit.value) - Number(start.value)) * step >= 0;
  if (!isKnownToRun) writer.jump(exit, writer.value(operation(step > 0 ? ">" : "<", start, limit, BOOLEAN)));
  writer.action(assign(variable, start));
  writer.place(top);
  translateLoopBody(writer, loop);
  writer.write(`if(${writer.value(operation("<>", variable, limit, BOOLEAN))}){`);
  writer.action(assign(variable, operation("+", variable, integer(step), variable.type)));
  // The 8086 steps a variable where it lies, with one instruction.
  writer.charge(-COSTS.access);
  writer.jump(top);
  writer.write("}");
  if (!isKnownToRun || exit.isUsed) writer.place(exit);
}

export function translateAction(writer: Writer, action: Action): void {
  switch (action.kind) {
    case "statement": {
      const { frameUsed } = writer;
      writer.startLine(action.at);
      writer.action(action.action);
      writer.startLine(action.at);
      writer.frameUsed = frameUsed;
      break;
    }
    case "block":
      for (const step of action.body) writer.action(step);
      break;
    case "evaluate": {
      const code = writer.value(action.value);
      const last = action.value.kind === "sequence" ? action.value.value : action.value;
      if (last.kind !== "call" && effectOf(last)) writer.statement(code);
      break;
    }
    case "assign":
      translateAssignment(writer, action);
      break;
    case "if":
      translateIf(writer, action);
      break;
    case "case":
      translateCase(writer, action);
      break;
    case "while":
    case "repeat":
      translateWhile(writer, action);
      break;
    case "for":
      translateFor(writer, action);
      break;
    case "label":
      writer.place(action.label);
      break;
    case "goto":
      writer.jump(action.label);
      break;
    case "assembler":
      translateInstructions(writer, action.instructions);
  }
}
