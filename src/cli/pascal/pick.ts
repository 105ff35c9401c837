import { createInterface } from "node:readline/promises";
import { baseName, tidyPath } from "../../porter/pascal/paths.ts";
import { printable } from "../printable.ts";

const listOf = (programs: readonly string[]): string[] => programs.map((name, at) => `${at + 1}. ${name}`);

/** By its number, its path or its name, or else by a part that no other has. */
function programCalled(programs: readonly string[], answer: string): string {
  const wanted = tidyPath(answer).replace(/\.PAS$/, "");
  const matching = (fits: (stem: string) => boolean): string[] =>
    programs.filter((name) => fits(tidyPath(name).slice(0, -".PAS".length)));
  const [found] = [
    programs.filter((_, at) => `${at + 1}` === wanted),
    matching((stem) => stem === wanted),
    matching((stem) => baseName(stem) === wanted),
    matching((stem) => stem.includes(wanted)),
  ].filter(({ length }) => length === 1);
  if (!found) throw new Error(`"${answer}" is not exactly one of these: ${listOf(programs).join(", ")}.`);
  return found[0];
}

async function ask(programs: readonly string[]): Promise<string> {
  if (!process.stdin.isTTY || !process.stderr.isTTY) {
    throw new Error(`Which of these ${programs.length} programs? Say with --pick: ${listOf(programs).join(", ")}.`);
  }
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  for (const line of listOf(programs)) console.error(printable(line));
  return terminal.question("Which program? ").finally(() => terminal.close());
}

export async function pickProgram(programs: readonly string[], pick?: string): Promise<string> {
  if (programs.length === 1 && pick === undefined) return programs[0];
  return programCalled(programs, pick ?? (await ask(programs)));
}
