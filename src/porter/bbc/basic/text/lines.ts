// A stored program. Each line is 13, its number with the high byte first, its whole length, and its text. After the
// last comes 13 and a byte with its top bit set. A line is known by the address of the 13 that starts it.
import { codesOf } from "./tokenise.ts";

export const END_OF_LINE = 13;
export const END_OF_PROGRAM = 0xff;
export const LINE_HEADER = 4;
export const LONGEST_LINE = 255 - LINE_HEADER;

export const lineNumberAt = (memory: Uint8Array, line: number): number => (memory[line + 1] << 8) | memory[line + 2];

/** False at the end of a program, and where a damaged one would go round for ever or leave the memory. */
export const isLine = (memory: Uint8Array, line: number): boolean => memory[line + 1] < 0x80 && memory[line + 3] > 0;

export const lineAfter = (memory: Uint8Array, line: number): number => line + memory[line + 3];

export function linesFrom(memory: Uint8Array, page: number): number[] {
  const lines: number[] = [];
  for (let line = page; isLine(memory, line); line = lineAfter(memory, line)) lines.push(line);
  return lines;
}

export function textAt(memory: Uint8Array, address: number, length: number): string {
  let text = "";
  for (let at = address; at < address + length; at++) text += String.fromCharCode(memory[at & 0xffff]);
  return text;
}

export const textOfLine = (memory: Uint8Array, line: number): string =>
  textAt(memory, line + LINE_HEADER, memory[line + 3] - LINE_HEADER);

/** The address of the next 13, or where the longest line would have ended. */
export function endOfLine(memory: Uint8Array, address: number): number {
  let at = address;
  while (memory[at] !== END_OF_LINE && at < address + 255) at++;
  return at;
}

export const restOfLine = (memory: Uint8Array, address: number): string =>
  textAt(memory, address, endOfLine(memory, address) - address);

export function afterSpaces(memory: Uint8Array, address: number): number {
  let at = address;
  while (memory[at] === 32) at++;
  return at;
}

export const storedLine = (number: number, text: string): number[] => [
  END_OF_LINE,
  number >> 8,
  number & 255,
  text.length + LINE_HEADER,
  ...codesOf(text),
];

/** The address just past a program that starts at `page`, or `undefined` if no program does. */
export function topOf(memory: Uint8Array, page: number): number | undefined {
  for (let line = page; memory[line] === END_OF_LINE; line = lineAfter(memory, line)) {
    if (!isLine(memory, line)) return memory[line + 1] >= 0x80 ? line + 2 : undefined;
  }
  return undefined;
}

/** Addresses say nothing sure about what a file is, so this goes by its content. */
export const isBasic = (bytes: Uint8Array): boolean => (topOf(bytes, 0) ?? 0) > 2;
