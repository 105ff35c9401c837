import { FUNCTIONS } from "./functions.ts";
import { contentOf, readPlace, variable } from "./places.ts";
import { accept, expect, peekSymbol, quotedString, take } from "./scanner.ts";
import { asInteger, asNumber, asString, type Basic, fail, REPORTS_ERRORS, type Value, type Work } from "./state.ts";

type Operator = (left: Value, right: Value) => Value;

const OPERAND_CYCLES = 300;
const LONGEST_STRING = 255;

const onNumbers =
  (work: (left: number, right: number) => number): Operator =>
  (left, right) =>
    work(asNumber(left), asNumber(right));

const comparing =
  (holds: (left: Value, right: Value) => boolean): Operator =>
  (left, right) =>
    typeof left !== typeof right ? fail("Type mismatch") : holds(left, right) ? -1 : 0;

const divisor = (value: number): number => value || fail("Division by zero");

/** From the loosest binding to the tightest. */
const LEVELS: readonly Readonly<Record<string, Operator>>[] = [
  { OR: onNumbers((left, right) => left | right), EOR: onNumbers((left, right) => left ^ right) },
  { AND: onNumbers((left, right) => left & right) },
  {
    "=": comparing((left, right) => left === right),
    "<>": comparing((left, right) => left !== right),
    "<": comparing((left, right) => left < right),
    ">": comparing((left, right) => left > right),
    "<=": comparing((left, right) => left <= right),
    ">=": comparing((left, right) => left >= right),
  },
  {
    "+": (left, right) => (typeof left === "string" ? left + asString(right) : left + asNumber(right)),
    "-": onNumbers((left, right) => left - right),
  },
  {
    "*": onNumbers((left, right) => left * right),
    "/": onNumbers((left, right) => left / divisor(right)),
    DIV: onNumbers((left, right) => asInteger(asInteger(left) / divisor(asInteger(right)))),
    MOD: onNumbers((left, right) => asInteger(asInteger(left) % divisor(asInteger(right)))),
  },
  { "^": onNumbers(Math.pow) },
];

const COMPARISONS = 2;

function checked(value: Value): Value {
  if (typeof value === "string") return value.length > LONGEST_STRING ? fail("String too long") : value;
  return Number.isFinite(value) ? value : fail("Too big");
}

/** A constant, a variable, a function or a bracket, with any sign. */
export function* operand(basic: Basic): Work<Value> {
  basic.machine.cpu.cycles -= OPERAND_CYCLES;
  const symbol = peekSymbol(basic);
  if (symbol === '"') return quotedString(basic);
  if (symbol === "&")
    return (
      Number.parseInt(
        take(basic, /^&[\dA-F]*/)
          .slice(1)
          .slice(-8),
        16,
      ) | 0
    );
  if (/^[\d.]/.test(symbol)) return Number(take(basic, /^\d*\.?\d*(E[-+]?\d+)?/)) || 0;
  if (accept(basic, "-")) return 0 - asNumber(yield* operand(basic));
  if (accept(basic, "+")) return yield* operand(basic);
  if (accept(basic, "(")) {
    const value = yield* evaluate(basic);
    expect(basic, ")", "Missing )");
    return value;
  }
  if (FUNCTIONS[symbol] && accept(basic, symbol)) return checked(yield* FUNCTIONS[symbol](basic));
  const place = (yield* readPlace(basic)) ?? fail("No such variable");
  return contentOf(place.get() === undefined && !(basic.assembling & REPORTS_ERRORS) ? variable(basic, "P%") : place);
}

export function* evaluate(basic: Basic, loosest = 0): Work<Value> {
  let value = yield* operand(basic);
  for (let tightest = LEVELS.length; ; ) {
    const symbol = peekSymbol(basic);
    const level = LEVELS.findIndex((operators) => symbol in operators);
    if (level < loosest || level >= tightest) return value;
    basic.at++;
    const name = symbol + (symbol === "<" ? take(basic, /^[=>]/) : symbol === ">" ? take(basic, /^=/) : "");
    value = checked(LEVELS[level][name](value, yield* evaluate(basic, level + 1)));
    // Comparisons do not chain, which is what lets a function end with IF A=B =C.
    tightest = level === COMPARISONS ? level : level + 1;
  }
}
