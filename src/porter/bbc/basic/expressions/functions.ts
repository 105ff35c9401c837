// The functions. Each rule starts just after its keyword.

import { drawRandom } from "../../../../machines/bbc/program/random.ts";
import type { Compiler, Rule, Rules } from "../compiler.ts";
import { CYCLES } from "../cycles.ts";
import { release, reserve } from "../memory/storage.ts";
import { longAt, PRINT_FORMAT } from "../memory/workspace.ts";
import { valueOfText } from "../numbers/decimal.ts";
import { random } from "../numbers/random.ts";
import * as maths from "../numbers/transcendental.ts";
import { type Basic, pop, popInteger, popString, push, spend, visit } from "../state.ts";
import { numberAsText } from "../statements/print.ts";
import { callFunction } from "../statements/routines.ts";
import { tokenise } from "../text/tokenise.ts";
import { asInteger, asReal, asString, real, type Value, withinLength } from "../values.ts";
import { constant, expression, expressions, operand } from "./expression.ts";
import { MACHINE_FUNCTIONS } from "./machine-functions.ts";
import { negative } from "./operators.ts";

const unary =
  (apply: (value: Value, basic: Basic) => Value): Rule =>
  (code) => {
    operand(code);
    code.emit((basic) => push(basic, apply(pop(basic), basic)));
  };

const ofReal = (apply: (x: number) => number): Rule => unary((value) => real(apply(asReal(value))));

/** The real routine has only a series for the sine near zero, and needs a square root in every other quadrant. */
const circular = (apply: (x: number) => number, rightAngles: number): Rule =>
  unary((value, basic) => {
    const quadrant = Math.round(asReal(value) / (Math.PI / 2));
    spend(basic, (quadrant ? CYCLES.reducingAngle : 0) + ((quadrant + rightAngles) & 1) * CYCLES.sineFromCosine);
    return real(apply(asReal(value)));
  });

/** For a keyword that includes its opening bracket. It takes two arguments, or three if the last has a usual value. */
const bracketed =
  (apply: (basic: Basic) => Value, usualThird?: number): Rule =>
  (code) => {
    expressions(code, 2);
    if (usualThird !== undefined) {
      if (code.accept(",")) expression(code);
      else constant(code, usualThird);
    }
    code.expect(")", "Missing )");
    code.emit((basic) => push(basic, apply(basic)));
  };

/** Counts and positions use only their low byte. */
const popCount = (basic: Basic): number => popInteger(basic) & 255;

/** Positions count from 1, and 0 is taken for 1. */
const popIndex = (basic: Basic): number => Math.max(0, popCount(basic) - 1);

/** The real functions put their string on the stack, and take it off again. */
function popStacked(basic: Basic): string {
  const text = popString(basic);
  spend(basic, 2 * text.length * CYCLES.byteCopied);
  return text;
}

function left(basic: Basic): string {
  const count = popCount(basic);
  return popStacked(basic).slice(0, count);
}

function right(basic: Basic): string {
  const count = popCount(basic);
  const text = popStacked(basic);
  return text.slice(Math.max(0, text.length - count));
}

function middle(basic: Basic): string {
  const count = popCount(basic);
  const start = popIndex(basic);
  const text = popStacked(basic).slice(start, start + count);
  spend(basic, text.length * CYCLES.byteCopied);
  return text;
}

function search(basic: Basic): number {
  const start = popIndex(basic);
  const sought = popStacked(basic);
  const text = popString(basic);
  const found = start > text.length ? -1 : text.indexOf(sought, start);
  spend(basic, (found < 0 ? text.length : found) * 4 * CYCLES.byteCopied);
  return found + 1;
}

function repeated(basic: Basic): string {
  const text = withinLength(popString(basic).repeat(popCount(basic)));
  spend(basic, 2 * text.length * CYCLES.byteCopied);
  return text;
}

/** STR$ heeds @% only if its top byte is set. */
function str(code: Compiler): void {
  const inHex = code.accept("~");
  unary((value, basic) => {
    const format = longAt(basic.memory, PRINT_FORMAT);
    return numberAsText(basic, value, inHex, format >>> 24 ? format : 0);
  })(code);
}

function val(value: Value, basic: Basic): Value {
  spend(basic, asString(value).length * CYCLES.furtherDigit);
  return valueOfText(asString(value));
}

function rnd(code: Compiler): void {
  if (!code.acceptAdjacent("(")) {
    code.emit((basic) => push(basic, drawRandom(basic.memory)));
    return;
  }
  expression(code);
  code.expect(")", "Missing )");
  code.emit((basic) => {
    const limit = popInteger(basic);
    spend(basic, limit > 1 ? CYCLES.randomInRange : CYCLES.randomFraction);
    push(basic, random(basic, limit));
  });
}

/** Its text takes room on BASIC's stack meanwhile, so an EVAL that calls itself ends in "No room". */
function evaluate(code: Compiler): void {
  operand(code);
  code.emit(
    (basic) => {
      const text = popString(basic);
      reserve(basic, text.length + 2);
      push(basic, text.length + 2);
      spend(basic, text.length * CYCLES.characterTokenised);
      visit(basic, "expression", 0, tokenise(text, false));
    },
    (basic) => {
      const value = pop(basic);
      release(basic, popInteger(basic));
      push(basic, value);
    },
  );
}

export const FUNCTIONS: Rules = {
  ...MACHINE_FUNCTIONS,

  TRUE: (code) => constant(code, -1),
  FALSE: (code) => constant(code, 0),
  PI: (code) => constant(code, real(maths.PI)),
  NOT: unary((value) => ~asInteger(value)),
  ABS: unary((value) => (asReal(value) < 0 ? negative(value) : value)),
  SGN: unary((value) => Math.sign(asReal(value)) | 0),
  INT: unary((value) => asInteger(real(Math.floor(asReal(value))))),
  SQR: ofReal(maths.squareRoot),
  LN: ofReal(maths.naturalLog),
  LOG: ofReal(maths.commonLog),
  EXP: ofReal(maths.exponential),
  SIN: circular(maths.sine, 0),
  COS: circular(maths.cosine, 1),
  TAN: ofReal(maths.tangent),
  ASN: ofReal(maths.arcSine),
  ACS: ofReal(maths.arcCosine),
  ATN: ofReal(maths.arcTangent),
  DEG: ofReal(maths.degrees),
  RAD: ofReal(maths.radians),
  RND: rnd,

  ASC: unary((value) => (asString(value) ? asString(value).charCodeAt(0) : -1)),
  LEN: unary((value) => asString(value).length),
  VAL: unary(val),
  CHR$: unary((value) => String.fromCharCode(asInteger(value) & 255)),
  STR$: str,
  "LEFT$(": bracketed(left),
  "RIGHT$(": bracketed(right),
  "MID$(": bracketed(middle, 255),
  "INSTR(": bracketed(search, 1),
  "STRING$(": bracketed(repeated),

  EVAL: evaluate,
  FN: callFunction,
};
