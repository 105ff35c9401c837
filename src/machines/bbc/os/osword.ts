import { defineEnvelope } from "../sound/envelope.ts";
import { playSound } from "../sound/queue.ts";
import { shapeOf } from "../vdu/characters.ts";
import { setPalette } from "../vdu/colours.ts";
import { colourCount } from "../vdu/modes.ts";
import { point } from "../vdu/plot.ts";
import { toUnits } from "../vdu/windows.ts";
import { readLine } from "./console.ts";
import { escapeIsPending } from "./keyboard.ts";
import type { Bbc } from "./machine.ts";
import type { CallResult } from "./osbyte.ts";

const TIMER_BYTES = 5;

/** A call's parameters, as little-endian numbers. */
interface Block {
  read(at: number, bytes?: number): number;
  write(at: number, value: number, bytes?: number): void;
}

/** Gives false to wait. It may change the registers that will be returned. */
type Call = (bbc: Bbc, block: Block, result: { y: number; carry: boolean }) => unknown;

/** A tiny page takes only some rows. Terser drops the rest if each is a plain number and a value, not a method. */
export const OSWORDS: Readonly<Record<number, Call>> = {
  0: (bbc, { read }, result) => {
    const line = readLine(bbc, { address: read(0, 2), longest: read(2), lowestCode: read(3), highestCode: read(4) });
    return line ? Object.assign(result, { y: line.length, carry: line.escaped }) : false;
  },
  1: (bbc, { write }) => write(0, bbc.clock, TIMER_BYTES),
  2: (bbc, { read }) => {
    bbc.clock = read(0, TIMER_BYTES);
  },
  3: (bbc, { write }) => write(0, bbc.intervalTimer, TIMER_BYTES),
  4: (bbc, { read }) => {
    bbc.intervalTimer = read(0, TIMER_BYTES);
  },
  5: ({ memory }, { read, write }) => write(4, memory[read(0, 2)]),
  6: ({ memory }, { read }) => {
    memory[read(0, 2)] = read(4);
  },
  7: (bbc, { read }) => playSound(bbc.sound, read(0, 2), read(2), read(4), read(6)) || escapeIsPending(bbc),
  8: ({ sound }, { read }) => {
    const figures = Array.from({ length: 13 }, (_, at) => read(1 + at));
    defineEnvelope(sound, read(0), figures);
  },
  9: ({ screen }, { read, write }) => write(4, point(screen, read(0, 2), read(2, 2))),
  10: ({ screen }, { read, write }) => {
    for (const [line, bits] of shapeOf(screen, read(0)).entries()) write(1 + line, bits);
  },
  11: ({ screen }, { read, write }) => write(1, screen.palette[read(0) % colourCount(screen.mode)] ?? 0, 4),
  12: ({ screen }, { read }) => setPalette(screen, read(0), read(1)),
  13: ({ screen }, { write }) => {
    for (const [at, pixel] of [screen.previousPixel, screen.pixel].entries()) {
      const { x, y } = toUnits(screen, pixel);
      write(at * 4, x, 2);
      write(at * 4 + 2, y, 2);
    }
  },
};

/** Makes an OSWORD, given its row of `OSWORDS`. */
export function oswordBy(call: Call | undefined, bbc: Bbc, address: number): CallResult | undefined {
  const { memory } = bbc;
  const block: Block = {
    read(at, bytes = 1) {
      return bytes ? memory[(address + at) & 0xffff] + 256 * block.read(at + 1, bytes - 1) : 0;
    },
    write(at, value, bytes = 1) {
      memory[(address + at) & 0xffff] = value;
      if (bytes > 1) block.write(at + 1, Math.floor(value / 256), bytes - 1);
    },
  };
  const result = { x: address & 255, y: address >> 8, carry: false, known: call !== undefined };
  return call?.(bbc, block, result) === false ? undefined : result;
}

/**
 * OSWORD, with its parameter block at `address` in the machine's memory. Returns `undefined` where the real call would
 * wait: let time pass, and call again.
 */
export const osword = (bbc: Bbc, a: number, address: number): CallResult | undefined =>
  oswordBy(OSWORDS[a], bbc, address);
