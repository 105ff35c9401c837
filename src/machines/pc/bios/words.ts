// Words and far pointers in ordinary memory, low byte first.
import type { Pc } from "../pc.ts";

export const readWord = ({ memory }: Pc, address: number): number => memory[address] | (memory[address + 1] << 8);
export const readLong = (pc: Pc, address: number): number =>
  readWord(pc, address) + 0x1_0000 * readWord(pc, address + 2);

export function writeWord({ memory }: Pc, address: number, word: number): void {
  memory[address] = word;
  memory[address + 1] = word >> 8;
}

export function writeLong(pc: Pc, address: number, long: number): void {
  writeWord(pc, address, long);
  writeWord(pc, address + 2, long >>> 16);
}

export const farPointer = (segment: number, offset: number): number => segment * 0x1_0000 + offset;
export const linear = (segment: number, offset: number): number => 16 * segment + offset;

/** A vector is a far pointer, with the segment in its high word. */
export const getIntVec = (pc: Pc, vector: number): number => readLong(pc, 4 * vector);
export const setIntVec = (pc: Pc, vector: number, address: number): void => writeLong(pc, 4 * vector, address);

/** The BIOS's own handler for vector n is at F000:n. */
export const BIOS_SEGMENT = 0xf000;

/** The vector whose built-in handler is at this address, if one is. */
export const biosVectorAt = (address: number): number | undefined =>
  address >>> 8 === BIOS_SEGMENT << 8 ? address & 255 : undefined;
