// What each operator does with its two values.
import { CYCLES, OPERATOR_CYCLES } from "../cycles.ts";
import { fail } from "../errors.ts";
import { add, divide, multiply } from "../numbers/real.ts";
import { power, SMALL_POWER } from "../numbers/transcendental.ts";
import { type Basic, pop, push, type Step, spend } from "../state.ts";
import { asInteger, asReal, asString, real, truth, type Value, withinLength } from "../values.ts";

type Operation = (left: Value, right: Value, basic: Basic) => Value;

function operator(name: string, operation: Operation): Step {
  const [withIntegers, withReals] = OPERATOR_CYCLES[name];
  const convert = ["OR", "EOR", "AND", "DIV", "MOD"].includes(name) ? CYCLES.realToInteger : CYCLES.integerToReal;
  return (basic) => {
    const right = pop(basic);
    const left = pop(basic);
    if (typeof left === "string") spend(basic, withIntegers + 2 * left.length * CYCLES.byteCopied);
    else if (typeof left !== typeof right) spend(basic, withReals + convert);
    else spend(basic, typeof left === "number" ? withIntegers : withReals);
    push(basic, operation(left, right, basic));
  };
}

function compare(left: Value, right: Value): number {
  if (typeof left !== "string") return asReal(left) - asReal(right);
  return left === asString(right) ? 0 : left < asString(right) ? -1 : 1;
}

function plus(left: Value, right: Value): Value {
  if (typeof left === "number" && typeof right === "number") return (left + right) | 0;
  return typeof left === "string" ? withinLength(left + asString(right)) : real(add(asReal(left), asReal(right)));
}

function minus(left: Value, right: Value): Value {
  if (typeof left === "number" && typeof right === "number") return (left - right) | 0;
  return real(add(asReal(left), -asReal(right)));
}

const fits16Bits = (value: Value): value is number => typeof value === "number" && value === (value << 16) >> 16;

const times = (left: Value, right: Value): Value =>
  fits16Bits(left) && fits16Bits(right) ? (left * right) | 0 : real(multiply(asReal(left), asReal(right)));

const divisor = (value: Value): number => asInteger(value) || fail("Division by zero");

function raise(left: Value, right: Value, basic: Basic): Value {
  const size = Math.abs(asReal(right));
  const whole = size < SMALL_POWER ? Math.trunc(size) : 0;
  spend(basic, whole * CYCLES.wholePower + (whole === size ? 0 : CYCLES.fractionalPower));
  return real(power(asReal(left), asReal(right)));
}

/** Each takes two values from the stack and leaves one. */
export const OPERATORS: Readonly<Record<string, Step>> = {
  OR: operator("OR", (left, right) => asInteger(left) | asInteger(right)),
  EOR: operator("EOR", (left, right) => asInteger(left) ^ asInteger(right)),
  AND: operator("AND", (left, right) => asInteger(left) & asInteger(right)),
  "=": operator("compare", (left, right) => truth(compare(left, right) === 0)),
  "<>": operator("compare", (left, right) => truth(compare(left, right) !== 0)),
  "<": operator("compare", (left, right) => truth(compare(left, right) < 0)),
  "<=": operator("compare", (left, right) => truth(compare(left, right) <= 0)),
  ">": operator("compare", (left, right) => truth(compare(left, right) > 0)),
  ">=": operator("compare", (left, right) => truth(compare(left, right) >= 0)),
  "+": operator("+", plus),
  "-": operator("-", minus),
  "*": operator("*", times),
  "/": operator("/", (left, right) => real(divide(asReal(left), asReal(right)))),
  DIV: operator("DIV", (left, right) => (asInteger(left) / divisor(right)) | 0),
  MOD: operator("MOD", (left, right) => (asInteger(left) % divisor(right)) | 0),
  "^": operator("^", raise),
};

export const negative = (value: Value): Value => (typeof value === "number" ? -value | 0 : real(0 - asReal(value)));
