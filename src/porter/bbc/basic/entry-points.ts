// The addresses in BASIC II's ROM that machine code is known to use, and our own routines in their places.

import { drawRandom } from "../../../machines/bbc/program/random.ts";
import { DEFAULT_ROUTINES, RESTART_BASIC } from "../os/addresses.ts";
import { clearVariables, findTop, jump, newProgram, runProgram } from "./memory/program.ts";
import * as at from "./memory/workspace.ts";
import { hexadecimal } from "./numbers/decimal.ts";
import { random } from "./numbers/random.ts";
import { obeyLine } from "./prompt.ts";
import { ERROR_ENTRY, ROM_START } from "./rom.ts";
import type { Basic, Step } from "./state.ts";
import { oldProgram } from "./statements/commands.ts";
import { EXECUTION_ADDRESS } from "./statements/files.ts";
import { newLine, print } from "./system.ts";
import { restOfLine } from "./text/lines.ts";
import { codesOf, expandTokens } from "./text/tokenise.ts";
import { asInteger } from "./values.ts";

const start: Step = (basic) => basic.begin("start");

/** The operating system prints a language's name as it starts it. */
function announce(basic: Basic): void {
  basic.state.output = codesOf("BASIC\n\r\n\r");
  start(basic);
}

const thenPrompt =
  (first?: Step): Step =>
  (basic) => {
    basic.begin("prompt");
    first?.(basic);
  };

/** These are jumped to, and BASIC keeps control. */
export const WAYS_IN: ReadonlyMap<number, Step> = new Map([
  [DEFAULT_ROUTINES + RESTART_BASIC, announce],
  [ROM_START, start],
  [EXECUTION_ADDRESS, start],
  [ERROR_ENTRY, (basic) => basic.begin("error")],
  [0x8ab6, thenPrompt(oldProgram)],
  [0x8add, thenPrompt(newProgram)],
  [0x8af3, thenPrompt(clearVariables)],
  [0x8af6, thenPrompt()],
  [0x8b0b, (basic) => obeyLine(basic, restOfLine(basic.memory, at.textPointer(basic)))],
  [0x8b9b, (basic) => jump(basic, at.textPointer(basic) + basic.memory[at.TEXT_OFFSET] - 1)],
  [0xbd11, runProgram],
  [0xbd14, runProgram],
]);

const accumulator = ({ memory }: Basic): number => at.longAt(memory, at.ACCUMULATOR);

const printingNumber =
  (width: number): Step =>
  (basic) =>
    print(basic, `${accumulator(basic) & 0xffff}`.padStart(width));

/** These are called, and return once what they have printed has been sent. */
export const SUBROUTINES: ReadonlyMap<number, Step> = new Map<number, Step>([
  [0x991f, printingNumber(0)],
  [0x9923, printingNumber(5)],
  [0xaf24, (basic) => at.pokeLong(basic, at.ACCUMULATOR, asInteger(random(basic, accumulator(basic))))],
  [0xaf51, (basic) => at.pokeLong(basic, at.ACCUMULATOR, drawRandom(basic.memory))],
  [0xaf87, (basic) => drawRandom(basic.memory)],
  [0xb50e, (basic) => print(basic, expandTokens(String.fromCharCode(basic.cpu.a)))],
  [0xb545, (basic) => print(basic, hexadecimal(basic.cpu.a).padStart(2, "0"))],
  [0xb558, (basic) => print(basic, String.fromCharCode(basic.cpu.a))],
  [0xbc25, newLine],
  [0xbd20, clearVariables],
  [0xbe6f, findTop],
]);
