// Whatever can be assigned to: a variable, an element of an array, or memory reached with "?", "!" or "$". Its type is
// plain from the text, so its steps leave only its address on the stack.
import { wordAt } from "../../cpu/registers.ts";
import type { Compiler } from "../compiler.ts";
import { CYCLES } from "../cycles.ts";
import { fail } from "../errors.ts";
import { createName, findName, variableName } from "../memory/heap.ts";
import { BARE_STRING, BYTE, INTEGER, isString, load, REAL, STRING, sizeOf } from "../memory/storage.ts";
import { ASSEMBLY_OPTIONS, longAt, residentInteger } from "../memory/workspace.ts";
import { type Basic, pop, popInteger, push } from "../state.ts";
import type { Value } from "../values.ts";
import { expression, operand } from "./expression.ts";

/** The bit of OPT that makes the assembler report its errors. */
export const REPORT_ERRORS = 2;

export interface Place {
  readonly type: number;
  /** To be called once, straight after the place's own steps. Gives 0 for a variable that does not exist. */
  locate(basic: Basic): number;
  /** Makes a variable that does not exist. */
  readonly create?: (basic: Basic) => number;
}

/** A name with any "%" or "$", and for an array its bracket. */
export function readName(code: Compiler): string {
  if (code.peek() === "@" && code.adjacent(1) === "%") return code.takeWhile(/@/) + code.takeWhile(/%/);
  const stem = /^\d/.test(code.peek()) ? "" : code.takeWhile(/[\w`]/);
  if (!stem) return "";
  const suffix = ["%", "$"].find((symbol) => code.acceptAdjacent(symbol)) ?? "";
  return stem + suffix + (code.acceptAdjacent("(") ? "(" : "");
}

export const typeOfName = (name: string): number => (name.includes("%") ? INTEGER : name.includes("$") ? STRING : REAL);

export function variable(code: Compiler, name: string): Place {
  const type = typeOfName(name);
  if (/^[@-Z]%$/.test(name)) {
    const address = residentInteger(name);
    code.cycles += CYCLES.residentInteger;
    return { type, locate: () => address };
  }
  const key = variableName(name);
  code.cycles += CYCLES.variable + name.replace(/[%$]/, "").length * CYCLES.letterOfName;
  return { type, locate: (basic) => findName(basic, key), create: (basic) => createName(basic, key, sizeOf(type)) };
}

/** Expressions up to a closing bracket. Gives how many there were. */
export function bracketedList(code: Compiler): number {
  let count = 0;
  do {
    expression(code);
    count++;
  } while (code.accept(","));
  code.expect(")", "Missing )");
  return count;
}

/** An array starts with the offset of its first element, and then the size of each dimension. */
function element(code: Compiler, name: string): Place {
  const type = typeOfName(name);
  const key = variableName(name);
  const count = bracketedList(code);
  code.cycles += CYCLES.variable + name.length * CYCLES.letterOfName;
  code.cycles += CYCLES.firstSubscript + (count - 1) * CYCLES.furtherSubscript;

  function locate(basic: Basic): number {
    const { memory } = basic;
    const array = findName(basic, key) || fail("Array");
    const dimensions = memory[array] >> 1;
    if (count !== dimensions) fail(count > dimensions ? "Missing )" : "Array");
    let index = 0;
    let stride = 1;
    for (let dimension = count - 1; dimension >= 0; dimension--) {
      const subscript = popInteger(basic);
      const size = wordAt(memory, array + 1 + 2 * dimension);
      if (subscript < 0 || subscript >= size) fail("Subscript");
      index += subscript * stride;
      stride *= size;
    }
    return (array + memory[array] + index * sizeOf(type)) & 0xffff;
  }
  return { type, locate };
}

/** In the assembler's first pass, a label that is still to come stands for P%. */
const unknownValue = ({ memory }: Basic): Value =>
  memory[ASSEMBLY_OPTIONS] & REPORT_ERRORS ? fail("No such variable") : longAt(memory, residentInteger("P")) & 0xffff;

function emitValue(code: Compiler, { type, locate, create }: Place): void {
  code.emit((basic) => {
    const address = locate(basic);
    push(basic, address || !create ? load(basic, type, address) : unknownValue(basic));
  });
}

/** "?", "!" or "$" and its operand, to which may be added a value that is on the stack already. */
function indirection(code: Compiler, hasBase: boolean): Place {
  const type = code.accept("?") ? BYTE : code.accept("!") ? INTEGER : BARE_STRING;
  if (type === BARE_STRING) code.skip();
  code.cycles += CYCLES.indirection;
  operand(code);

  function locate(basic: Basic): number {
    const address = (popInteger(basic) + (hasBase ? popInteger(basic) : 0)) & 0xffff;
    return type === BARE_STRING && address < 256 ? fail("$ range") : address;
  }
  return { type, locate };
}

/** Gives `undefined`, and takes nothing, if no place comes next. */
export function readPlace(code: Compiler): Place | undefined {
  if (["?", "!", "$"].includes(code.peek())) return indirection(code, false);
  const name = readName(code);
  if (!name) return undefined;
  const place = name.endsWith("(") ? element(code, name) : variable(code, name);
  if (isString(place.type) || !["?", "!"].includes(code.adjacent())) return place;
  emitValue(code, place);
  return indirection(code, true);
}

export const valueOfPlace = (code: Compiler): void => emitValue(code, readPlace(code) ?? fail("No such variable"));

/** Leaves a place's address on the stack, having made the variable if it is new. Gives its type. */
export function emitAddress(code: Compiler, { type, locate, create }: Place): number {
  code.emit((basic) => push(basic, locate(basic) || (create?.(basic) ?? 0)));
  return type;
}

/** Reads a place that must be there, and does as `emitAddress` does. */
export const target = (code: Compiler): number => emitAddress(code, readPlace(code) ?? fail("Syntax error"));

export const popAddress = (basic: Basic): number => pop(basic) as number;
