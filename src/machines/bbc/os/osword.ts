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

/**
 * OSWORD, with its parameter block at `address` in the machine's memory. Returns `undefined` where the real call would
 * wait: let time pass, and call again.
 */
export function osword(bbc: Bbc, a: number, address: number): CallResult | undefined {
  const { memory, screen, sound } = bbc;
  const done = { x: address & 255, y: address >> 8, carry: false, known: true };

  /** Reads a little-endian number from the block. */
  function read(at: number, bytes = 1): number {
    let value = 0;
    for (let byte = bytes - 1; byte >= 0; byte--) value = value * 256 + memory[(address + at + byte) & 0xffff];
    return value;
  }

  function write(at: number, value: number, bytes = 1): void {
    for (let byte = 0; byte < bytes; byte++) memory[(address + at + byte) & 0xffff] = Math.floor(value / 256 ** byte);
  }

  switch (a) {
    case 0: {
      const line = readLine(bbc, { address: read(0, 2), longest: read(2), lowestCode: read(3), highestCode: read(4) });
      return line && { ...done, y: line.length, carry: line.escaped };
    }
    case 1:
      write(0, bbc.clock, TIMER_BYTES);
      return done;
    case 2:
      bbc.clock = read(0, TIMER_BYTES);
      return done;
    case 3:
      write(0, bbc.intervalTimer, TIMER_BYTES);
      return done;
    case 4:
      bbc.intervalTimer = read(0, TIMER_BYTES);
      return done;
    case 5:
      write(4, memory[read(0, 2)]);
      return done;
    case 6:
      memory[read(0, 2)] = read(4);
      return done;
    case 7:
      return playSound(sound, read(0, 2), read(2), read(4), read(6)) || escapeIsPending(bbc) ? done : undefined;
    case 8: {
      const figures = Array.from({ length: 13 }, (_, at) => read(1 + at));
      defineEnvelope(sound, read(0), figures);
      return done;
    }
    case 9:
      write(4, point(screen, read(0, 2), read(2, 2)));
      return done;
    case 10:
      for (const [line, bits] of shapeOf(screen, read(0)).entries()) write(1 + line, bits);
      return done;
    case 11:
      write(1, screen.palette[read(0) % colourCount(screen.mode)] ?? 0, 4);
      return done;
    case 12:
      setPalette(screen, read(0), read(1));
      return done;
    case 13:
      for (const [at, pixel] of [screen.previousPixel, screen.pixel].entries()) {
        const { x, y } = toUnits(screen, pixel);
        write(at * 4, x, 2);
        write(at * 4 + 2, y, 2);
      }
      return done;
    default:
      return { ...done, known: false };
  }
}
