import { tryOut } from "../boot/trial.ts";
import { decode, fallsThrough, followRoutine, type Instruction, labelsOf, targetOf } from "../cpu/decode.ts";
import { UNGUARDED_END } from "../cpu/statements.ts";
import { machineLiteral, type Stretch } from "../literal.ts";
import { RAM_END } from "../machine.ts";
import type { Program } from "../program.ts";
import { checksumOf } from "./link.ts";
import { literal, nameOf, subroutineSource } from "./subroutine.ts";

const BYTES_PER_LINE = 32;

const HEADER = `// A BBC Micro program as TypeScript. It is the program's owner's work: keep it to yourself unless you may share it.
//
// Each function is a subroutine, and each case a place where it can be entered: "break" jumps to cpu.pc, and
// "continue" runs on into it. Return addresses are on the real stack, so any function can stop when its cycles run
// out and be taken up again. Code that is not here, or that the program rewrites, is translated as it runs.
//
// To play it in a page: play(game, stage), with play from "bedroom-arcade/browser".
import { blankMemory, type Board, type Cpu, createSourceGame, filled, type Machine } from "bedroom-arcade/porter";`;

/** Follows calls from the start, and from wherever else a trial run went. The code is as that run left it. */
function subroutinesOf({ machine }: Program): Map<number, Instruction[]> {
  const { memory, entries } = tryOut(machine);
  const isCode = (address: number): boolean => address >= UNGUARDED_END && address < RAM_END;
  const read = (address: number): Instruction | undefined => (isCode(address) ? decode(memory, address) : undefined);
  const found = new Map<number, Instruction[]>();
  const labelled = new Set<number>();
  for (const root of [machine.cpu.pc, ...entries]) {
    const wanted = new Set(labelled.has(root) ? [] : [root]);
    for (const entry of wanted) {
      if (found.has(entry) || !read(entry)) continue;
      const code = followRoutine(entry, read);
      found.set(entry, code);
      for (const label of labelsOf(entry, code)) labelled.add(label);
      for (const instruction of code) {
        if (instruction.name === "JSR") wanted.add(Number(instruction.operand));
        // A long subroutine goes on in another function.
        for (const onward of [targetOf(instruction), fallsThrough(instruction) ? instruction.next : undefined]) {
          if (onward !== undefined && !code.some(({ address }) => address === onward)) wanted.add(onward);
        }
      }
    }
  }
  return new Map([...found].sort(([first], [second]) => first - second));
}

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

/** A program as a TypeScript module, which exports it as `game`. */
export function writeSource(program: Program): string {
  const subroutines = subroutinesOf(program);
  const entries = new Set(subroutines.keys());
  const listed = [...subroutines].map(([entry, code]) => ({
    code,
    labels: [...new Set([entry, ...labelsOf(entry, code)])],
  }));
  const rows = listed.map(
    ({ code, labels }) => `  [${nameOf(labels[0])}, ${checksumOf(code)}, [${labels.map(literal).join(", ")}]],\n`,
  );
  const [memory, machine] = machineLiteral(program.machine, { filled });
  return `${[
    HEADER,
    ...listed.map(({ code, labels }) => subroutineSource(code, labels, entries)),
    `const memory = ${memory};`,
    `const machine: Machine = ${machine};`,
    `export const game = createSourceGame(${JSON.stringify(program.title)}, machine, [\n${rows.join("")}]);`,
    "export default game;",
  ].join("\n\n")}\n`;
}
