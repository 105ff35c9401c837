// The operating system's buffers, which are rings in its workspace. Those of the sound channels are in `Sound`.
import type { Bbc } from "./machine.ts";

export const KEYBOARD_BUFFER = 0;

/** Buffers 4 to 7 are the queues of sound channels 0 to 3. */
export const FIRST_SOUND_BUFFER = 4;

export const isSoundBuffer = (buffer: number): boolean => buffer >> 2 === 1;

/** Nothing is plugged in to empty the others, so what is put in them is taken at once. */
const RINGS = [
  { address: 0x3e0, size: 32 },
  { address: 0xa00, size: 256 },
];

// A byte for each buffer. They count up to 255 at the ring's last place.
const NEXT_OUT = 0x2d8;
const NEXT_IN = 0x2e1;

const following = (pointer: number, size: number): number => (pointer + 1) | -size;

export const isInputBuffer = (buffer: number): boolean => buffer < RINGS.length;

export const bytesIn = ({ memory }: Bbc, buffer: number): number =>
  isInputBuffer(buffer) ? (memory[NEXT_IN + buffer] - memory[NEXT_OUT + buffer]) & (RINGS[buffer].size - 1) : 0;

const OUTPUT_ROOM: Readonly<Record<number, number>> = { 2: 191, 3: 63, 8: 63 };

export const roomIn = (bbc: Bbc, buffer: number): number =>
  isInputBuffer(buffer) ? RINGS[buffer].size - 1 - bytesIn(bbc, buffer) : (OUTPUT_ROOM[buffer] ?? 0);

/** Returns false if the buffer is full. */
export function insertByte(bbc: Bbc, buffer: number, byte: number): boolean {
  if (!isInputBuffer(buffer)) return true;
  if (!roomIn(bbc, buffer)) return false;
  const { address, size } = RINGS[buffer];
  const pointer = bbc.memory[NEXT_IN + buffer];
  bbc.memory[address + (pointer % size)] = byte;
  bbc.memory[NEXT_IN + buffer] = following(pointer, size);
  return true;
}

export function peekByte(bbc: Bbc, buffer: number): number | undefined {
  if (!bytesIn(bbc, buffer)) return undefined;
  const { address, size } = RINGS[buffer];
  return bbc.memory[address + (bbc.memory[NEXT_OUT + buffer] % size)];
}

export function removeByte(bbc: Bbc, buffer: number): number | undefined {
  const byte = peekByte(bbc, buffer);
  if (byte !== undefined) bbc.memory[NEXT_OUT + buffer] = following(bbc.memory[NEXT_OUT + buffer], RINGS[buffer].size);
  return byte;
}

/** Makes a byte the next that the keyboard's buffer gives. */
export function putBack({ memory }: Bbc, byte: number): void {
  const { address, size } = RINGS[KEYBOARD_BUFFER];
  memory[NEXT_OUT] = (memory[NEXT_OUT] - 1) | -size;
  memory[address + (memory[NEXT_OUT] % size)] = byte;
}

export function emptyBuffer({ memory }: Bbc, buffer: number): void {
  if (isInputBuffer(buffer)) memory[NEXT_OUT + buffer] = memory[NEXT_IN + buffer];
}
