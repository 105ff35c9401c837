// A machine written out as code.
import { blankMemory, type Machine } from "./machine.ts";

/** Bytes that differ from a blank, and where they go. */
export type Stretch = readonly [at: number, bytes: Uint8Array];

/** A longer run of blank bytes than this is worth leaving out. */
const LONGEST_GAP = 100;
const SHORT_GAP = 2;

function stretchesOf(bytes: Uint8Array, blank?: Uint8Array): Stretch[] {
  const spans: number[][] = [];
  for (const [at, byte] of bytes.entries()) {
    if (byte === (blank?.[at] ?? 0)) continue;
    const last = spans.at(-1);
    // Only zeros are cheap to carry.
    if (last && at - last[1] <= (blank?.[at - 1] ? SHORT_GAP : LONGEST_GAP)) last[1] = at + 1;
    else spans.push([at, at + 1]);
  }
  return spans.map(([start, end]) => [start, bytes.subarray(start, end)]);
}

export interface LiteralStyle {
  /** An expression for `array` with these stretches put in it. */
  filled(array: string, stretches: readonly Stretch[]): string;
  /** If so, the memory starts as `blankMemory()`, and otherwise as zeros. */
  readonly hasRom?: boolean;
}

/** Two expressions: one for a machine's memory, and one for the machine, which refers to the first as `memory`. */
export function machineLiteral(
  machine: Pick<Machine, "bbc">,
  { filled, hasRom = true }: LiteralStyle,
): [memory: string, machine: string] {
  const { memory } = machine.bbc;

  function write(value: unknown): string {
    if (value === memory) return "memory";
    if (value instanceof Uint8Array) {
      const { buffer, byteOffset, length } = value;
      if (buffer === memory.buffer) return `memory.subarray(${byteOffset}, ${byteOffset + length})`;
      return filled(`new Uint8Array(${length})`, stretchesOf(value));
    }
    if (Array.isArray(value))
      return `[${Array.from(value, (item) => write(item === undefined ? [] : item)).join(", ")}]`;
    if (typeof value !== "object" || !value) return JSON.stringify(value);
    const fields = Object.entries(value);
    return `{ ${fields.map(([field, content]) => `${field}: ${write(content)}`).join(", ")} }`;
  }

  const blank = hasRom ? "blankMemory()" : `new Uint8Array(${memory.length})`;
  return [filled(blank, stretchesOf(memory, hasRom ? blankMemory() : undefined)), write(machine)];
}
