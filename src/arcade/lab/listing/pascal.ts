// Enough Turbo Pascal to play with: calls, variables, sums and for loops. Semicolons and declarations are optional.
import {
  type Action,
  assignment,
  type Command,
  createRunner,
  type Listing,
  nameOf,
  rangeOf,
  remark,
  unknownStatement,
} from "./listing.ts";
import { createReader, NAME } from "./reader.ts";
import { type Functions, fixed, MATHS, negated } from "./values.ts";

const COMMENT = "\\{[^}]*\\}|\\(\\*[^]*?\\*\\)|//[^\\n]*";
const DECLARATION = "(program|uses)\\b[^;\\n]*|(var|const)\\b|\\w+(\\s*,\\s*\\w+)*\\s*:\\s*[a-z]+\\b";

export function runPascal(text: string, commands: readonly Command[], functions: Functions): Listing {
  const levels = ["[-+]", "\\*|/(?!/)|(div|mod)\\b"];
  const reader = createReader(text, { blank: "\\s*", levels, functions: { ...MATHS, ...functions } });
  const runner = createRunner(reader);

  function readLoop(line: number): Action {
    const name = reader.expect(NAME, "a variable");
    reader.expect(":=", ":=");
    const from = reader.whole();
    const step = reader.expect("(down)?to\\b", "to or downto").length > 2 ? negated(fixed(1)) : fixed(1);
    const to = reader.whole();
    const range = rangeOf(reader.variable(name), from, to, step);
    reader.expect("do\\b", "do");
    return runner.loop(line, range, reader.sees(";") ? [] : readStatement());
  }

  function readCall(): Action {
    const name = reader.take(`${NAME}\\s*:?=`)?.replace(/\s*:?=$/, "");
    if (name) {
      const value = reader.value();
      return assignment(reader.variable(name), value);
    }
    const command = commands.find((each) => reader.take(`${nameOf(each)}\\b`));
    if (!command) throw unknownStatement(reader, commands);
    const hasBracket = reader.take("\\(");
    const action = command.read(reader);
    if (hasBracket) reader.expect("\\)", "a closing bracket");
    return action;
  }

  function readStatement(): Action[] {
    const remarks: Action[] = [];
    // Taking nothing moves on to the statement's own line. A number there is a line number.
    for (reader.take("(\\d+[\\s:.]*)*"); reader.sees(COMMENT); reader.take("(\\d+[\\s:.]*)*")) {
      remarks.push(remark(`${reader.take(COMMENT)}`.replace(/^(\{|\(\*|\/\/)|(\}|\*\))$/g, "").replace(/\s+/g, " ")));
    }
    const line = reader.line();
    if (reader.sees(";|end\\b|$") || reader.take(DECLARATION)) return remarks;
    if (reader.take("for\\b")) return [...remarks, readLoop(line)];
    if (!reader.take("begin\\b")) return [...remarks, runner.atLine(line, readCall())];
    const block = readBlock();
    if (!reader.take("end\\b\\.?")) runner.fault(line, "This begin has no end.");
    return [...remarks, ...block];
  }

  function readBlock(): Action[] {
    const block: Action[] = [];
    while (!reader.sees("end\\b|$")) if (!reader.take(";")) runner.attempt(() => block.push(...readStatement()));
    return block;
  }

  const program = readBlock();
  while (reader.take("end\\b\\.?")) {
    runner.fault(reader.line(), "This end has no begin.");
    program.push(...readBlock());
  }
  return runner.finish(program);
}
