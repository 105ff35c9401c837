/** The processor's registers, a word each, as in the Dos unit. */
export type Registers = Record<"ax" | "bx" | "cx" | "dx" | "bp" | "si" | "di" | "ds" | "es" | "flags", number>;

export const CARRY = 0x01;
export const ZERO = 0x40;

export const createRegisters = (given: Partial<Registers> = {}): Registers => ({
  ax: 0,
  bx: 0,
  cx: 0,
  dx: 0,
  bp: 0,
  si: 0,
  di: 0,
  ds: 0,
  es: 0,
  flags: 0,
  ...given,
});

export const high = (word: number): number => (word >> 8) & 255;
export const low = (word: number): number => word & 255;
export const wordOf = (highByte: number, lowByte: number): number => (low(highByte) << 8) | low(lowByte);

export function setAl(registers: Registers, byte: number): void {
  registers.ax = wordOf(high(registers.ax), byte);
}

export function setFlag(registers: Registers, flag: number, on: boolean): void {
  registers.flags = on ? registers.flags | flag : registers.flags & ~flag;
}
