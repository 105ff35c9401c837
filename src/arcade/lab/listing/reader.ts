import { createScanner, Mistake, type Scanner } from "./scanner.ts";
import { type Functions, fixed, negated, OPERATORS, PI, TIGHT, truncated, type Value } from "./values.ts";

export interface Variable {
  /** In capitals, so that it cannot be one of JavaScript's words or the library's. */
  readonly code: string;
  isWhole: boolean;
  number: number;
}

export interface Arithmetic {
  /** What may stand between things. */
  readonly blank: string;
  /** A pattern for each level of operators, the loosest first. */
  readonly levels: readonly string[];
  readonly functions: Functions;
}

export interface Reader extends Scanner {
  readonly variables: Map<string, Variable>;
  value(): Value;
  /** A value with no operator outside brackets. */
  operand(): Value;
  /** A value as a statement takes it, without its fraction. */
  whole(): Value;
  /** The variable of this name, which is made if it is new. */
  variable(name: string): Variable;
}

export const NAME = "[a-z_]\\w*%?";
const NUMBER = "[&$][\\da-f]+|(\\d+\\.?\\d*|\\.\\d+)(e[-+]?\\d+)?";
/** BASIC needs no spaces, so a name may run straight into one of these words. */
const NAME_ENDS = "(?=TO|STEP|DIV|MOD|AND|E?OR|[^\\w%]|$)";
const DEEPEST = 50;

/** Reads a listing's numbers, variables and sums. */
export function createReader(text: string, { blank, levels, functions }: Arithmetic): Reader {
  const scanner = createScanner(text, blank);
  const variables = new Map<string, Variable>();
  let depth = 0;

  function plainNumber(): Value | undefined {
    const from = scanner.place();
    const typed = scanner.take(`-?(${NUMBER})`);
    if (!typed) return undefined;
    const digits = typed.replace("-", "").replace(/[&$]/, "0x").toLowerCase();
    if (Number(digits) >= 2 ** 32) throw new Mistake(`${typed.slice(0, 20)} is too big a number.`);
    const size = fixed(Number(digits), digits.startsWith("0x") ? digits : undefined);
    return { ...(typed.startsWith("-") ? negated(size) : size), span: [from, scanner.end()] };
  }

  function named(): Value {
    const known = [...variables.keys()].sort((one, other) => other.length - one.length);
    const name = known.length && scanner.take(`(${known.join("|")})${NAME_ENDS}`);
    if (name) {
      const found = variable(name);
      return { code: found.code, binding: TIGHT, isWhole: found.isWhole, isFixed: false, work: () => found.number };
    }
    const called = scanner.take(Object.keys(functions).sort().reverse().join("|"));
    if (called) return functions[called.toUpperCase()](operand());
    if (scanner.take(`PI${NAME_ENDS}`)) return PI;
    if (scanner.sees(NAME)) throw new Mistake(`${scanner.found()} has not been given a value.`);
    throw new Mistake(`Expected a number, but found ${scanner.found()}.`);
  }

  function operand(): Value {
    try {
      if (++depth > DEEPEST) throw new Mistake("This sum has too many brackets.");
      const number = plainNumber();
      if (number) return number;
      if (scanner.take("-")) return negated(operand());
      if (scanner.take("\\+")) return operand();
      if (!scanner.take("\\(")) return named();
      const inner = value();
      scanner.expect("\\)", "a closing bracket");
      return inner;
    } finally {
      depth--;
    }
  }

  function value(level = 0): Value {
    if (level === levels.length) return operand();
    let result = value(level + 1);
    for (let sign = scanner.take(levels[level]); sign; sign = scanner.take(levels[level])) {
      result = OPERATORS[sign.toUpperCase()](result, value(level + 1));
    }
    return result;
  }

  function variable(typed: string): Variable {
    const name = typed.toUpperCase();
    const found = variables.get(name) ?? { code: name.replace("%", "$"), isWhole: true, number: 0 };
    variables.set(name, found);
    return found;
  }

  return { ...scanner, variables, value, operand, variable, whole: () => truncated(value()) };
}
