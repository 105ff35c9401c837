// What comes between square brackets. It makes no listing.
import { decode } from "../cpu/decode.ts";
import { codesOf } from "./keywords.ts";
import { requirePlace, variable } from "./places.ts";
import { accept, expect, integer, nextLine, nextSymbol, peekSymbol, string, take } from "./scanner.ts";
import { asInteger, type Basic, fail, longBytes, NOT_ASSEMBLING, poke, REPORTS_ERRORS, type Work } from "./state.ts";

const USUAL_OPTIONS = 3;
/** Code goes to O%, though it is made to run at P%. */
const OFFSET = 4;

const EQUATES: Readonly<Record<string, number>> = { B: 1, W: 2, D: 4 };

/** The processor has several of each of these, and the others are undocumented. */
const DOCUMENTED: Readonly<Record<string, number>> = { NOP: 0xea };

const counter = (basic: Basic, name: string): number => asInteger(variable(basic, name).get() ?? 0);

/** The opcode for each addressing mode that an instruction has. */
function opcodesOf(name: string): Map<string, number> {
  if (name in DOCUMENTED) return new Map([["none", DOCUMENTED[name]]]);
  const opcodes = new Map<string, number>();
  for (let opcode = 0; opcode < 256; opcode++) {
    const instruction = ~opcode & 3 ? decode(Uint8Array.of(opcode), 0) : undefined;
    if (instruction?.name === name) opcodes.set(name === "BRK" ? "none" : instruction.mode, opcode);
  }
  return opcodes;
}

/** AND, EOR and the start of ORA are stored as keywords. */
function takeMnemonic(basic: Basic): string {
  let name = "";
  while (name.length < 3 && peekSymbol(basic) !== "\r") name += nextSymbol(basic);
  return name.toUpperCase();
}

const takeIndex = (basic: Basic): string => (accept(basic, ",") ? `,${nextSymbol(basic).toUpperCase()}` : "");

/** Gives the addressing mode, with "?" for the size of its address, and the operand. */
function* readOperand(basic: Basic, opcodes: Map<string, number>): Work<[mode: string, value: number]> {
  if (opcodes.has("none") && (opcodes.size === 1 || take(basic, /^ *[Aa](?![\w%$(])/))) return ["none", 0];
  if (accept(basic, "#")) return ["#", yield* integer(basic)];
  const isIndirect = (opcodes.has("(zp),Y") || opcodes.has("(abs)")) && accept(basic, "(");
  const value = yield* integer(basic);
  if (!isIndirect) return [opcodes.has("rel") ? "rel" : `?${takeIndex(basic)}`, value];
  const inside = takeIndex(basic);
  expect(basic, ")", "Index");
  return [`(?${inside})${takeIndex(basic)}`, value];
}

function* instructionBytes(basic: Basic, name: string): Work<number[]> {
  const opcodes = opcodesOf(name);
  if (!opcodes.size) fail("Syntax error");
  const [shape, value] = yield* readOperand(basic, opcodes);
  const sizes = value & 0xff00 ? ["abs"] : ["zp", "abs"];
  const mode = sizes.map((size) => shape.replace("?", size)).find((sized) => opcodes.has(sized));
  if (!mode) return fail(opcodes.has(shape.replace("?", "zp")) ? "Byte" : "Index");
  const opcode = opcodes.get(mode) as number;
  if (mode === "rel") {
    const distance = ((value - counter(basic, "P%") - 2) << 16) >> 16;
    if ((distance + 128) >> 8 && basic.assembling & REPORTS_ERRORS) fail("Out of range");
    return [opcode, distance];
  }
  if (mode === "#" && value & 0xff00) fail("Byte");
  return [opcode, value, value >> 8].slice(0, mode === "none" ? 1 : mode.includes("abs") ? 3 : 2);
}

function* statementBytes(basic: Basic): Work<number[]> {
  const name = takeMnemonic(basic);
  if (name === "OPT") {
    // A function here may assemble code of its own.
    basic.assembling = (yield* integer(basic)) & 7;
    return [];
  }
  if (name !== "EQU") return yield* instructionBytes(basic, name);
  const kind = nextSymbol(basic).toUpperCase();
  const { assembling } = basic;
  const bytes = kind === "S" ? codesOf(yield* string(basic)) : longBytes(yield* integer(basic));
  basic.assembling = assembling;
  return kind === "S" ? bytes : bytes.slice(0, EQUATES[kind] ?? fail("Syntax error"));
}

export function* assemble(basic: Basic): Work<true> {
  basic.assembling = USUAL_OPTIONS;
  while (!accept(basic, "]")) {
    if (accept(basic, ".")) (yield* requirePlace(basic)).set(counter(basic, "P%"));
    if (!/^[:\r\\\]]/.test(peekSymbol(basic))) {
      const bytes = yield* statementBytes(basic);
      const counters = basic.assembling & OFFSET ? ["O%", "P%"] : ["P%"];
      poke(basic, counter(basic, counters[0]), bytes);
      for (const name of counters) variable(basic, name).set(counter(basic, name) + bytes.length);
    }
    if (peekSymbol(basic) === "]") continue;
    // Whatever else there is, up to the next statement, is a comment.
    take(basic, /^[^:]*/);
    if (nextSymbol(basic) === "\r") nextLine(basic);
  }
  basic.assembling = NOT_ASSEMBLING;
  return true;
}
