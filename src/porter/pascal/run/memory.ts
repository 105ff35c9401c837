// Memory that may be the video card's, blocks of memory, and objects.
import { fillBytes, moveBytes, readByte, writeByte } from "../../../machines/pc/index.ts";
import { farPointer, linear } from "../layout.ts";
import type { Machine } from "./machine.ts";

const BYTES_PER_INSTRUCTION = 1;

export function createMemory({ pc, cpu, bytes, view }: Machine) {
  const isPlanar = (at: number): boolean => at >> 16 === 0xa && pc.vga.planar;
  const peek8 = (at: number): number => (isPlanar(at) ? readByte(pc, at) : bytes[at]);
  const peek16 = (at: number): number => (isPlanar(at) ? peek8(at) | (peek8(at + 1) << 8) : view.getUint16(at, true));

  function poke8(at: number, value: number): void {
    if (isPlanar(at)) writeByte(pc, at, value & 255);
    else bytes[at] = value;
  }

  function poke16(at: number, value: number): void {
    poke8(at, value);
    poke8(at + 1, value >> 8);
  }

  const fitting = (at: number, count: number): number => Math.min(count, bytes.length - at);

  function move(from: number, to: number, count: number): void {
    cpu.left -= count * BYTES_PER_INSTRUCTION;
    moveBytes(pc, from, to, fitting(Math.max(from, to), count));
  }

  return {
    peek8,
    peek16,
    poke8,
    poke16,
    move,
    linear,
    farPointer,
    peek32: (at: number): number => peek16(at) + peek16(at + 2) * 0x10000,
    poke32(at: number, value: number): void {
      poke16(at, value);
      poke16(at + 2, value >> 16);
    },
    advance: (pointer: number, distance: number): number => farPointer(pointer >>> 16, pointer + distance),
    segmentOf: (pointer: number): number => pointer >>> 16,
    fillChar(at: number, count: number, value: number): void {
      cpu.left -= count * BYTES_PER_INSTRUCTION;
      fillBytes(pc, at, fitting(at, count), value & 255);
    },
    /** Gives an object its table of methods, on the way to its constructor. */
    construct(self: number, field: number, table: number): number {
      view.setUint16(linear(self, field), table, true);
      return self;
    },
    objectSize: (table: number, declared: number): number => (table & 0xffff ? peek16(linear(table)) : declared),
    copyObject(from: number, to: number, size: number, field: number): void {
      const table = peek16(to + field);
      move(from, to, size);
      if (table) poke16(to + field, table);
    },
  };
}

export type Memory = ReturnType<typeof createMemory>;
