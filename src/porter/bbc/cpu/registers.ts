/** The 6502's registers. Flags are kept as instructions leave them, and packed into a byte only for the stack. */
export interface Cpu {
  pc: number;
  a: number;
  x: number;
  y: number;
  s: number;
  /** Negative, in bit 7. */
  n: number;
  /** The last result: the zero flag is set when this is 0. */
  z: number;
  /** Carry, overflow, decimal and interrupt disable, each 0 or 1. */
  c: number;
  v: number;
  d: number;
  i: number;
  /** 1 while a chip is asking for an interrupt. */
  irq: number;
  /** 1 if the last instruction saw that in time, with `i` clear. The processor then stops, to take the interrupt. */
  interrupted: number;
  /** Counts down. The processor stops after the instruction that leaves none. */
  cycles: number;
  /** Set to 1 by whatever changes memory or a chip while `findIdleLoop` is watching. */
  stored: number;
}

export const STACK = 0x100;

export const createCpu = (): Cpu => ({
  pc: 0,
  a: 0,
  x: 0,
  y: 0,
  s: 255,
  n: 0,
  z: 0,
  c: 0,
  v: 0,
  d: 0,
  i: 0,
  irq: 0,
  interrupted: 0,
  cycles: 0,
  stored: 0,
});

export const wordAt = (memory: Uint8Array, address: number): number => memory[address] | (memory[address + 1] << 8);

/** As PHP pushes it. */
export const statusOf = ({ n, v, d, i, z, c }: Cpu): number =>
  (n & 128) | (v << 6) | 48 | (d << 3) | (i << 2) | (z ? 0 : 2) | c;

/** PLP. */
export function setStatus(cpu: Cpu, status: number): void {
  cpu.n = status;
  cpu.v = (status >> 6) & 1;
  cpu.d = (status >> 3) & 1;
  cpu.i = (status >> 2) & 1;
  cpu.z = ~status & 2;
  cpu.c = status & 1;
}

export function pushByte(cpu: Cpu, memory: Uint8Array, byte: number): void {
  memory[STACK + cpu.s] = byte;
  cpu.s = (cpu.s - 1) & 255;
}

export function pullByte(cpu: Cpu, memory: Uint8Array): number {
  cpu.s = (cpu.s + 1) & 255;
  return memory[STACK + cpu.s];
}

/** The word that is `depth` bytes down the stack. */
export const stackedWord = ({ s }: Cpu, memory: Uint8Array, depth = 0): number =>
  memory[STACK + ((s + depth + 1) & 255)] | (memory[STACK + ((s + depth + 2) & 255)] << 8);

/** RTS. */
export function returnFromSubroutine(cpu: Cpu, memory: Uint8Array): void {
  cpu.pc = (pullByte(cpu, memory) + (pullByte(cpu, memory) << 8) + 1) & 0xffff;
}

/** JSR, as if from the instruction before `back`. */
export function enterSubroutine(cpu: Cpu, memory: Uint8Array, address: number, back: number): void {
  pushByte(cpu, memory, (back - 1) >> 8);
  pushByte(cpu, memory, back - 1);
  cpu.pc = address;
}
