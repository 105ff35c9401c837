// Star commands. Like the real operating system, this passes most of them on through a vector.
import { BbcError, oscli } from "../../../machines/bbc/index.ts";
import { badCommand, commandIn, matchCommand, parseCommand } from "../../../machines/bbc/os/oscli.ts";
import { lacking } from "../../problems.ts";
import type { Processor } from "../cpu/processor.ts";
import { returnFromSubroutine, wordAt } from "../cpu/registers.ts";
import { type Machine, RAM_END } from "../machine.ts";
import * as os from "./addresses.ts";
import { startBuild } from "./build.ts";
import { CHANNELS, channelOf, closeChannel, FIRST_HANDLE, openChannel } from "./channels.ts";
import { DISC_COMMANDS, listCatalogue, setBootOption } from "./disc-commands.ts";
import { firstWord, lineAt, loadFile, notFound, saveFile } from "./files.ts";
import { seekFile } from "./media-workspace.ts";
import { printLines } from "./printing.ts";
import { selectFilingSystem, wordBytes } from "./rom.ts";
import { offerService, UNKNOWN_COMMAND } from "./sideways-roms.ts";
import { goOnTo, passToVector } from "./vectors.ts";

/** Where *LOAD and *SAVE make their block for OSFILE. */
const FILE_BLOCK = 0x2ee;

// What FSCV is asked to do.
export const SET_OPTION = 0;
export const TEST_END = 1;
const RUN_SHORTHAND = 2;
const OTHER_COMMAND = 3;
const RUN = 4;
const CATALOGUE = 5;
const GIVE_HANDLES = 7;

const LATER_COMMANDS = "SRLOAD SRWRITE SRREAD SRSAVE SRDATA SRROM SHADOW CONFIGURE STATUS".split(" ");

function addressFrom(digits = ""): number {
  if (!/^&?[\da-f]+$/i.test(digits)) throw new BbcError(252, "Bad address");
  return Number.parseInt(digits.replace("&", "").slice(-4), 16);
}

/** The load and execution addresses, then the start and the end. In a load, an execution address of 255 means "its own". */
function addressesFor(command: string, text: string): number[] {
  const [first, second, exec = first, load = first] = text.match(/\+? *[^ +]+/g)?.map((word) => word.trim()) ?? [];
  if (command === "LOAD") return first ? [addressFrom(first), 0] : [0, 255];
  const start = addressFrom(first);
  const end = addressFrom(second?.replace(/^\+ */, "")) + (second?.startsWith("+") ? start : 0);
  return [addressFrom(load), addressFrom(exec), start, end];
}

export function stopSpooling({ bbc: { variables }, filing }: Machine): void {
  if (variables[os.SPOOL_HANDLE]) closeChannel(filing, variables[os.SPOOL_HANDLE]);
  variables[os.SPOOL_HANDLE] = 0;
}

function spool(machine: Machine, rest: string): void {
  const { bbc, filing } = machine;
  stopSpooling(machine);
  if (rest) bbc.variables[os.SPOOL_HANDLE] = openChannel(filing, saveFile(filing, rest, new Uint8Array(), 0, 0), false);
}

function exec(machine: Machine, rest: string): void {
  const { filing } = machine;
  filing.typing = [];
  if (!rest) return;
  const file = filing.files[seekFile(machine, rest)];
  if (!file) throw notFound();
  filing.typing = [...file.bytes];
}

