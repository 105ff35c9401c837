// BASIC's calls to the operating system. They go through the entry points, so they are traced and timed like any other.
import { BbcError } from "../../machines/bbc/index.ts";
import type { Cpu } from "../cpu/registers.ts";
import { OSASCI, OSBYTE, OSFIND, OSWORD, OSWRCH } from "../os/addresses.ts";
import { lineAt } from "../os/files.ts";
import { wordBytes } from "../os/rom.ts";
import { codesOf, END_OF_LINE } from "./keywords.ts";
import { variable } from "./places.ts";
import { accept } from "./scanner.ts";
import { asInteger, type Basic, fail, PARAMETER_BLOCK, poke, STRING_BUFFER, type Work } from "./state.ts";

const ACKNOWLEDGE_ESCAPE = 126;

/** Calls with a 16-bit number in X and Y. */
export function* callWith(basic: Basic, entry: number, a: number, xy = 0): Work<Cpu> {
  yield* basic.call(entry, a, ...wordBytes(xy));
  return basic.machine.cpu;
}

/** Gives X and Y as one number. */
export function* askOsbyte(basic: Basic, a: number, xy = 0): Work<number> {
  const { x, y } = yield* callWith(basic, OSBYTE, a, xy);
  return x | (y << 8);
}

export function* callOsword(basic: Basic, a: number, block: readonly number[] = []): Work<Cpu> {
  poke(basic, PARAMETER_BLOCK, block);
  return yield* callWith(basic, OSWORD, a, PARAMETER_BLOCK);
}

/** Puts text where the operating system can read it, and gives its address. */
export function stored(basic: Basic, text: string): number {
  poke(basic, STRING_BUFFER, [...codesOf(text), END_OF_LINE]);
  return STRING_BUFFER;
}

export function* sendBytes(basic: Basic, bytes: readonly number[]): Work {
  for (const byte of bytes) yield* basic.call(OSWRCH, byte);
}

export function* printText(basic: Basic, text: string): Work {
  yield* sendBytes(basic, codesOf(text));
  basic.count += text.length;
}

export function* newLine(basic: Basic): Work {
  yield* basic.call(OSASCI, END_OF_LINE);
  basic.count = 0;
}

export function* escapeError(basic: Basic): Work<never> {
  yield* askOsbyte(basic, ACKNOWLEDGE_ESCAPE);
  return fail("Escape");
}

export function* inputLine(basic: Basic, buffer: number): Work<string> {
  const { c } = yield* callOsword(basic, 0, [...wordBytes(buffer), 238, 32, 255]);
  basic.count = 0;
  return c ? yield* escapeError(basic) : lineAt(basic.memory, buffer);
}

/** CALL and USR take the registers from A%, X%, Y% and C%. */
export function* callCode(basic: Basic, address: number): Work<Cpu> {
  const [a, x, y, carry] = [..."AXYC"].map((name) => asInteger(variable(basic, `${name}%`).get() ?? 0));
  yield* basic.call(address & 0xffff, a, x, y, carry);
  return basic.machine.cpu;
}

export function* openFile(basic: Basic, action: number, name: string): Work<number> {
  return (yield* callWith(basic, OSFIND, action, stored(basic, name))).a;
}

export function* readHandle(basic: Basic): Work<number> {
  if (!accept(basic, "#")) throw new BbcError(45, "Missing #");
  return asInteger(yield* basic.operand());
}
