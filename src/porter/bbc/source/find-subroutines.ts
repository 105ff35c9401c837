// Shares a program's code out among functions. Each instruction goes in one only, so that an edit to it always counts.
import { calleeOf, decode, fallsThrough, type Instruction, labelsOf, targetOf } from "../cpu/decode.ts";
import { storedBy } from "../cpu/statements.ts";
import { survey } from "../cpu/survey.ts";
import { RAM_END } from "../machine.ts";
import { checksumOf, followRoutine } from "./listed-code.ts";
import type { Trial } from "./trial.ts";

interface Subroutine {
  readonly code: readonly Instruction[];
  /** With the entry first. */
  readonly labels: readonly number[];
  readonly checksum: number;
}

export interface Found {
  readonly subroutines: readonly Subroutine[];
  readonly rewritten: ReadonlySet<number>;
  /** How many were run in the trial, or can be reached from those. */
  readonly instructions: number;
}

/** The processor runs these itself: one raises an error, and the others need decimal mode in mid-instruction. */
const isLeftOut = ({ name }: Instruction): boolean => /BRK|RRA|ISC/.test(name);

/** Those that the trial saw change, and those that an instruction names. */
function rewrittenIn(code: readonly Instruction[], trial: Trial): Set<number> {
  const stored = new Set(code.map(storedBy));
  const bytes = code.flatMap(({ address, next }) => [address, address + 1, address + 2].filter((at) => at < next));
  return new Set(bytes.filter((at) => stored.has(at) || trial.rewritten.has(at)));
}

export function findSubroutines(trial: Trial): Found {
  const { memory, run, arrivals } = trial;
  const isStillThere = ({ address, name, mode, operand }: Instruction): boolean => {
    const now = decode(memory, address);
    const isPatched = trial.rewritten.has(address + 1) || trial.rewritten.has(address + 2);
    return now?.name === name && now.mode === mode && (mode === "none" || now.operand === operand || isPatched);
  };
  const roots = [...run.values()].filter(isStillThere).map(({ address }) => address);
  const all = [...survey(memory, roots, RAM_END).code.values()];
  const rewritten = rewrittenIn(all, trial);
  const callees = new Set(all.flatMap((instruction) => calleeOf(instruction) ?? []));
  const taken = new Set<number>();

  /** What follows from `entry`, up to other subroutines and code that already has its function. */
  function take(entry: number, routine: readonly Instruction[]): Instruction[] {
    const byAddress = new Map(routine.map((instruction) => [instruction.address, instruction]));
    const reached = new Set([entry]);
    const own = new Set<Instruction>();
    for (const address of reached) {
      const instruction = byAddress.get(address);
      if (!instruction || taken.has(address) || (address !== entry && callees.has(address))) continue;
      if (!isLeftOut(instruction)) own.add(instruction);
      taken.add(address);
      if (fallsThrough(instruction)) reached.add(instruction.next);
      reached.add(targetOf(instruction) ?? entry);
    }
    return routine.filter((instruction) => own.has(instruction));
  }

  // An interrupt may be waiting for CLI or PLP.
  const starts = [
    ...arrivals,
    ...all.flatMap((each) => (/CLI|PLP/.test(each.name) ? each.next : (targetOf(each) ?? []))),
  ];
  const subroutines: Subroutine[] = [];
  for (const entry of [...callees, ...all.map(({ address }) => address)]) {
    const routine = taken.has(entry) ? [] : followRoutine(memory, entry, rewritten);
    if (!routine.some((instruction) => instruction.address === entry && !isLeftOut(instruction))) continue;
    const code = take(entry, routine);
    const labels = [...new Set([entry, ...labelsOf(code, starts)])];
    subroutines.push({ code, labels, checksum: checksumOf(routine) });
  }
  subroutines.sort((first, second) => first.labels[0] - second.labels[0]);
  return { subroutines, rewritten, instructions: all.length + run.size - roots.length };
}
