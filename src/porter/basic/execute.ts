// Running statements, procedures and functions.

import { escapeIsPending } from "../../machines/bbc/index.ts";
import { lacking } from "../problems.ts";
import { assemble } from "./assembler.ts";
import { CONSOLE } from "./console.ts";
import { CONTROL } from "./control.ts";
import { LINE_HEADER } from "./keywords.ts";
import { requirePlace } from "./places.ts";
import { accept, atEndOfStatement, expect, linesOf, nextLine, nextSymbol, peekSymbol, take } from "./scanner.ts";
import { type Basic, fail, type Value, type Work } from "./state.ts";
import { assign, makeLocal, STORAGE } from "./storage.ts";
import { escapeError } from "./system.ts";

const STATEMENT_CYCLES = 400;
const DEEPEST_CALL = 200;

/** Runs to the end of a procedure or a function, and gives a function's value. */
export function* execute(basic: Basic, inside?: "PROC" | "FN"): Work<Value> {
  const { machine } = basic;
  for (;;) {
    machine.cpu.cycles -= STATEMENT_CYCLES;
    while (machine.cpu.cycles <= 0) yield;
    if (escapeIsPending(machine.bbc)) yield* escapeError(basic);

    const symbol = nextSymbol(basic);
    const statement = symbol === "[" ? assemble : (CONTROL[symbol] ?? CONSOLE[symbol] ?? STORAGE[symbol]);
    if (symbol === ":") continue;
    if (symbol === "ENDPROC") return inside === "PROC" ? 0 : fail("No PROC");
    if (symbol === "=") return inside === "FN" ? yield* basic.evaluate() : fail("No FN");
    if (/^(AUTO|DELETE|LIST|RENUMBER|SAVE)$/.test(symbol)) throw lacking(`BASIC's ${symbol}`);
    if (symbol === "\r") {
      nextLine(basic);
      continue;
    }
    if (!statement) basic.at--;
    const hasMoved = yield* (statement ?? assign)(basic);
    if (!hasMoved && !atEndOfStatement(basic)) fail("Syntax error");
  }
}

const takeRoutineName = (basic: Basic): string => take(basic, /^[\w`@]*/);

/** Moves to just after the name in a definition. */
function findDefinition(basic: Basic, kind: string, name: string): boolean {
  for (const line of linesOf(basic)) {
    basic.at = line + LINE_HEADER;
    if (accept(basic, "DEF") && accept(basic, kind) && takeRoutineName(basic) === name) return true;
  }
  return false;
}

export function* callRoutine(basic: Basic, kind: "PROC" | "FN"): Work<Value> {
  const name = takeRoutineName(basic);
  const values: Value[] = [];
  if (accept(basic, "(")) {
    do values.push(yield* basic.evaluate());
    while (accept(basic, ","));
    expect(basic, ")", "Missing )");
  }
  const caller = { text: basic.text, at: basic.at };
  const giveUp = (error: "No such FN/PROC" | "Arguments" | "No room"): never => {
    Object.assign(basic, caller);
    return fail(error);
  };

  basic.text = basic.memory;
  if (!findDefinition(basic, kind, name)) giveUp("No such FN/PROC");
  if (basic.frames.push([]) > DEEPEST_CALL) giveUp("No room");
  for (const [at, value] of values.entries()) {
    if (!accept(basic, at ? "," : "(")) giveUp("Arguments");
    makeLocal(basic, yield* requirePlace(basic), value);
  }
  if (values.length ? !accept(basic, ")") : peekSymbol(basic) === "(") giveUp("Arguments");

  const result = yield* execute(basic, kind);
  for (const putBack of basic.frames.pop()?.reverse() ?? []) putBack();
  Object.assign(basic, caller);
  return result;
}
