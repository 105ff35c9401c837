// Compiling each kind of piece into steps, and keeping the steps for as long as the text stays the same.
import { Compiler, type Rule, type Rules } from "./compiler.ts";
import { CYCLES, KEYWORD_CYCLES } from "./cycles.ts";
import { BasicError, type ErrorMessage, fail } from "./errors.ts";
import { expression } from "./expressions/expression.ts";
import { GRAMMAR } from "./expressions/grammar.ts";
import { auto, prompt, recover, start } from "./prompt.ts";
import { comeBack, type Kind, type Piece, type Step } from "./state.ts";
import { ASSEMBLER_STATEMENTS, assembly } from "./statements/assembler.ts";
import { COMMANDS } from "./statements/commands.ts";
import { CONTROL_STATEMENTS, lineNumber } from "./statements/control.ts";
import { FILE_STATEMENTS } from "./statements/files.ts";
import { datum, INPUT_STATEMENTS } from "./statements/input.ts";
import { LOOP_STATEMENTS } from "./statements/loops.ts";
import { PRINT_STATEMENTS } from "./statements/print.ts";
import { parameters, ROUTINE_STATEMENTS } from "./statements/routines.ts";
import { SCREEN_AND_SOUND_STATEMENTS } from "./statements/screen-and-sound.ts";
import { assignment, VARIABLE_STATEMENTS } from "./statements/variables.ts";
import { restOfLine } from "./text/lines.ts";

const STATEMENTS: Rules = {
  ...ASSEMBLER_STATEMENTS,
  ...CONTROL_STATEMENTS,
  ...FILE_STATEMENTS,
  ...INPUT_STATEMENTS,
  ...LOOP_STATEMENTS,
  ...PRINT_STATEMENTS,
  ...ROUTINE_STATEMENTS,
  ...SCREEN_AND_SOUND_STATEMENTS,
  ...VARIABLE_STATEMENTS,
};

/** One that starts with no keyword is an assignment. */
function statement(code: Compiler, rules = STATEMENTS): void {
  const keyword = code.peek();
  const rule = rules[keyword];
  code.cycles += CYCLES.statement + (KEYWORD_CYCLES[keyword] ?? 0);
  if (code.atEnd()) return;
  if (rule) code.skip();
  (rule ?? assignment)(code);
}

const visited =
  (rule: Rule): Rule =>
  (code) => {
    rule(code);
    code.emit(comeBack);
  };

const RULES: Readonly<Record<Kind, Rule>> = {
  statement,
  command: (code) => statement(code, code.peek() in COMMANDS ? COMMANDS : STATEMENTS),
  assembly,
  parameters,
  expression: visited(expression),
  datum,
  "line number": visited(lineNumber),
  start,
  prompt,
  auto,
  error: recover,
};

export interface Compiled {
  /** With only as much text as the steps depend on. */
  readonly piece: Piece;
  readonly steps: readonly Step[];
  readonly cycles: number;
  /** The address after the text that it has read. */
  readonly end: number;
  /** The error that its last step raises, if its text makes no sense. */
  readonly mistake?: ErrorMessage;
}

/** A mistake is raised only when it is reached, and after whatever comes before it has been done. */
export function compile({ kind, address, text }: Piece): Compiled {
  const code = new Compiler(GRAMMAR, text, address);
  let mistake: ErrorMessage | undefined;
  try {
    RULES[kind](code);
  } catch (error) {
    if (!(error instanceof BasicError)) throw error;
    const { message } = error;
    code.emit(() => fail(message));
    mistake = message;
  }
  const piece = { kind, address, text: text.slice(0, code.seen) };
  return { piece, steps: code.steps, cycles: code.cycles, end: code.here, mistake };
}

export interface PieceCache {
  /** For the text that is at an address now. */
  at(kind: Kind, address: number): Compiled;
  /** For a piece that was begun earlier, perhaps by another copy of the machine. */
  of(piece: Piece): Compiled;
}

/** Programs rewrite their own lines and load others over them, so the text is compared each time. */
export function createPieceCache(memory: Uint8Array): PieceCache {
  const byAddress = new Map<number, Compiled>();

  function isUnchanged({ address, text }: Piece): boolean {
    for (let at = 0; at < text.length; at++) if (memory[address + at] !== text.charCodeAt(at)) return false;
    return true;
  }

  return {
    at(kind, address) {
      const known = byAddress.get(address);
      if (known?.piece.kind === kind && isUnchanged(known.piece)) return known;
      const compiled = compile({ kind, address, text: `${restOfLine(memory, address)}\r` });
      byAddress.set(address, compiled);
      return compiled;
    },
    of(piece) {
      const known = byAddress.get(piece.address);
      return known?.piece === piece ? known : compile(piece);
    },
  };
}
