// BASIC's calls of the operating system. They are real calls, through the vectors, so a program can hook them and they
// can wait. A step that makes one must do nothing after it: the next step finds the results in the registers.
import { enterSubroutine, wordAt } from "../cpu/registers.ts";
import { BYTEV, WORDV } from "../os/addresses.ts";
import { CYCLES } from "./cycles.ts";
import { COUNT, LAST_COLUMN, PARAMETER_BLOCK, pokeBytes, pokeText, STRING_BUFFER } from "./memory/workspace.ts";
import { RESUME } from "./rom.ts";
import { type Basic, spend } from "./state.ts";

const LINE_FEED = 10;
const RETURN = 13;
const LONGEST_INPUT = 238;

export const bytesOfWord = (word: number): number[] => [word & 255, (word >> 8) & 255];

/** SOUND and POINT are called often, and `flatMap` is slow. */
export function bytesOfWords(words: readonly number[]): number[] {
  const bytes: number[] = [];
  for (const word of words) bytes.push(word & 255, (word >> 8) & 255);
  return bytes;
}

export const bytesOfLong = (long: number): number[] => [...bytesOfWord(long), ...bytesOfWord(long >> 16)];

/** Leaves BASIC for a subroutine, with a 16-bit number in X and Y. */
export function callCode({ cpu, memory }: Basic, address: number, a: number, xy: number, back = RESUME): void {
  cpu.a = a & 255;
  cpu.x = xy & 255;
  cpu.y = (xy >> 8) & 255;
  enterSubroutine(cpu, memory, address, back);
}

export const callVector = (basic: Basic, vector: number, a = 0, xy = 0): void =>
  callCode(basic, wordAt(basic.memory, vector), a, xy);

export const osbyte = (basic: Basic, a: number, xy = 0): void => callVector(basic, BYTEV, a, xy);

export function osword(basic: Basic, a: number, block: readonly number[] = []): void {
  pokeBytes(basic, PARAMETER_BLOCK, block);
  callVector(basic, WORDV, a, PARAMETER_BLOCK);
}

/** What the last call left in X and Y. */
export const resultWord = ({ cpu }: Basic): number => cpu.x | (cpu.y << 8);

/** Puts text where the operating system can read it, and gives its address. */
export function inBuffer(basic: Basic, text: string): number {
  pokeText(basic, STRING_BUFFER, `${text}\r`);
  return STRING_BUFFER;
}

export function readLine(basic: Basic, buffer: number): void {
  basic.poke(COUNT, 0);
  osword(basic, 0, [...bytesOfWord(buffer), LONGEST_INPUT, 32, 255]);
}

/** Sends a byte to the screen as VDU does, without counting it. */
export function send(basic: Basic, byte: number): void {
  basic.state.output.push(byte & 255);
  spend(basic, CYCLES.byteSent);
}

export function sendWord(basic: Basic, word: number): void {
  send(basic, word);
  send(basic, word >> 8);
}

export function newLine(basic: Basic): void {
  send(basic, LINE_FEED);
  send(basic, RETURN);
  basic.poke(COUNT, 0);
}

/** Prints text, keeping COUNT and heeding WIDTH. */
export function print(basic: Basic, text: string): void {
  const { memory } = basic;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code !== RETURN && memory[COUNT] > memory[LAST_COLUMN]) newLine(basic);
    basic.poke(COUNT, code === RETURN ? 0 : (memory[COUNT] + 1) & 255);
    send(basic, code);
  }
  spend(basic, text.length * CYCLES.characterPrinted);
}
