// The strings of *KEY. Their page starts with an offset for each key, and one for the end of them all.
import { type Bbc, BbcError } from "./machine.ts";

const PAGE = 0xb00;
const KEYS = 16;

export function clearFunctionKeys({ memory }: Bbc): void {
  memory.fill(KEYS, PAGE, PAGE + 256);
}

/** A string starts just after its offset, and runs to the next higher one. */
export function functionKey({ memory }: Bbc, key: number): number[] {
  const start = memory[PAGE + key];
  const later = memory.subarray(PAGE, PAGE + KEYS + 1).filter((offset) => offset > start);
  return later.length ? [...memory.subarray(PAGE + start + 1, PAGE + Math.min(...later) + 1)] : [];
}

export function defineFunctionKey(bbc: Bbc, key: number, text: readonly number[]): void {
  const strings = Array.from({ length: KEYS }, (_, other) => (other === key ? text : functionKey(bbc, other)));
  const end = KEYS + strings.flat().length;
  if (key >= KEYS || end > 255) throw new BbcError(251, "Bad key");
  bbc.memory.fill(end, PAGE, PAGE + KEYS + 1);
  let offset = KEYS;
  for (const [number, string] of strings.entries()) {
    if (string.length) bbc.memory[PAGE + number] = offset;
    bbc.memory.set(string, PAGE + offset + 1);
    offset += string.length;
  }
}