/** OSCLI. */
export function starCommand(machine: Machine): void {
  const { bbc, cpu, filing } = machine;
  const { memory } = bbc;
  const address = cpu.x | (cpu.y << 8);
  const line = lineAt(memory, address);
  const command = commandIn(line);
  // A program that is run finds the command that ran it through this pointer.
  memory.set(wordBytes(address), os.COMMAND_POINTER);
  if (!command) return;

  const { name, rest, call } = parseCommand(command);
  const pointerTo = (text: string): number[] => wordBytes(address + line.length - text.length);
  if (call) {
    goOnTo(machine, os.DEFAULT_ROUTINES + os.AFTER_FX);
    passToVector(machine, os.BYTEV, call);
  } else if (name === "LOAD" || name === "SAVE") {
    const longs = addressesFor(name, firstWord(rest)[1]).flatMap((word) => [...wordBytes(word), 0, 0]);
    memory.set([...pointerTo(rest), ...longs], FILE_BLOCK);
    passToVector(machine, os.FILEV, [name === "LOAD" ? 255 : 0, ...wordBytes(FILE_BLOCK)]);
  } else if (name === "RUN" || name === "CAT") {
    passToVector(machine, os.FSCV, [name === "RUN" ? RUN : CATALOGUE, ...pointerTo(rest)]);
  } else if (name === "LINE") passToVector(machine, os.USERV, [1, ...pointerTo(rest)]);
  else if (name === "BASIC") goOnTo(machine, os.DEFAULT_ROUTINES + os.RESTART_BASIC);
  else if (name === "EXEC") exec(machine, rest.trim());
  else if (name === "SPOOL") spool(machine, rest.trim());
  else if (name === "HELP") printLines(filing, [...(filing.tape ? [] : ["", "DFS 1.20"]), "", "OS 1.20"]);
  else if (name === "KEY") oscli(bbc, command);
  else if (!filing.tape && matchCommand(command, ["BUILD"]).name) startBuild(machine, rest);
  else if (matchCommand(command, ["DISC", "DISK"]).name) selectFilingSystem(machine, "disc");
  else if (offerService(machine, UNKNOWN_COMMAND, os.AFTER_COMMAND_OFFER)) cpu.y = line.length - command.length;
  else passToVector(machine, os.FSCV, [OTHER_COMMAND, ...pointerTo(command)]);
}

/** A command that no sideways ROM has claimed goes on to the filing system. */
export function finishCommand(machine: Machine): void {
  const { bbc, cpu } = machine;
  const command = wordAt(bbc.memory, os.COMMAND_POINTER) + cpu.y;
  if (cpu.a) passToVector(machine, os.FSCV, [OTHER_COMMAND, ...wordBytes(command)]);
  returnFromSubroutine(cpu, bbc.memory);
}

/** A program that is not in the current directory may be in the library. It is entered when the call returns. */
function runFile(machine: Machine, typed: string, processor: Processor): void {
  const { cpu, filing } = machine;
  const file = filing.files[seekFile(machine, typed)] ?? filing.files[seekFile(machine, typed, filing.library)];
  if (!file) {
    const { name } = matchCommand(typed, LATER_COMMANDS);
    throw name ? new BbcError(254, `Bad command: *${name} needs a BBC Master`) : badCommand();
  }
  if (file.load + file.bytes.length > RAM_END && file.exec >= RAM_END && file.exec < file.load + file.bytes.length) {
    throw lacking(`a second processor (its file ${file.name} runs above a Model B's RAM)`);
  }
  loadFile(file, file.load, processor);
  goOnTo(machine, file.exec);
  cpu.a = 1;
}

function otherCommand(machine: Machine, command: string, processor: Processor): void {
  const { name, rest } = matchCommand(command, Object.keys(DISC_COMMANDS));
  if (!name) {
    if (machine.filing.tape) throw badCommand();
    runFile(machine, command, processor);
    return;
  }
  const [run, syntax] = DISC_COMMANDS[name];
  if (syntax && !rest) throw new BbcError(220, `Syntax: ${name} ${syntax}`);
  run(machine.filing, rest);
}

/** FSCV. */
export function filingControl(machine: Machine, processor: Processor): void {
  const { bbc, cpu, filing } = machine;
  const text = (): string => lineAt(bbc.memory, cpu.x | (cpu.y << 8));
  if (cpu.a === SET_OPTION) {
    if (cpu.x > 4) throw new BbcError(203, "Bad option");
    if (cpu.x === 4) setBootOption(filing, cpu.y);
  } else if (cpu.a === TEST_END) {
    const [{ pointer }, { bytes }] = channelOf(filing, cpu.x);
    cpu.n = cpu.z = cpu.x = pointer < bytes.length ? 0 : 255;
  } else if (cpu.a === RUN || cpu.a === RUN_SHORTHAND) runFile(machine, text(), processor);
  else if (cpu.a === OTHER_COMMAND) otherCommand(machine, text(), processor);
  else if (cpu.a === CATALOGUE) listCatalogue(machine, text());
  else if (cpu.a === GIVE_HANDLES) Object.assign(cpu, { x: FIRST_HANDLE, y: FIRST_HANDLE + CHANNELS - 1 });
}
