// The standard procedures that leave a loop, a routine or the program.
import { fail } from "../../mistake.ts";
import { assign, boolean, constant, effect, steps } from "../build.ts";
import { callSystem } from "../calls.ts";
import { checkWord } from "../selectors.ts";
import type { Action, Label } from "../tree.ts";
import { UNTYPED, WORD } from "../types.ts";
import type { Standard, Standards } from "./standard.ts";

export function jumpTo(label: Label): Action {
  label.isUsed = true;
  return { kind: "goto", label };
}

const inLoop = (label: "next" | "exit"): Standard => ({
  least: 0,
  check: ({ loop }, _given, at) => steps(jumpTo(loop?.[label] ?? fail(at, `"${at.spelling}" is not inside a loop.`))),
});

export const FLOW: Standards = {
  break: inLoop("exit"),
  continue: inLoop("next"),
  exit: { least: 0, check: ({ frame }) => steps(jumpTo(frame.routine.exit)) },
  fail: {
    least: 0,
    check({ frame: { routine } }, _given, at) {
      if (routine.keyword !== "constructor" || !routine.result) return fail(at, '"Fail" is not inside a constructor.');
      return steps(assign(routine.result, boolean(false)), jumpTo(routine.exit));
    },
  },
  halt: {
    least: 0,
    most: 1,
    check: (context, [code]) => callSystem(context, "haltwith", code ? checkWord(context, code) : constant(0, WORD)),
  },
  runerror: {
    least: 0,
    most: 1,
    check: (context, [code]) => effect("runError", UNTYPED, code ? checkWord(context, code) : constant(0, WORD)),
  },
};
