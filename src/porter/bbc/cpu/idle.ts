// A program that comes round to the same state, having changed nothing, will go on so until a chip does something.
import { isRunning, type Processor } from "./processor.ts";
import { type Cpu, STACK, statusOf } from "./registers.ts";

/** In instructions. */
const LONGEST_LOOP = 32;

/** The first time round, registers may still hold what came before the loop. */
const ROUNDS = 2;

const registersOf = (cpu: Cpu): number => (cpu.a << 24) | (cpu.x << 16) | (cpu.y << 8) | statusOf(cpu);

function stackHashOf({ s }: Cpu, memory: Uint8Array): number {
  let hash = 0;
  for (let at = s + 1; at < 256; at++) hash = Math.imul(hash, 0x1000193) ^ memory[STACK + at];
  return hash;
}

/** Runs a few instructions. If they show that the program is only waiting, returns the cycles that its loop takes. */
export function findIdleLoop(cpu: Cpu, processor: Processor): number {
  const { pc, s } = cpu;
  cpu.stored = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const { cycles } = cpu;
    const registers = registersOf(cpu);
    const stack = stackHashOf(cpu, processor.memory);
    let steps = 0;
    do {
      processor.step();
      if (cpu.stored || !isRunning(cpu) || ++steps > LONGEST_LOOP) return 0;
      // A wait for the 1 MHz bus depends on whether the cycle is odd.
    } while (cpu.pc !== pc || cpu.s !== s || (cycles - cpu.cycles) & 1);
    if (registers === registersOf(cpu) && stack === stackHashOf(cpu, processor.memory)) return cycles - cpu.cycles;
  }
  return 0;
}
