// Protected tapes decrypt themselves by the ROM's bytes or by exact timing. With a wrong key they crash or lock up.
import { PortError } from "../../problems.ts";
import type { Machine } from "../machine.ts";
import { MOST_FILLER } from "../media/tape.ts";

/** Decrypting can take several seconds, with interrupts shut out. */
const LONGEST_SILENCE_CS = 2000;

/** Runs a centisecond. While a tape has a part in a format of its own still to be read, a crash is put down to that. */
export function watchingLoader<Result>({ basic, chips, cpu, filing }: Machine, step: () => Result): Result {
  const { tape, files } = filing;
  if (!tape || !chips) return step();
  const passed = Math.max(tape.position, ...files.map(({ lastBlock }) => lastBlock?.end ?? 0));
  if (tape.bytes.length - passed <= MOST_FILLER) return step();
  const { isTouched } = chips;
  chips.isTouched = false;
  try {
    const result = step();
    tape.silentCs = chips.isTouched || !cpu.i ? 0 : (tape.silentCs ?? 0) + 1;
    if (tape.silentCs > LONGEST_SILENCE_CS) throw new PortError("The program has locked up.");
    if (basic?.failure?.startsWith("BRK")) throw new PortError("The program has crashed at a BRK.");
    return result;
  } catch (error) {
    if (!(error instanceof PortError)) throw error;
    const { message, cause } = error;
    throw new PortError(`The tape has a loader of its own, which the porter cannot serve. ${message}`, { cause });
  } finally {
    chips.isTouched ||= isTouched;
  }
}
