// Where BASIC keeps things. Programs read and change all of these, so they are the only copies.
import { wordAt } from "../../cpu/registers.ts";
import type { Basic } from "../state.ts";

// Two bytes each.
export const LOMEM = 0x00;
export const HEAP_TOP = 0x02;
export const STACK_POINTER = 0x04;
export const HIMEM = 0x06;
export const ERROR_LINE = 0x08;
/** While a statement runs, this points at its end. */
export const TEXT_POINTER = 0x0b;
export const TOP = 0x12;
export const ERROR_HANDLER = 0x16;
export const DATA_POINTER = 0x1c;
export const TRACE_LIMIT = 0x21;

// One byte each.
/** Machine code may move the text pointer on by adding to this. */
export const TEXT_OFFSET = 0x0a;
export const PAGE = 0x18;
export const COUNT = 0x1e;
export const LIST_OPTIONS = 0x1f;
export const TRACING = 0x20;
/** One less than WIDTH. */
export const LAST_COLUMN = 0x23;
export const REPEAT_DEPTH = 0x24;
export const GOSUB_DEPTH = 0x25;
/** In bytes. */
export const FOR_DEPTH = 0x26;
export const ASSEMBLY_OPTIONS = 0x28;
export const ESCAPE_FLAG = 0xff;

/** Four bytes, in which BASIC's own routines take and give an integer. */
export const ACCUMULATOR = 0x2a;
export const PARAMETER_BLOCK = 0x37;

/** The start of a list of variables is at this plus twice the code of their initial. */
export const VARIABLE_LISTS = 0x400;
export const FOR_STACK = 0x500;
/** Each has a table of low bytes, and then one of high bytes. */
export const REPEAT_STACK = 0x5a4;
export const GOSUB_STACK = 0x5cc;
export const STRING_BUFFER = 0x600;
export const LINE_BUFFER = 0x700;

/** The address of @%, or of one of A% to Z%. */
export const residentInteger = (letter: string): number => 0x400 + 4 * (letter.charCodeAt(0) - 64);

export const PRINT_FORMAT = residentInteger("@");

export const longAt = (memory: Uint8Array, address: number): number =>
  memory[address] | (memory[address + 1] << 8) | (memory[address + 2] << 16) | (memory[address + 3] << 24);

export const pageOf = ({ memory }: Basic): number => memory[PAGE] << 8;

export const textPointer = ({ memory }: Basic): number => wordAt(memory, TEXT_POINTER);

export function pokeWord(basic: Basic, address: number, word: number): void {
  basic.poke(address & 0xffff, word & 255);
  basic.poke((address + 1) & 0xffff, (word >> 8) & 255);
}

export function pokeLong(basic: Basic, address: number, long: number): void {
  pokeWord(basic, address, long);
  pokeWord(basic, address + 2, long >> 16);
}

export function pokeBytes(basic: Basic, address: number, bytes: ArrayLike<number>): void {
  for (let at = 0; at < bytes.length; at++) basic.poke((address + at) & 0xffff, bytes[at] & 255);
}

export function pokeText(basic: Basic, address: number, text: string): void {
  for (let at = 0; at < text.length; at++) basic.poke((address + at) & 0xffff, text.charCodeAt(at));
}
