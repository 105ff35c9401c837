import { machineLiteral, type Stretch } from "../literal.ts";
import type { Program } from "../program.ts";
import { findSubroutines } from "./find-subroutines.ts";
import { literal, nameOf, subroutineSource } from "./subroutine.ts";
import { playTrial, type Trial } from "./trial.ts";

const BYTES_PER_LINE = 32;

const headerFor = (coverage: string): string => `\
// A BBC Micro program as TypeScript. It is the program's owner's work: keep it to yourself unless you may share it.
// ${coverage}
//
// Each function is a subroutine, and each case a place where it can be entered. A case ends in a jump, whose last
// number is the cycles that have passed. Flags that nothing reads are left out: cpu.z is 0 when Z is set, and N is
// bit 7 of cpu.n. Return addresses are on the real stack. Code that is not here runs from memory, as it is.
//
// To make it into a page, edited or not: bedroom-arcade pack THIS-FILE
import { blankMemory, type Board, type Cpu, createSourceGame, filled, type Machine } from "bedroom-arcade/porter";`;

function filled(array: string, stretches: readonly Stretch[]): string {
  const lines = stretches.flatMap(([start, bytes]) =>
    Array.from({ length: Math.ceil(bytes.length / BYTES_PER_LINE) }, (_, line) => {
      const at = line * BYTES_PER_LINE;
      const digits = Array.from(bytes.subarray(at, at + BYTES_PER_LINE), (byte) => byte.toString(16).padStart(2, "0"));
      return `  ${literal(start + at)}: "${digits.join(" ")}",\n`;
    }),
  );
  return lines.length ? `filled(${array}, {\n${lines.join("")}})` : array;
}

export interface Source {
  /** A TypeScript module, which exports the program as `game`. */
  readonly text: string;
  /** A sentence that says how much of the program's code is there as functions. */
  readonly coverage: string;
}

export const sourceOf = (program: Program): Source => sourceAfter(playTrial(program), program);

export function sourceAfter(trial: Trial, program: Program): Source {
  const { subroutines, rewritten, instructions } = findSubroutines(trial);
  const covered = subroutines.reduce((sum, { code }) => sum + code.length, 0);
  const coverage = instructions
    ? `The functions have ${covered} of the ${instructions} instructions that were found (${Math.floor((100 * covered) / instructions)}%).`
    : "No machine code was found.";
  const entries = new Set(subroutines.map(({ labels }) => labels[0]));
  const list = (addresses: Iterable<number>): string => `[${[...addresses].map(literal).join(", ")}]`;
  const rows = subroutines.map(({ checksum, labels }) => `  [${nameOf(labels[0])}, ${checksum}, ${list(labels)}],\n`);
  const [memory, machine] = machineLiteral(program.machine, { filled });
  const parts = [
    headerFor(coverage),
    ...subroutines.map(({ code, labels }) => subroutineSource(code, labels, entries)),
    `const memory = ${memory};`,
    `const machine: Machine = ${machine};`,
    `export const game = createSourceGame(${JSON.stringify(program.title)}, machine, [\n${rows.join("")}], ${list(rewritten)});`,
    "export default game;",
  ];
  return { text: `${parts.join("\n\n")}\n`, coverage };
}

/** A program as a TypeScript module, which exports it as `game`. */
export const writeSource = (program: Program): string => sourceOf(program).text;
