import {
  type Bbc,
  centisecond,
  createBbc,
  osbyte,
  osword,
  takeSoundWrites,
  vdu,
} from "../../src/machines/bbc/index.ts";
import { NOISE_CONTROL } from "../../src/machines/bbc/sound/registers.ts";
import { expectSame } from "./suite.ts";

interface Call {
  readonly at: number;
  readonly op: "sound" | "envelope" | "osbyte" | "vdu";
  readonly args: readonly number[];
  readonly waitsUntil?: number;
  readonly result?: number;
}

interface Recording {
  readonly initial: readonly number[];
  readonly calls: readonly Call[];
  readonly chip: readonly (readonly number[])[];
  readonly noiseWrites: readonly number[];
}

const BLOCK = 0x70;

/** Makes a call as a 6502 program would. Returns false if it has to wait. */
function make(bbc: Bbc, { op, args, result }: Call, where: string): boolean {
  if (op === "vdu") vdu(bbc, ...args);
  else if (op === "osbyte") {
    const registers = osbyte(bbc, args[0], args[1], args[2]);
    if (result !== undefined) expectSame(`${where}.result`, registers?.x, result);
  } else {
    bbc.memory.set(op === "sound" ? args.flatMap((word) => [word, word >> 8]) : args, BLOCK);
    return osword(bbc, op === "sound" ? 7 : 8, BLOCK) !== undefined;
  }
  return true;
}

export function checkBbcSound({ initial, calls, chip, noiseWrites }: Recording): void {
  const bbc = createBbc();
  // Rebuilt from the writes, since they are what the synthesiser hears.
  const registers = [...bbc.sound.registers];
  expectSame("initial", registers, initial);
  let next = 0;
  for (const [tick, expected] of chip.entries()) {
    for (; next < calls.length && calls[next].at <= tick; next++) {
      const { at, waitsUntil = at } = calls[next];
      const done = make(bbc, calls[next], `calls.${next}`);
      expectSame(`tick ${tick}: calls.${next} finishing`, done, tick === waitsUntil);
      if (!done) break;
    }
    centisecond(bbc);
    const writes = takeSoundWrites(bbc.sound, 0);
    for (const { register, value } of writes) registers[register] = value;
    expectSame(`tick ${tick}: chip`, registers, expected);
    const wroteNoise = writes.some(({ register }) => register === NOISE_CONTROL);
    expectSame(`tick ${tick}: writing the noise control`, wroteNoise, noiseWrites.includes(tick));
  }
}
