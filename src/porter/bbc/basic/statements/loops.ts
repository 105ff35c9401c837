// FOR, REPEAT and GOSUB, each with its own stack in page 5. Jumping out of a loop leaves it there.
import { wordAt } from "../../cpu/registers.ts";
import type { Compiler, Rules } from "../compiler.ts";
import { CYCLES } from "../cycles.ts";
import { type ErrorMessage, fail } from "../errors.ts";
import { constant, expression } from "../expressions/expression.ts";
import { emitAddress, type Place, popAddress, readPlace } from "../expressions/places.ts";
import { jump } from "../memory/program.ts";
import { INTEGER, isString, REAL, store } from "../memory/storage.ts";
import * as at from "../memory/workspace.ts";
import { add, bytesOfReal, realAt } from "../numbers/real.ts";
import { type Basic, pop, popInteger, push, spend } from "../state.ts";

interface ReturnStack {
  /** The address of its depth. */
  readonly depth: number;
  readonly start: number;
  readonly size: number;
  readonly whenFull: ErrorMessage;
  readonly whenEmpty: ErrorMessage;
}

const REPEATS: ReturnStack = {
  depth: at.REPEAT_DEPTH,
  start: at.REPEAT_STACK,
  size: 20,
  whenFull: "Too many REPEATs",
  whenEmpty: "No REPEAT",
};

export const GOSUBS: ReturnStack = {
  depth: at.GOSUB_DEPTH,
  start: at.GOSUB_STACK,
  size: 26,
  whenFull: "Too many GOSUBs",
  whenEmpty: "No GOSUB",
};

export function pushReturn(basic: Basic, { depth, start, size, whenFull }: ReturnStack, address: number): void {
  const count = basic.memory[depth];
  if (count >= size) fail(whenFull);
  basic.poke(start + count, address & 255);
  basic.poke(start + size + count, address >> 8);
  basic.poke(depth, count + 1);
}

export function popReturn(basic: Basic, { depth, start, size, whenEmpty }: ReturnStack): number {
  const { memory } = basic;
  const count = (memory[depth] || fail(whenEmpty)) - 1;
  basic.poke(depth, count);
  return memory[start + count] | (memory[start + size + count] << 8);
}

function until(basic: Basic): void {
  const isDone = popInteger(basic);
  const body = popReturn(basic, REPEATS);
  if (isDone) return;
  pushReturn(basic, REPEATS, body);
  jump(basic, body);
}

// A FOR loop's entry starts with the address of its counter.
const TYPE = 2;
const STEP = 3;
const LIMIT = 8;
const BODY = 13;
const ENTRY_SIZE = 15;
const MOST_LOOPS = 10;

function openLoop(basic: Basic, type: number): void {
  const depth = basic.memory[at.FOR_DEPTH];
  if (depth >= MOST_LOOPS * ENTRY_SIZE) fail("Too many FORs");
  const loop = at.FOR_STACK + depth;
  store(basic, type === REAL ? REAL : INTEGER, loop + STEP, pop(basic));
  store(basic, type === REAL ? REAL : INTEGER, loop + LIMIT, pop(basic));
  at.pokeWord(basic, loop, popAddress(basic));
  basic.poke(loop + TYPE, type);
  at.pokeWord(basic, loop + BODY, at.textPointer(basic));
  basic.poke(at.FOR_DEPTH, depth + ENTRY_SIZE);
}

/** The body always runs once: only NEXT looks at the limit. */
function forLoop(code: Compiler): void {
  const counter = readPlace(code);
  if (!counter || isString(counter.type)) fail("FOR variable");
  const type = emitAddress(code, counter);
  code.expect("=", "Mistake");
  expression(code);
  code.emit((basic) => {
    const first = pop(basic);
    const address = popAddress(basic);
    store(basic, type, address, first);
    push(basic, address);
  });
  code.expect("TO", "No TO");
  expression(code);
  if (code.accept("STEP")) expression(code);
  else constant(code, 1);
  code.cycles += CYCLES.assignment;
  code.finish((basic) => openLoop(basic, type));
}

/** Adds the step to the counter, and says whether it is still within the limit. */
function advance(basic: Basic, loop: number): boolean {
  const { memory } = basic;
  const counter = wordAt(memory, loop);
  const isReal = memory[loop + TYPE] === REAL;
  const read = isReal ? realAt : at.longAt;
  const step = read(memory, loop + STEP);
  const value = isReal ? add(read(memory, counter), step) : (read(memory, counter) + step) | 0;
  if (isReal) at.pokeBytes(basic, counter, bytesOfReal(value));
  else at.pokeLong(basic, counter, value);
  spend(basic, isReal ? CYCLES.realNext : CYCLES.integerNext);
  return step < 0 ? value >= read(memory, loop + LIMIT) : value <= read(memory, loop + LIMIT);
}

/** Naming a counter discards any loops inside its own. */
function closeLoop(basic: Basic, counter?: Place): void {
  const { memory } = basic;
  const address = counter?.locate(basic);
  let loop = at.FOR_STACK + (memory[at.FOR_DEPTH] || fail("No FOR")) - ENTRY_SIZE;
  if (address === 0 && counter?.create) fail("Syntax error");
  while (counter && wordAt(memory, loop) !== address) {
    loop -= ENTRY_SIZE;
    if (loop < at.FOR_STACK) fail("Can't Match FOR");
  }
  const goesRound = advance(basic, loop);
  basic.poke(at.FOR_DEPTH, (loop - at.FOR_STACK + (goesRound ? ENTRY_SIZE : 0)) & 255);
  if (goesRound) jump(basic, wordAt(memory, loop + BODY));
}

function next(code: Compiler): void {
  do {
    const counter = readPlace(code);
    if (counter && isString(counter.type)) fail("Syntax error");
    code.emit((basic) => closeLoop(basic, counter));
  } while (code.accept(","));
  code.finish();
}

export const LOOP_STATEMENTS: Rules = {
  FOR: forLoop,
  NEXT: next,
  REPEAT: (code) => code.emit((basic) => pushReturn(basic, REPEATS, at.textPointer(basic))),
  UNTIL(code) {
    expression(code);
    code.finish(until);
  },
};
