// The star commands that belong to the filing system and the language.
import { BbcError, oscli } from "../../machines/bbc/index.ts";
import type { Processor } from "../cpu/processor.ts";
import { enterSubroutine } from "../cpu/registers.ts";
import type { Machine } from "../machine.ts";
import { COMMAND_POINTER, DEFAULT_ROUTINES, RESTART_BASIC } from "./addresses.ts";
import { channelOf, fileNamed, findFile, lineAt, loadFile, saveFile } from "./files.ts";

/** In the order in which a shortened name is matched. Those from CAT on have nothing to do here. */
const NAMES = "BASIC EXEC LOAD RUN SAVE DIR DRIVE CAT HELP MOTOR OPT SPOOL ACCESS ENABLE INFO LIB NOTUBE".split(" ");

function addressFrom(digits = ""): number {
  if (!/^&?[\da-f]+$/i.test(digits)) throw new BbcError(252, "Bad address");
  return Number.parseInt(digits.replace("&", "").slice(-4), 16);
}

/** Returns the address to go on from, if the command starts a program. */
function obey({ bbc, filing }: Machine, command: string, processor: Processor): number | undefined {
  const [, word, stop, tail] = /^([a-z]*)(\.?)(.*)/is.exec(command) as string[];
  const typed = word.toUpperCase();
  let known = NAMES.find((name) => (stop ? name.startsWith(typed) : name === typed));
  if (!typed) known = stop ? "CAT" : tail.startsWith("/") ? "RUN" : undefined;
  const rest = known ? tail.replace(/^\//, "") : command;
  const [name = "", ...numbers] = rest.match(/"[^"]*"?|[^ ]+/g) ?? [];

  if (known === "BASIC") return DEFAULT_ROUTINES + RESTART_BASIC;
  if (known === "EXEC") filing.typing = name ? [...fileNamed(filing, name).bytes] : [];
  else if (known === "DRIVE" || known === "DIR") {
    const [, drive, directory] = (known === "DIR" ? /^"?(?::(\d)\.?)?([^"])?/ : /(\d)|/).exec(name) as string[];
    filing.drive = Number(drive ?? filing.drive);
    filing.directory = directory ?? filing.directory;
  } else if (known === "LOAD") {
    const file = fileNamed(filing, name);
    loadFile(file, numbers.length ? addressFrom(numbers[0]) : file.load, processor);
  } else if (known === "SAVE") {
    const [first, second, exec = first, load = first] = numbers.join(" ").match(/\+? *&?\w+/g) ?? [];
    const start = addressFrom(first);
    const end = addressFrom(second?.replace(/^\+? */, "")) + (second?.startsWith("+") ? start : 0);
    saveFile(filing, name, bbc.memory.slice(start, end), addressFrom(load?.trim()), addressFrom(exec?.trim()));
  } else if (known === "RUN" || !known) {
    // A program that is not in the current directory may be in the library, which is the usual one.
    const inLibrary = filing.tapePosition < 0 && findFile(filing, name) < 0 && `:0.$.${name.replaceAll('"', "")}`;
    const found = inLibrary && filing.files[findFile(filing, inLibrary)];
    if (!known && inLibrary && !found) throw new BbcError(254, `Bad command: *${command}`);
    const file = found || fileNamed(filing, name);
    loadFile(file, file.load, processor);
    return file.exec;
  }
  return undefined;
}

/** A program that a command starts is entered when the call returns. */
function runCommand(machine: Machine, command: string, processor: Processor): true {
  const { bbc, cpu } = machine;
  const start = obey(machine, command, processor);
  if (start !== undefined) {
    enterSubroutine(cpu, bbc.memory, cpu.pc, start);
    cpu.a = 1;
  }
  return true;
}

/** A program that is run finds the command that ran it through this pointer. */
function commandLine({ bbc: { memory }, cpu }: Machine): string {
  memory.set([cpu.x, cpu.y], COMMAND_POINTER);
  return lineAt(memory, cpu.x | (cpu.y << 8));
}

/** OSCLI. Returns false to wait. */
export const starCommand = (machine: Machine, processor: Processor): boolean =>
  oscli(machine.bbc, commandLine(machine), (command) => runCommand(machine, command, processor));

/** FSCV: 1 tests for the end of a file, 2 and 4 run one, and 3 is any other command. */
export function filingControl(machine: Machine, processor: Processor): void {
  const { cpu, filing } = machine;
  if (cpu.a === 1) {
    const [{ pointer }, { bytes }] = channelOf(filing, cpu.x);
    cpu.n = cpu.z = cpu.x = pointer < bytes.length ? 0 : 255;
  } else if (cpu.a > 1 && cpu.a < 5) runCommand(machine, (cpu.a === 3 ? "" : "/") + commandLine(machine), processor);
}
