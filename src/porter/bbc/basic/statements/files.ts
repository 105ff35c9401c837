// Files, star commands and CALL.
import { wordAt } from "../../cpu/registers.ts";
import { ARGSV, BGETV, BPUTV, CLIV, FILEV, FINDV } from "../../os/addresses.ts";
import type { Compiler, Rules } from "../compiler.ts";
import { fail } from "../errors.ts";
import { constant, expression, fileHandle } from "../expressions/expression.ts";
import { callWithRegisters } from "../expressions/machine-functions.ts";
import { readPlace, target } from "../expressions/places.ts";
import { findTop, jump, runProgram } from "../memory/program.ts";
import { isString } from "../memory/storage.ts";
import * as at from "../memory/workspace.ts";
import { bytesOfReal, realAt } from "../numbers/real.ts";
import { type Basic, pop, popInteger, popIntegers, popString, push, repeatSteps } from "../state.ts";
import { bytesOfLong, bytesOfWord, callVector, inBuffer } from "../system.ts";
import { codesOf } from "../text/tokenise.ts";
import { real, type Value } from "../values.ts";
import { skipLine } from "./control.ts";
import { assigning } from "./variables.ts";

// A record is one of these, and then its bytes in reverse. A string's length counts as its last byte.
const STRING_RECORD = 0;
const INTEGER_RECORD = 0x40;
const REAL_RECORD = 0xff;

function recordOf(value: Value): number[] {
  if (typeof value === "string") return [STRING_RECORD, value.length, ...codesOf(value).reverse()];
  if (typeof value === "number") return [INTEGER_RECORD, ...bytesOfLong(value).reverse()];
  return [REAL_RECORD, ...bytesOfReal(value.real).reverse()];
}

/** Gives `undefined` for a record that has more bytes to come. */
function valueOfRecord([kind, ...rest]: readonly number[]): Value | undefined {
  if (rest.length !== (kind === STRING_RECORD ? rest[0] + 1 : kind < 128 ? 4 : 5)) return undefined;
  const bytes = Uint8Array.from(rest).reverse();
  if (kind === STRING_RECORD) return String.fromCharCode(...bytes.slice(0, -1));
  return kind < 128 ? at.longAt(bytes, 0) : real(realAt(bytes, 0));
}

/** Leaves the handle on the stack, as an integer, under whatever the statement puts there. */
function keepHandle(code: Compiler): void {
  fileHandle(code);
  code.emit((basic) => push(basic, popInteger(basic) & 255));
}

const keptHandle = ({ state: { values } }: Basic, depth: number): number => values[values.length - 1 - depth] as number;

export function printToFile(code: Compiler): void {
  keepHandle(code);
  while (code.accept(",")) {
    expression(code);
    code.emit((basic) => {
      basic.state.output = recordOf(pop(basic));
      basic.state.outputFile = keptHandle(basic, 0);
    });
  }
  code.finish(pop);
}

/** The record is gathered on the stack as a string, above the handle and the variable's address. */
function inputRecord(code: Compiler, type: number): void {
  constant(code, "");
  code.emit(
    (basic) => callVector(basic, BGETV, 0, keptHandle(basic, 2) << 8),
    (basic) => {
      const record = popString(basic) + String.fromCharCode(basic.cpu.a);
      if ((record.charCodeAt(0) === STRING_RECORD) !== isString(type)) fail("Type mismatch");
      const value = valueOfRecord(codesOf(record));
      push(basic, value ?? record);
      if (value === undefined) repeatSteps(basic, 2);
    },
  );
}

export function inputFromFile(code: Compiler): void {
  keepHandle(code);
  while (code.accept(",")) {
    const type = target(code);
    inputRecord(code, type);
    code.emit(assigning(type));
  }
  code.finish(pop);
}

function osfile(basic: Basic, action: number, addresses: readonly number[]): void {
  const name = inBuffer(basic, popString(basic));
  const block = [...bytesOfWord(name), ...addresses.flatMap((address) => bytesOfLong(address | 0xffff0000))];
  at.pokeBytes(basic, at.PARAMETER_BLOCK, block);
  callVector(basic, FILEV, action, at.PARAMETER_BLOCK);
}

export const loadProgram = (basic: Basic): void => osfile(basic, 255, [at.pageOf(basic), 0]);

/** What marks a saved file as BASIC II's. */
export const EXECUTION_ADDRESS = 0x8023;

export const saveProgram = (basic: Basic): void =>
  osfile(basic, 0, [at.pageOf(basic), EXECUTION_ADDRESS, at.pageOf(basic), wordAt(basic.memory, at.TOP)]);

/** Machine code finds the number of parameters in the string buffer, and then the address and type of each. */
function call(code: Compiler): void {
  expression(code);
  const types: number[] = [];
  while (code.accept(",")) {
    const { type, locate, create } = readPlace(code) ?? fail("No such variable");
    code.emit((basic) => push(basic, locate(basic) || (create ? fail("No such variable") : 0)));
    types.push(type);
  }
  code.finish(
    (basic) => {
      const list = popIntegers(basic, types.length).flatMap((address, place) => [
        ...bytesOfWord(address),
        types[place],
      ]);
      at.pokeBytes(basic, at.STRING_BUFFER, [types.length, ...list]);
      basic.poke(at.TEXT_OFFSET, 1);
      callWithRegisters(basic, popInteger(basic));
    },
    (basic) => {
      basic.cpu.d = 0;
      jump(basic, at.textPointer(basic) + basic.memory[at.TEXT_OFFSET] - 1);
    },
  );
}

export const FILE_STATEMENTS: Rules = {
  CALL: call,
  "*": (code) => code.emit((basic) => callVector(basic, CLIV, 0, at.textPointer(basic)), skipLine),
  OSCLI(code) {
    expression(code);
    code.finish((basic) => callVector(basic, CLIV, 0, inBuffer(basic, popString(basic))));
  },
  CHAIN(code) {
    expression(code);
    code.finish(loadProgram, findTop, runProgram);
  },
  CLOSE(code) {
    fileHandle(code);
    code.finish((basic) => callVector(basic, FINDV, 0, popInteger(basic) << 8));
  },
  BPUT(code) {
    fileHandle(code);
    code.expect(",", "Missing ,");
    expression(code);
    code.finish((basic) => {
      const [handle, byte] = popIntegers(basic, 2);
      callVector(basic, BPUTV, byte, handle << 8);
    });
  },
  "PTR="(code) {
    fileHandle(code);
    code.expect("=", "Mistake");
    expression(code);
    code.finish((basic) => {
      at.pokeLong(basic, at.ACCUMULATOR, popInteger(basic));
      callVector(basic, ARGSV, 1, at.ACCUMULATOR | (popInteger(basic) << 8));
    });
  },
};
