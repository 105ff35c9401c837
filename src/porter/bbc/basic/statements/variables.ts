// Assignment, DIM, and the statements that move BASIC's memory about.
import type { Compiler, Rule, Rules } from "../compiler.ts";
import { CYCLES } from "../cycles.ts";
import { fail } from "../errors.ts";
import { expression } from "../expressions/expression.ts";
import {
  bracketedList,
  emitAddress,
  popAddress,
  readName,
  readPlace,
  typeOfName,
  variable,
} from "../expressions/places.ts";
import { allocate, createName, findName, variableName } from "../memory/heap.ts";
import { clearVariables, moveHeap } from "../memory/program.ts";
import { isString, sizeOf, store } from "../memory/storage.ts";
import { HIMEM, PAGE, pokeBytes, pokeWord, STACK_POINTER } from "../memory/workspace.ts";
import { type Basic, pop, popInteger, popIntegers, type Step } from "../state.ts";
import { bytesOfLong, bytesOfWords, osword } from "../system.ts";

/** Takes a value from the stack, and then the address to put it at. */
export const assigning =
  (type: number): Step =>
  (basic) => {
    const value = pop(basic);
    store(basic, type, popAddress(basic), value);
  };

/** The variable is made before the expression is worked out, so Y=Y+1 works on a new Y. */
export function assignment(code: Compiler): void {
  const place = readPlace(code) ?? fail("Syntax error");
  code.expect("=", "Mistake");
  emitAddress(code, place);
  expression(code);
  code.cycles += CYCLES.assignment;
  code.finish(assigning(place.type));
}

const LARGEST_SUBSCRIPT = 0x3fff;

function dimensionArray(code: Compiler, name: string): void {
  const key = variableName(name);
  const count = bracketedList(code);
  code.emit((basic) => {
    const sizes = popIntegers(basic, count).map((last) =>
      last < 0 || last > LARGEST_SUBSCRIPT ? fail("Bad DIM") : last + 1,
    );
    const bytes = sizes.reduce((product, size) => product * size, sizeOf(typeOfName(name)));
    if (bytes > 0xffff || findName(basic, key)) fail("Bad DIM");
    const header = [2 * count + 1, ...bytesOfWords(sizes)];
    pokeBytes(basic, createName(basic, key, header.length + bytes, "DIM space"), header);
  });
}

function dimensionBytes(code: Compiler, name: string): void {
  const type = emitAddress(code, variable(code, name));
  if (isString(type)) fail("Bad DIM");
  expression(code);
  code.emit((basic) => {
    const size = popInteger(basic) + 1;
    if (size < 0 || size > 0xffff) fail("Bad DIM");
    store(basic, type, popAddress(basic), allocate(basic, size, "DIM space"));
  });
}

function dim(code: Compiler): void {
  do {
    const name = readName(code) || fail("Bad DIM");
    (name.endsWith("(") ? dimensionArray : dimensionBytes)(code, name);
  } while (code.accept(","));
  code.finish();
}

const setting =
  (set: (basic: Basic, value: number) => void): Rule =>
  (code) => {
    code.expect("=", "Mistake");
    expression(code);
    code.finish((basic) => set(basic, popInteger(basic)));
  };

export function setHimem(basic: Basic, address: number): void {
  pokeWord(basic, HIMEM, address);
  pokeWord(basic, STACK_POINTER, address);
}

export const VARIABLE_STATEMENTS: Rules = {
  LET: assignment,
  DIM: dim,
  CLEAR: (code) => code.finish(clearVariables),
  "PAGE=": setting((basic, address) => basic.poke(PAGE, (address >> 8) & 255)),
  "LOMEM=": setting(moveHeap),
  "HIMEM=": setting(setHimem),
  "TIME=": setting((basic, time) => osword(basic, 2, [...bytesOfLong(time), 0])),
};
