// The assembler, which reads the statements between square brackets.
import type { Compiler, Rules } from "../compiler.ts";
import { CYCLES } from "../cycles.ts";
import { fail } from "../errors.ts";
import { expression } from "../expressions/expression.ts";
import { popAddress, REPORT_ERRORS, target } from "../expressions/places.ts";
import { stopAssembling } from "../memory/program.ts";
import { store } from "../memory/storage.ts";
import { ASSEMBLY_OPTIONS, longAt, pokeBytes, pokeLong, residentInteger } from "../memory/workspace.ts";
import { hexadecimal } from "../numbers/decimal.ts";
import { type Basic, popInteger, popString } from "../state.ts";
import { bytesOfLong, bytesOfWord, newLine, print } from "../system.ts";
import { codesOf, expandTokens } from "../text/tokenise.ts";
import { type Mode, type Opcodes, opcodesOf } from "./opcodes.ts";

// The other bits of OPT.
const LIST = 1;
const OFFSET = 4;

const PROGRAM_COUNTER = residentInteger("P");
const OFFSET_COUNTER = residentInteger("O");

/** Gives a statement's bytes, once its operand has been worked out. */
type Encoder = (basic: Basic) => number[];

const here = ({ memory }: Basic): number => longAt(memory, PROGRAM_COUNTER) & 0xffff;

/** AND, EOR and the start of ORA will have been tokenised. */
function readMnemonic(code: Compiler): string {
  let letters = "";
  while (letters.length < 3 && /^[A-Z]+$/i.test(code.adjacent())) {
    letters += code.adjacent().toUpperCase();
    code.skip();
  }
  return letters;
}

const acceptLetter = (code: Compiler, letter: string): boolean =>
  code.accept(letter) || code.accept(letter.toLowerCase());

function directive(code: Compiler, name: string): Encoder {
  const size =
    name === "OPT"
      ? undefined
      : (["B", "W", "D", "S"].find((letter) => acceptLetter(code, letter)) ?? fail("Syntax error"));
  expression(code);
  if (size === "S") return (basic) => codesOf(popString(basic));
  if (size) return (basic) => bytesOfLong(popInteger(basic)).slice(0, { B: 1, W: 2 }[size]);
  return (basic) => {
    basic.poke(ASSEMBLY_OPTIONS, popInteger(basic) & 255);
    return [];
  };
}

function branch(code: Compiler, opcode: number): Encoder {
  expression(code);
  return (basic) => {
    const distance = ((popInteger(basic) - here(basic) - 2) << 16) >> 16;
    if (distance >= -128 && distance < 128) return [opcode, distance & 255];
    return basic.memory[ASSEMBLY_OPTIONS] & REPORT_ERRORS ? fail("Out of range") : [opcode, 0];
  };
}

function indirectMode(code: Compiler, isJump: boolean): Mode {
  expression(code);
  if (isJump) return code.accept(")") ? "(abs)" : fail("Index");
  if (code.accept(")")) return code.accept(",") && acceptLetter(code, "Y") ? "(zp),Y" : fail("Index");
  return code.accept(",") && acceptLetter(code, "X") && code.accept(")") ? "(zp,X)" : fail("Index");
}

/** Reads an operand, and gives the modes that would suit an address in zero page and one outside it. */
function readModes(code: Compiler, opcodes: Opcodes): [short?: Mode, long?: Mode] {
  if ("#" in opcodes && code.accept("#")) {
    expression(code);
    return ["#"];
  }
  if ("(abs)" in opcodes && code.accept("(")) return [undefined, indirectMode(code, true)];
  if ("(zp),Y" in opcodes && code.accept("(")) return [indirectMode(code, false)];
  expression(code);
  if (!code.accept(",")) return ["zp", "abs"];
  if (acceptLetter(code, "X")) return ["zp,X", "abs,X"];
  return acceptLetter(code, "Y") ? ["zp,Y", "abs,Y"] : fail("Index");
}

function instruction(code: Compiler): Encoder {
  const name = readMnemonic(code);
  if (name === "OPT" || name === "EQU") return directive(code, name);
  const opcodes = opcodesOf(name) ?? fail("Syntax error");
  const { none: implied, rel: relative, A: accumulator } = opcodes;
  if (implied !== undefined) return () => [implied];
  if (relative) return branch(code, relative);
  // BASIC II looks no further than the A, so ASL ADDRESS shifts the accumulator too.
  if (accumulator && code.peek() === "A") return () => [accumulator];
  const [short, long] = readModes(code, opcodes).map((mode) => mode && opcodes[mode]);
  if (short === undefined && long === undefined) fail("Index");
  return (basic) => {
    const [low, high] = bytesOfWord(popInteger(basic));
    if (short !== undefined && !high) return [short, low];
    return long === undefined ? fail("Byte") : [long, low, high];
  };
}

/** The address, the bytes in threes, and the statement. */
function list(basic: Basic, bytes: readonly number[], source: string): void {
  const digits = bytes.map((byte) => hexadecimal(byte).padStart(2, "0"));
  let margin = hexadecimal(here(basic)).padStart(4, "0");
  for (; digits.length > 3; margin = "    ") {
    print(basic, `${margin} ${digits.splice(0, 3).join(" ")} `);
    newLine(basic);
  }
  print(basic, `${margin} ${digits.join(" ").padEnd(9)}${expandTokens(source)}`);
  newLine(basic);
}

function place(basic: Basic, bytes: readonly number[], source: string): void {
  const { memory } = basic;
  const options = memory[ASSEMBLY_OPTIONS];
  if (options & LIST) list(basic, bytes, source);
  const counters = options & OFFSET ? [OFFSET_COUNTER, PROGRAM_COUNTER] : [PROGRAM_COUNTER];
  pokeBytes(basic, longAt(memory, counters[0]), bytes);
  for (const counter of counters) pokeLong(basic, counter, longAt(memory, counter) + bytes.length);
}

/** Whatever follows the operand is a comment, which a colon ends. */
export function assembly(code: Compiler): void {
  if (code.accept("]")) {
    code.emit(stopAssembling);
    return;
  }
  const start = code.taken;
  while (code.accept(".")) {
    const type = target(code);
    code.emit((basic) => store(basic, type, popAddress(basic), here(basic)));
  }
  const encode = [":", "\r", "\\"].includes(code.peek()) ? () => [] : instruction(code);
  code.takeWhile(/[^:]/);
  const source = code.text.slice(start, code.taken);
  code.cycles += CYCLES.instruction;
  code.emit((basic) => place(basic, encode(basic), source));
}

export const ASSEMBLER_STATEMENTS: Rules = {
  "[": (code) =>
    code.emit((basic) => {
      basic.poke(ASSEMBLY_OPTIONS, LIST | REPORT_ERRORS);
      basic.state.isAssembling = true;
      basic.begin("assembly", code.address + 1);
    }),
};
