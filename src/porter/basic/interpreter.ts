// Enough of BBC BASIC II to run loaders: its prompt, and what happens when a program starts, ends or fails.
import { BbcError } from "../../machines/bbc/index.ts";
import { BackInBasic } from "../os/routines.ts";
import { callRoutine, execute } from "./execute.ts";
import { evaluate, operand } from "./expression.ts";
import { END_OF_LINE, END_OF_PROGRAM, LINE_HEADER, tokenise } from "./keywords.ts";
import { DEFAULT_FORMAT } from "./numbers.ts";
import { currentLine, lineNumberAt, linesOf } from "./scanner.ts";
import {
  type Basic,
  type Host,
  LINE_BUFFER,
  longBytes,
  NOT_ASSEMBLING,
  poke,
  RESIDENT_INTEGERS,
  Restart,
  type Work,
} from "./state.ts";
import { adoptProgram, newProgram } from "./storage.ts";
import { askOsbyte, inputLine, newLine, printText } from "./system.ts";

/** Where BASIC has got to, for whoever is waiting for it to finish. */
export interface Progress {
  isAtPrompt: boolean;
  /** The error that the last command ended with, as BASIC reports it. */
  failure?: string;
}

function createBasic(host: Host): Basic {
  const { memory } = host.machine.bbc;
  const basic: Basic = {
    ...host,
    ...{ memory, text: memory, at: 0, page: 0, top: 0, lomem: 0, himem: 0, free: 0 },
    ...{ variables: new Map(), arrays: new Map(), forLoops: [], repeats: [], gosubs: [], frames: [] },
    ...{
      data: 0,
      onError: 0,
      error: { number: 0, message: "", line: 0 },
      count: 0,
      seed: 1983,
      assembling: NOT_ASSEMBLING,
    },
    evaluate: () => evaluate(basic),
    operand: () => operand(basic),
    callRoutine: (kind) => callRoutine(basic, kind),
  };
  return basic;
}

/** Puts a numbered line into the program, or with no text, takes it out. */
function enterLine(basic: Basic, number: number, text: string): void {
  const { memory, top } = basic;
  const start = [...linesOf(basic)].find((line) => lineNumberAt(basic, line) >= number) ?? top - 2;
  const rest = memory.slice(lineNumberAt(basic, start) === number ? start + memory[start + 3] : start, top);
  const tokens = tokenise(text);
  const line = text ? [END_OF_LINE, number >> 8, number, tokens.length + LINE_HEADER, ...tokens] : [];
  poke(basic, start, [...line, ...rest]);
  adoptProgram(basic);
}

function* obeyPrompt(basic: Basic, progress: Progress): Work {
  basic.onError = 0;
  yield* printText(basic, ">");
  progress.isAtPrompt = true;
  const line = yield* inputLine(basic, LINE_BUFFER);
  progress.isAtPrompt = false;
  if (line.trim()) progress.failure = undefined;
  const [, number, text] = /^ *(\d*)(.*)/s.exec(line) as string[];
  if (number) return enterLine(basic, Number(number) & 0x7fff, text);
  poke(basic, LINE_BUFFER, [...tokenise(text), END_OF_LINE, END_OF_PROGRAM]);
  yield* runFrom(basic, LINE_BUFFER);
}

function* runFrom(basic: Basic, at: number): Work {
  Object.assign(basic, { text: basic.memory, at, forLoops: [], repeats: [], gosubs: [], frames: [] });
  basic.assembling = NOT_ASSEMBLING;
  yield* execute(basic);
}

function* runProgram(basic: Basic): Work {
  basic.onError = 0;
  adoptProgram(basic);
  yield* runFrom(basic, basic.page);
}

function* start(basic: Basic): Work {
  basic.page = yield* askOsbyte(basic, 131);
  basic.himem = yield* askOsbyte(basic, 132);
  poke(basic, RESIDENT_INTEGERS, longBytes(DEFAULT_FORMAT));
  newProgram(basic);
}

function* recover(basic: Basic, { number, message }: BbcError, progress: Progress): Work {
  const line = currentLine(basic);
  basic.error = { number, message, line };
  basic.data = 0;
  // Errors numbered 0 cannot be trapped.
  if (number && basic.onError) return yield* runFrom(basic, basic.onError);
  progress.failure = line ? `${message} at line ${line}` : message;
  yield* newLine(basic);
  yield* printText(basic, progress.failure);
  yield* newLine(basic);
}

/** BASIC from power-on. It never returns, but throws if the program needs something that is lacking. */
export function* runBasic(host: Host, progress: Progress): Work {
  const basic = createBasic(host);
  for (let work = start(basic); ; ) {
    try {
      yield* work;
      work = obeyPrompt(basic, progress);
    } catch (signal) {
      progress.isAtPrompt = false;
      if (signal instanceof Restart) work = signal.runs ? runProgram(basic) : obeyPrompt(basic, progress);
      else if (signal instanceof BbcError) work = recover(basic, signal, progress);
      else if (signal instanceof BackInBasic) work = start(basic);
      else throw signal;
    }
  }
}
