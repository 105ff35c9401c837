// Runs a listing on the porter's BBC Micro, and tells a panel what it asks of the operating system.

import { mediumOfListing, parseListing } from "../../../../porter/bbc/basic/listing.ts";
import { currentLine } from "../../../../porter/bbc/basic/memory/program.ts";
import type { Basic } from "../../../../porter/bbc/basic/state.ts";
import { isBasic, lineNumberAt, linesFrom } from "../../../../porter/bbc/basic/text/lines.ts";
import { switchOn } from "../../../../porter/bbc/boot/power-on.ts";
import type { Machine } from "../../../../porter/bbc/machine.ts";
import { RDCHV, vectorAt, WORDV } from "../../../../porter/bbc/os/addresses.ts";
import { createWholeRuntime } from "../../../../porter/bbc/program.ts";
import { describeFault } from "../../../../porter/problems.ts";
import { basicFault, type Fault, rowNumbered, withoutLines } from "./fault.ts";

interface Watcher {
  /** The screen mode to start in. */
  readonly mode: number;
  /** In the machine's time, and what to say when that is up. */
  readonly longestMs: number;
  readonly tooLong: string;
  /** Told once of each call, as it is first made. */
  onCall(machine: Machine, vector: number, ms: number): void;
}

export interface BasicRun {
  /** As the listing left it, with no prompt or report. Missing if there was nothing to run. */
  readonly machine?: Machine;
  readonly ms: number;
  readonly faults: readonly Fault[];
}

const STEP_MS = 10;
const READ_LINE = 0;

/** The porter passes over a title above a listing, but in an editor that may well be a slip in the first line. */
function titleIn(text: string, program: Uint8Array): Fault[] {
  const rows = text.split("\n");
  const line = rows.findIndex((row) => row.trim()) + 1;
  const number = Number(/^[\s>]*(\d+)/.exec(rows[line - 1] ?? "")?.[1] ?? line);
  const isStored = linesFrom(program, 0).some((start) => lineNumberAt(program, start) === number);
  return isStored ? [] : [{ line, message: `Row ${line} is not a line of BASIC, and is left out.` }];
}

/** The mistakes that can be seen without running it. */
export function checkBasic(text: string): Fault[] {
  const { bytes, mistakes } = parseListing(text);
  if (!mistakes.length && !isBasic(bytes)) return [{ line: 1, message: "There is no BASIC here.", isFatal: true }];
  const faults = mistakes.map(({ row, message, isFatal }) => ({ line: row, message, isFatal }));
  return [...titleIn(text, bytes).filter((title) => !faults.some(({ line }) => line === title.line)), ...faults];
}

function run(text: string, { mode, longestMs, tooLong, onCall }: Watcher): BasicRun {
  const boot = { command: "", typed: `MODE ${mode}:CHAIN "PROGRAM"\r` };
  const machine = switchOn(mediumOfListing("The listing", text), boot, []);
  const { basic, cpu, bbc } = machine;
  let ms = 0;
  let hasStarted = false;
  let hasEnded = false;
  let isRetrying = false;

  function watch(perform: () => boolean): boolean {
    hasStarted ||= basic?.piece.kind === "command";
    if (!hasStarted) return perform();
    const vector = vectorAt(cpu.pc);
    // Nobody can type here, so a listing that waits for a key has done all that it will.
    const wantsKey = vector === RDCHV || (vector === WORDV && cpu.a === READ_LINE);
    hasEnded ||= wantsKey || basic?.piece.kind === "prompt" || Boolean(basic?.failure);
    if (hasEnded) return false;
    if (!isRetrying) onCall(machine, vector, ms);
    isRetrying = !perform();
    return !isRetrying;
  }

  function stoppedWith(message: string): BasicRun {
    const line = rowNumbered(text, currentLine({ memory: bbc.memory } as Basic)) || 1;
    return { machine, ms, faults: [{ line, message }] };
  }

  const runtime = createWholeRuntime(machine, { watch });
  try {
    for (; !hasEnded && ms <= longestMs; ms += hasStarted && !hasEnded ? STEP_MS : 0) runtime.step();
  } catch (error) {
    return stoppedWith(describeFault(error));
  }
  const failure = basic?.failure;
  if (!hasEnded) return stoppedWith(tooLong);
  // A program that is too big for its screen mode fails before it has a line to blame.
  if (failure && !failure.includes(" at line ")) return stoppedWith(`${failure}.`);
  const fault = basicFault(failure, text);
  return { machine, ms, faults: fault ? [fault] : [] };
}

/** A line with a mistake is left out, so that half a statement does not blank the panel. An error ends the run. */
export function runBasic(text: string, watcher: Watcher): BasicRun {
  const mistakes = text.trim() ? checkBasic(text) : [];
  const rest = withoutLines(text, mistakes);
  if (checkBasic(rest).some(({ isFatal }) => isFatal)) return { ms: 0, faults: mistakes };
  const ran = run(rest, watcher);
  return { ...ran, faults: [...mistakes, ...ran.faults] };
}
