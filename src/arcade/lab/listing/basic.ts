// Enough BBC BASIC to play with: commands, variables, sums and FOR loops.
import {
  type Action,
  assignment,
  type Command,
  createRunner,
  type Listing,
  nameOf,
  type Range,
  rangeOf,
  remark,
  unknownStatement,
} from "./listing.ts";
import { createReader, NAME } from "./reader.ts";
import { applied, type Functions, fixed, MATHS, OPERATORS, PI, truncated } from "./values.ts";

export const STATEMENT_ENDS = "[:\\n]|$";

/** A pattern for a keyword, or for its first letters and a full stop. */
const keyword = (name: string): string =>
  [name.replace("COLOUR", "COLOU?R"), ...[...name].map((_, at) => `${name.slice(0, at + 1)}\\.`)].join("|");

const RND_CODE = [
  "let seed = 123456789;",
  "function rnd(range: number): number {",
  "  seed = (seed * 16807) % 2147483647;",
  "  return range === 1 ? seed / 2147483647 : 1 + (seed % range);",
  "}",
];

/** RND gives the same numbers in every run, so that a link gives the same result. */
function createFunctions(): Functions {
  let seed = 123456789;
  function rnd(range: number): number {
    seed = (seed * 16807) % 2147483647;
    return range === 1 ? seed / 2147483647 : 1 + (seed % range);
  }
  return {
    ...MATHS,
    SQR: applied("Math.sqrt(", Math.sqrt),
    INT: applied("Math.floor(", Math.floor, true),
    RAD: (degrees) => OPERATORS["/"](OPERATORS["*"](degrees, PI), fixed(180)),
    RND: (range) => ({
      ...applied("rnd(", rnd, range.isFixed && range.work() >= 2)(truncated(range)),
      isFixed: false,
    }),
  };
}

/** Runs a listing. Where an abbreviation fits two commands, it means the earlier. */
export function runBasic(text: string, commands: readonly Command[]): Listing {
  const levels = ["E?OR", "AND", "[-+]", "[*/]|DIV|MOD", "\\^"];
  const reader = createReader(text, { blank: "[^\\S\\n]*", levels, functions: createFunctions() });
  const runner = createRunner(reader);
  const program: Action[] = [];
  const loops: { line: number; range: Range; body: Action[] }[] = [];
  const add = (action: Action): unknown => (loops.at(-1)?.body ?? program).push(action);

  function openLoop(): void {
    const name = reader.expect(NAME, "a variable");
    reader.expect("=", "=");
    const from = reader.value();
    reader.expect("TO", "TO");
    const to = reader.value();
    const step = reader.take("STEP|S\\.") ? reader.value() : fixed(1);
    loops.push({ line: reader.line(), range: rangeOf(reader.variable(name), from, to, step), body: [] });
  }

  function closeLoop(): void {
    const loop = loops.pop();
    if (loop) add(runner.loop(loop.line, loop.range, loop.body));
    else runner.fault(reader.line(), "This NEXT has no FOR.");
  }

  function readAction(): Action {
    // INKEY is a function, so a listing that only wants to wait gives its answer to a spare variable.
    reader.take(`${NAME}\\s*=\\s*(?=INKEY)`);
    const name = reader.take(`(LET\\s+)?${NAME}\\s*=`)?.replace(/^LET\s+|\s*=$/gi, "");
    if (name) {
      const value = name.endsWith("%") ? reader.whole() : reader.value();
      return assignment(reader.variable(name), value);
    }
    const command = commands.find((each) => reader.take(keyword(nameOf(each))));
    if (command) return command.read(reader);
    throw unknownStatement(reader, commands);
  }

  function readStatement(): void {
    if (reader.take("REM(?!\\w+%?\\s*=)")) add(remark(reader.take("[^\\n]*") ?? ""));
    else if (reader.take(`(FOR|F\\.)(?=\\s*${NAME}\\s*=[^:\\n]*TO)|FOR\\b`)) openLoop();
    else if (reader.take("(NEXT|N\\.)(?!\\w*%?\\s*=)")) {
      do {
        reader.take(NAME);
        closeLoop();
      } while (reader.take(","));
    } else if (reader.take(`END\\s*(?=${STATEMENT_ENDS})`)) reader.take("[^]*");
    else if (!reader.take(`(RUN|NEW|LIST)\\b(?!\\s*=)`)) add(runner.atLine(reader.line(), readAction()));
    if (!reader.sees(STATEMENT_ENDS)) reader.expect(":", "the end of the statement");
  }

  // Before a statement there may be colons, new lines, a prompt and a line number.
  const skipToStatement = (): unknown => reader.take("[\\s:]*(>\\s*)?(\\d+(?![\\d,])[\\s:>]*)*");
  for (skipToStatement(); !reader.sees("$"); skipToStatement()) runner.attempt(readStatement);
  for (const { line } of loops) runner.fault(line, "This FOR has no NEXT.");
  while (loops.length) closeLoop();

  const { code, faults } = runner.finish(program);
  return { code: code.some((line) => line.includes("rnd(")) ? [...RND_CODE, ...code] : code, faults };
}
