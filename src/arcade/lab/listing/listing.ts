// What BASIC and Pascal listings share: statements that can be run, and written as calls of the library.
import type { Reader, Variable } from "./reader.ts";
import { Mistake } from "./scanner.ts";
import { summand, type Value } from "./values.ts";

export interface Action {
  /** Lines of TypeScript. */
  readonly code: readonly string[];
  run(): void;
}

export interface Command {
  /** Its name, and then what it takes: "MOVE x,y". */
  readonly usage: string;
  /** Reads what follows the name. */
  read(reader: Reader): Action;
}

export interface Fault {
  /** From 1. */
  readonly line: number;
  readonly message: string;
}

/** A listing that has been run. A line with a mistake in it is left out, and a fault in running ends the run. */
export interface Listing {
  readonly code: readonly string[];
  readonly faults: readonly Fault[];
}

export const LONGEST_LISTING = 20_000;
/** A listing is run again at each keystroke, and must not freeze the page. */
const MOST_STEPS = 100_000;
const LONGEST_RUN_MS = 2000;

export const nameOf = ({ usage }: Command): string => usage.split(/[ (]/)[0];

export const remark = (text: string): Action => ({ code: [`// ${text.trim()}`.trim()], run() {} });

export function assignment(variable: Variable, value: Value): Action {
  variable.isWhole = value.isWhole;
  return {
    code: [`${variable.code} = ${value.code};`],
    run() {
      variable.number = value.work();
    },
  };
}

/** Reads the values that `usage` names, parted by commas. */
function readValues(reader: Reader, usage: string): Value[] {
  const count = usage.includes(" ") || usage.includes("(") ? usage.split(",").length : 0;
  const values: Value[] = [];
  if (count && !reader.sees("[:;)\\n]|$")) {
    do values.push(reader.whole());
    while (reader.take(","));
  }
  if (values.length === count) return values;
  const takes = `${count} number${count > 1 ? "s" : ""}`;
  const rest = reader.sees("[:;)\\n]|$") ? `but has ${values.length}` : `but ${reader.found()} is out of place`;
  throw new Mistake(`This takes ${takes}, ${rest}: ${usage}`);
}

/** A command that takes so many numbers. `write` gives its code from theirs. */
export const command = (
  usage: string,
  write: (...codes: string[]) => string,
  run: (...numbers: number[]) => unknown,
  onRead?: (values: readonly Value[], line: number) => void,
): Command => ({
  usage,
  read(reader) {
    const values = readValues(reader, usage);
    onRead?.(values, reader.line());
    return { code: [write(...values.map(({ code }) => code))], run: () => run(...values.map(({ work }) => work())) };
  },
});

export interface Range {
  readonly counter: Variable;
  readonly from: Value;
  readonly to: Value;
  readonly step: Value;
}

export function rangeOf(counter: Variable, from: Value, to: Value, step: Value): Range {
  if (step.isFixed && step.work() === 0) throw new Mistake("With a step of 0 this would never end.");
  counter.isWhole = from.isWhole && step.isWhole;
  return { counter, from, to, step };
}

/** A loop's limit and step are worked out once, as in both languages. */
function headOf({ counter: { code: counter }, from, to, step }: Range): string[] {
  const [last, by] = [to.isFixed ? summand(to) : "last", step.isFixed ? step.code : "step"];
  const [up, down] = ["<=", ">="].map((sign) => `${counter} ${sign} ${last}`);
  const test = step.isFixed ? (step.work() > 0 ? up : down) : `step > 0 ? ${up} : ${down}`;
  const rest = `${test}; ${counter} ${/^-[\d.]+$/.test(by) ? `-= ${by.slice(1)}` : `+= ${by}`}) {`;
  const constants = [to.isFixed ? [] : `last = ${to.code}`, step.isFixed ? [] : `step = ${step.code}`].flat();
  const start = `${counter} = ${from.code};`;
  return constants.length ? [start, `for (const ${constants.join(", ")}; ${rest}`] : [`for (${start} ${rest}`];
}

/** Keeps a listing's faults, and the count of its steps. */
export interface Runner {
  fault(line: number, message: string): void;
  /** Reads something, or else notes the mistake and skips the rest of its line. */
  attempt(read: () => void): void;
  /** Gives an action whose mistakes in running are put down to this line. */
  atLine(line: number, action: Action): Action;
  loop(line: number, range: Range, body: readonly Action[]): Action;
  finish(actions: readonly Action[]): Listing;
}

export function createRunner(reader: Reader): Runner {
  const faults: Fault[] = [];
  let running = 1;
  let steps = 0;
  let deadline = 0;

  function fault(line: number, message: string): void {
    if (!faults.some((earlier) => earlier.line === line)) faults.push({ line, message });
  }

  function report(line: number, error: unknown): void {
    // Only a listing nested deeper than any person would type overflows the stack.
    if (!(error instanceof Mistake || error instanceof RangeError)) throw error;
    fault(line, error instanceof Mistake ? error.message : "This is too tangled to follow.");
  }

  function step(line: number): void {
    running = line;
    if (++steps > MOST_STEPS || performance.now() > deadline)
      throw new Mistake("This takes too long, and was stopped.");
  }

  return {
    fault,
    attempt(read) {
      try {
        read();
      } catch (error) {
        report(reader.line(), error);
        reader.skipLine();
      }
    },
    atLine: (line, { code, run }) => ({
      code,
      run() {
        step(line);
        run();
      },
    }),
    loop: (line, range, body) => ({
      code: [...headOf(range), ...body.flatMap(({ code }) => code).map((inner) => `  ${inner}`), "}"],
      run() {
        const { counter } = range;
        step(line);
        counter.number = range.from.work();
        const [last, by] = [range.to.work(), range.step.work()];
        for (; by > 0 ? counter.number <= last : counter.number >= last; counter.number += by) {
          step(line);
          for (const { run } of body) run();
        }
      },
    }),
    finish(actions) {
      deadline = performance.now() + LONGEST_RUN_MS;
      const code = actions.flatMap((action) => action.code);
      try {
        for (const { run } of actions) run();
      } catch (error) {
        report(running, error);
        code.unshift(`// The listing was stopped at line ${running}. This code would carry on.`);
      }
      const names = [...reader.variables.values()].map((variable) => `${variable.code} = 0`);
      return {
        code: [...(names.length ? [`let ${names.join(", ")};`] : []), ...code],
        faults: faults.sort((one, other) => one.line - other.line),
      };
    },
  };
}

export function unknownStatement(reader: Reader, commands: readonly Command[]): Mistake {
  const names = commands.map(nameOf).join(", ");
  return new Mistake(`${reader.found()} is not a statement here. There are ${names}, and loops and variables.`);
}
