// The heap, which grows up from LOMEM. Variables with the same initial form a list, as do PROCs and FNs. An entry is a
// link to the next, its name without the initial, a zero, and its value.
import { wordAt } from "../../cpu/registers.ts";
import { CYCLES } from "../cycles.ts";
import { type ErrorMessage, fail } from "../errors.ts";
import { type Basic, spend } from "../state.ts";
import { HEAP_TOP, pokeText, pokeWord, STACK_POINTER, VARIABLE_LISTS } from "./workspace.ts";

export interface Name {
  /** The address of the link to the first in its list. */
  readonly list: number;
  /** With its "%", "$" or "(", and the zero. */
  readonly stored: string;
}

export const variableName = (name: string): Name => ({
  list: VARIABLE_LISTS + 2 * name.charCodeAt(0),
  stored: `${name.slice(1)}\0`,
});

export const routineName = (keyword: "PROC" | "FN", name: string): Name => ({
  list: VARIABLE_LISTS + (keyword === "PROC" ? 0xf6 : 0xf8),
  stored: `${name}\0`,
});

/** A list that a program has spoiled may be a ring. No sound one can be this long. */
const LONGEST_LIST = 8192;

/** The address of a name's value, or 0 if it has none. A link whose high byte is zero ends a list. */
export function findName(basic: Basic, { list, stored }: Name): number {
  const { memory } = basic;
  let entry = wordAt(memory, list);
  for (let passed = 0; entry > 255 && passed < LONGEST_LIST; passed++) {
    let same = 0;
    while (same < stored.length && memory[entry + 2 + same] === stored.charCodeAt(same)) same++;
    if (same === stored.length) return entry + 2 + same;
    spend(basic, CYCLES.olderVariable);
    entry = wordAt(memory, entry);
  }
  return 0;
}

/** Takes bytes from the top of the heap, and gives their address. */
export function allocate(basic: Basic, size: number, whenFull: ErrorMessage = "No room"): number {
  const address = wordAt(basic.memory, HEAP_TOP);
  if (address + size > wordAt(basic.memory, STACK_POINTER)) fail(whenFull);
  pokeWord(basic, HEAP_TOP, address + size);
  return address;
}

/** Adds a name to the end of its list, and gives the address of its value, which is all zeros. */
export function createName(basic: Basic, { list, stored }: Name, size: number, whenFull?: ErrorMessage): number {
  const { memory } = basic;
  const entry = allocate(basic, 2 + stored.length + size, whenFull);
  let last = list;
  for (let passed = 0; memory[last + 1] && passed < LONGEST_LIST; passed++) last = wordAt(memory, last);
  pokeWord(basic, last, entry);
  pokeText(basic, entry, `\0\0${stored}${"\0".repeat(size)}`);
  spend(basic, size * CYCLES.byteCopied);
  return entry + 2 + stored.length;
}

/** Only the lists of @% to Z% would be in the first half of the page, where those variables themselves are. */
export const forgetNames = (basic: Basic): void => pokeText(basic, VARIABLE_LISTS + 0x80, "\0".repeat(0x80));
