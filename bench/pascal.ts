import { readFileSync } from "node:fs";
import { NO_INPUT } from "../src/core/input.ts";
import {
  compilePascal,
  createPascalGame,
  openPascalProject,
  type PascalProgram,
  pascalFailure,
} from "../src/porter/index.ts";
import { atLeast, atMost, cpuSeconds, median, type Result } from "./result.ts";

const COMPUTING = ["sieve", "queens", "fractal"];

const compile = (bytes: Uint8Array): PascalProgram => compilePascal(openPascalProject([{ name: "BENCH.PAS", bytes }]));
const compileFile = (path: string): PascalProgram => compile(readFileSync(new URL(path, import.meta.url)));

function benchComputing(name: string): Result {
  const game = createPascalGame(compileFile(`pascal/${name}.pas`));
  const state = game.start({}, 0);
  let ms = 0;
  const seconds = cpuSeconds(() => {
    while (!state.hasEnded) ms += game.tick(state, NO_INPUT).ms;
  });
  if (state.failure) throw new Error(pascalFailure(state));
  return atLeast(`Pascal, ${name}: times as fast as a 33 MHz 386`, ms / 1000 / seconds, 30);
}

/** A program of about so many lines, all of which are reached. */
function sourceOf(lines: number): Uint8Array {
  const routine = (index: number): string => `procedure P${index}(var A: Integer; S: string);
    var I: Integer;
    begin
      for I := 1 to ${index} do
        if (A mod 3 = 0) and (S[I] in ['a'..'z']) then Table[I and 63] := A * I div 7
        else WriteLn(S, Table[A and 63]:4, Sqrt(I):8:2);
      case A of 1: Inc(A); 2..9: S := S + 'x' else A := Random(${index}) end;
      P${index - 1}(A, Copy(S, 2, 9))
    end;\n`;
  const count = Math.round(lines / 10);
  const routines = Array.from({ length: count }, (_, index) => routine(index + 1)).join("\n");
  return Buffer.from(`uses Crt; var Table: array[0..63] of Integer; N: Integer;
    procedure P0(var A: Integer; S: string); begin end;
    ${routines} begin P${count}(N, 'text') end.`);
}

function benchCompiling(): Result[] {
  const secondsFor = (lines: number): number => cpuSeconds(() => compile(sourceOf(lines)));
  const first = secondsFor(1000);
  // Ten small compilations stand against each large one, so that both meet as much garbage collection.
  const smallOnce = (): number =>
    Array.from({ length: 10 }, () => secondsFor(1000)).reduce((sum, each) => sum + each) / 10;
  const ratio = median([1, 2, 3].map(() => secondsFor(10_000) / smallOnce()));
  return [
    atMost("Pascal: seconds to compile 1,000 lines, from cold", first, 2),
    atMost("Pascal: time to compile 10,000 lines, over that for 1,000", ratio, 12),
  ];
}

export const benchPascal = (): Result[] => [...benchCompiling(), ...COMPUTING.map(benchComputing)];
