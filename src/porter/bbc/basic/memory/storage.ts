// Reading and writing a value of each type, and putting one aside on BASIC's stack, which grows down from HIMEM.
import { wordAt } from "../../cpu/registers.ts";
import { CYCLES } from "../cycles.ts";
import { fail } from "../errors.ts";
import { bytesOfReal, realAt } from "../numbers/real.ts";
import { type Basic, spend } from "../state.ts";
import { END_OF_LINE, textAt } from "../text/lines.ts";
import { asInteger, asReal, asString, real, type Value } from "../values.ts";
import { allocate } from "./heap.ts";
import { HEAP_TOP, longAt, pokeBytes, pokeLong, pokeText, pokeWord, STACK_POINTER } from "./workspace.ts";

// The types, by the numbers that CALL gives them.
export const BYTE = 0;
export const INTEGER = 4;
export const REAL = 5;
/** Text that ends in 13, as "$" reads it. */
export const BARE_STRING = 0x80;
/** A string variable: the address of its text, the room there, and its length. */
export const STRING = 0x81;

export const isString = (type: number): boolean => type >= BARE_STRING;

/** Of a variable, or of one element of an array. */
export const sizeOf = (type: number): number => (type === REAL ? 5 : 4);

function peekLong(basic: Basic, address: number): number {
  if (address < 0xfc00) return longAt(basic.memory, address);
  return [0, 1, 2, 3].reduce((long, at) => long | (basic.peek((address + at) & 0xffff) << (8 * at)), 0);
}

export function load(basic: Basic, type: number, address: number): Value {
  const { memory } = basic;
  if (type === INTEGER) return peekLong(basic, address);
  if (type === REAL) return real(realAt(memory, address));
  if (type === BYTE) return basic.peek(address);
  // With no 13 in 256 bytes, the length comes round to 0.
  const text =
    type === STRING
      ? textAt(memory, wordAt(memory, address), memory[address + 3] | 0)
      : textAt(memory, address, Math.max(0, memory.subarray(address, address + 256).indexOf(END_OF_LINE)));
  spend(basic, text.length * CYCLES.byteCopied);
  return text;
}

/** A string that outgrows its room gets more, with some to spare. Its old room is lost unless it is the heap's last. */
function storeString(basic: Basic, address: number, text: string): void {
  const { memory } = basic;
  const room = memory[address + 2];
  if (text.length > room) {
    const wanted = Math.min(255, text.length < 8 ? text.length : text.length + 8);
    const isLast = wordAt(memory, address) + room === wordAt(memory, HEAP_TOP);
    if (isLast) allocate(basic, wanted - room);
    else pokeWord(basic, address, allocate(basic, wanted));
    pokeBytes(basic, address + 2, [wanted]);
  }
  basic.poke((address + 3) & 0xffff, text.length);
  pokeText(basic, wordAt(memory, address), text);
}

export function store(basic: Basic, type: number, address: number, value: Value): void {
  if (isString(type)) {
    const text = asString(value);
    spend(basic, text.length * CYCLES.byteCopied);
    if (type === STRING) storeString(basic, address, text);
    else pokeText(basic, address, `${text}\r`);
  } else if (type === REAL) {
    if (typeof value === "number") spend(basic, CYCLES.integerToReal);
    pokeBytes(basic, address, bytesOfReal(asReal(value)));
  } else {
    if (typeof value !== "number") spend(basic, CYCLES.realToInteger);
    if (type === BYTE) basic.poke(address, asInteger(value) & 255);
    else pokeLong(basic, address, asInteger(value));
  }
}

/** Makes room on the stack, and gives its address. */
export function reserve(basic: Basic, size: number): number {
  const address = wordAt(basic.memory, STACK_POINTER) - size;
  if (address < wordAt(basic.memory, HEAP_TOP)) fail("No room");
  pokeWord(basic, STACK_POINTER, address);
  return address;
}

/** Gives room back, and gives the address that it had. */
export function release(basic: Basic, size: number): number {
  const address = wordAt(basic.memory, STACK_POINTER);
  pokeWord(basic, STACK_POINTER, address + size);
  return address;
}

/** Stacks a parameter's or a LOCAL's old value, and then its address and type. */
export function saveValue(basic: Basic, type: number, address: number): void {
  const value = load(basic, type, address);
  if (typeof value === "string")
    pokeText(basic, reserve(basic, value.length + 1), String.fromCharCode(value.length) + value);
  else store(basic, type || INTEGER, reserve(basic, sizeOf(type)), value);
  pokeLong(basic, reserve(basic, 4), address | (type << 16));
  spend(basic, CYCLES.savedValue);
}

export function restoreValue(basic: Basic): void {
  const { memory } = basic;
  const place = longAt(memory, release(basic, 4));
  const type = (place >> 16) & 255;
  const length = isString(type) ? memory[release(basic, 1)] : sizeOf(type);
  const saved = release(basic, length);
  const value = isString(type) ? textAt(memory, saved, length) : load(basic, type === REAL ? REAL : INTEGER, saved);
  store(basic, type, place & 0xffff, value);
}
