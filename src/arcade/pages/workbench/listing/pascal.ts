// Listings for the porter's Pascal compiler.
import { strToU8 } from "fflate";
import { compilePascal } from "../../../../porter/pascal/compile.ts";
import type { PascalProgram } from "../../../../porter/pascal/compiled.ts";
import { PascalMistake } from "../../../../porter/pascal/mistake.ts";
import { openPascalProject } from "../../../../porter/pascal/project/project.ts";
import { type Fault, withoutLines } from "./fault.ts";
import { asProgram } from "./pascal-statements.ts";

interface Compiled {
  readonly program?: PascalProgram;
  readonly faults: readonly Fault[];
}

const MAIN = "MAIN.PAS";
const MOST_LINES_LEFT_OUT = 5;

function compile(text: string): Compiled {
  try {
    const project = openPascalProject([{ name: MAIN, bytes: strToU8(text) }]);
    return { program: compilePascal(project, { main: MAIN }), faults: [] };
  } catch (error) {
    if (!(error instanceof PascalMistake)) throw error;
    return { faults: [{ line: error.line, column: error.column, message: error.reason, isFatal: true }] };
  }
}

export const checkPascal = (text: string): readonly Fault[] => compile(text).faults;

/** Leaves out lines with mistakes, but names only the first: leaving that out may have caused the others. */
export function compileListing(text: string, linesToSpare = MOST_LINES_LEFT_OUT): Compiled {
  const { program, faults } = compile(asProgram(text));
  const lastLine = text.trimEnd().split("\n").length;
  const within = faults.map(({ line, message }) => ({ line: Math.min(line, lastLine), message }));
  if (program || !linesToSpare) return { program, faults: within };
  return { program: compileListing(withoutLines(text, within), linesToSpare - 1).program, faults: within };
}
