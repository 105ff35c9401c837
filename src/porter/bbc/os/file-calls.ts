// OSFILE, OSFIND, OSARGS, OSBGET, OSBPUT and OSGBPB.
import { BbcError } from "../../../machines/bbc/index.ts";
import type { Processor } from "../cpu/processor.ts";
import { wordAt } from "../cpu/registers.ts";
import type { Machine } from "../machine.ts";
import { bootOptionOf, discTitle } from "../media/catalogue.ts";
import { ARGSV, BGETV, BPUTV, COMMAND_POINTER, FILEV, FINDV } from "./addresses.ts";
import { channelOf, closeChannel, getByte, openChannel, putByte, setPointer } from "./channels.ts";
import { changeFile, deleteFile, filesOn, lineAt, loadFile, notFound, saveFile } from "./files.ts";
import { seekFile } from "./media-workspace.ts";
import { catalogueOf } from "./sectors.ts";

// What OSFILE is asked to do. 1 sets the addresses and the lock together.
const SAVE = 0;
const SET_LOAD = 2;
const SET_EXEC = 3;
const SET_LOCK = 4;
const READ_DETAILS = 5;
const DELETE = 6;
const LOAD = 255;

const LOCKED = 0x0a;
const FOR_OUTPUT = 2;
const FOR_INPUT = 1;

function writeLongs(processor: Processor, address: number, values: readonly number[]): void {
  for (let at = 0; at < 4 * values.length; at++) {
    processor.write((address + at) & 0xffff, (values[at >> 2] >> (8 * (at & 3))) & 255);
  }
}

const longAt = (memory: Uint8Array, address: number): number =>
  wordAt(memory, address) + wordAt(memory, address + 2) * 0x10000;

function osfile(machine: Machine, block: number, processor: Processor): void {
  const {
    bbc: { memory },
    cpu,
    filing,
  } = machine;
  const [name, load, exec, start, end] = [0, 2, 6, 10, 14].map((field) => wordAt(memory, block + field));
  const typed = lineAt(memory, name);
  const action = cpu.a;
  const file =
    filing.files[
      action === SAVE ? saveFile(filing, typed, memory.slice(start, end), load, exec) : seekFile(machine, typed)
    ];
  cpu.a = file ? 1 : 0;
  if (!file) {
    if (action !== READ_DETAILS && action !== DELETE) throw notFound();
  } else if (action > SAVE && action < READ_DETAILS) {
    const sets = (what: number): boolean => action === what || action === 1;
    changeFile(filing, file, {
      load: sets(SET_LOAD) ? load : file.load,
      exec: sets(SET_EXEC) ? exec : file.exec,
      isLocked: sets(SET_LOCK) ? (end & LOCKED) !== 0 : file.isLocked,
    });
  } else {
    writeLongs(processor, block + 2, [file.load, file.exec, file.bytes.length, file.isLocked ? 8 : 0]);
    if (action === LOAD) loadFile(file, exec & 255 ? file.load : load, processor);
    if (action === DELETE) deleteFile(filing, file);
  }
}

function osfind(machine: Machine, name: number): void {
  const { bbc, cpu, filing } = machine;
  const purpose = cpu.a >> 6;
  if (!purpose) {
    closeChannel(filing, cpu.y);
    return;
  }
  const typed = lineAt(bbc.memory, name);
  const file = purpose === FOR_OUTPUT ? saveFile(filing, typed, new Uint8Array(), 0, 0) : seekFile(machine, typed);
  // BASIC I opened every file for update, so a locked one is opened too, but only to be read.
  cpu.n =
    cpu.z =
    cpu.a =
      file < 0 ? 0 : openChannel(filing, file, purpose === FOR_INPUT || filing.files[file].isLocked === true);
}

function osbget({ cpu, filing }: Machine): void {
  const [channel] = channelOf(filing, cpu.y);
  const byte = getByte(filing, cpu.y);
  if (byte === undefined && channel.hasEnded) throw new BbcError(223, "EOF");
  channel.hasEnded = byte === undefined;
  cpu.n = cpu.z = cpu.a = byte ?? 0xfe;
  cpu.c = +channel.hasEnded;
}

function commandTail(memory: Uint8Array): number {
  const command = wordAt(memory, COMMAND_POINTER);
  return command + (/^[ *]*(\/|R\.|RUN)? *\S* */i.exec(lineAt(memory, command)) as string[])[0].length;
}

function osargs({ bbc: { memory }, cpu, filing }: Machine, processor: Processor): void {
  if (cpu.y === 0) {
    // Which filing system this is, and where a command's parameters are.
    if (cpu.a === 0) cpu.a = filing.isTapeSelected ? 1 : 4;
    else if (cpu.a === 1) writeLongs(processor, cpu.x, [commandTail(memory) | 0xffff0000]);
    return;
  }
  const [channel, { bytes }] = channelOf(filing, cpu.y);
  if (cpu.a === 1) setPointer(filing, cpu.y, longAt(memory, cpu.x));
  else if (cpu.a < 3) writeLongs(processor, cpu.x, [cpu.a ? bytes.length : channel.pointer]);
}

/** OSGBPB 1 and 2 write, 3 and 4 read; the odd ones move the pointer first. */
function transfer({ bbc: { memory }, cpu, filing }: Machine, block: number, processor: Processor): void {
  const handle = memory[block];
  const [channel] = channelOf(filing, handle);
  let address = wordAt(memory, block + 1);
  let count = wordAt(memory, block + 5);
  if (cpu.a & 1) setPointer(filing, handle, longAt(memory, block + 9));
  for (; count > 0; count--, address = (address + 1) & 0xffff) {
    const byte = cpu.a < 3 ? memory[address] : getByte(filing, handle);
    if (byte === undefined) break;
    if (cpu.a < 3) putByte(filing, handle, byte);
    else processor.write(address, byte);
  }
  writeLongs(processor, block + 1, [address, count, channel.pointer]);
  cpu.a = 0;
  cpu.c = count ? 1 : 0;
}

/** OSGBPB 5 gives the disc's title, 6 and 7 the directory and the library, and 8 the names of files. */
function readCatalogue({ bbc: { memory }, cpu, filing }: Machine, block: number, processor: Processor): void {
  const { drive, directory, library } = filing;
  const [address, wanted, first] = [1, 5, 9].map((field) => wordAt(memory, block + field));
  const names = filesOn(filing, drive)
    .filter((file) => file.directory === directory)
    .map(({ name }) => name.padEnd(7))
    .slice(first, first + wanted);
  const catalogue = catalogueOf(filing, drive);
  const texts = [
    [discTitle(catalogue).padEnd(12)],
    [`${drive}`, directory],
    [`${library.drive}`, library.directory],
    names,
  ][cpu.a - 5];
  if (!texts) return;
  const options = cpu.a === 5 ? String.fromCharCode(bootOptionOf(catalogue), drive) : "";
  const reply = texts.map((text) => String.fromCharCode(text.length) + text).join("") + options;
  for (const [at, letter] of [...reply].entries()) processor.write((address + at) & 0xffff, letter.charCodeAt(0));
  if (cpu.a === 8)
    writeLongs(processor, block + 1, [address + reply.length, wanted - names.length, first + names.length]);
  cpu.c = +(cpu.a === 8 && names.length < wanted);
  cpu.a = 0;
}

/** The routine behind any of the six filing vectors. */
export function fileCall(machine: Machine, vector: number, processor: Processor): void {
  const { cpu, filing } = machine;
  const block = cpu.x | (cpu.y << 8);
  if (vector === FILEV) osfile(machine, block, processor);
  else if (vector === FINDV) osfind(machine, block);
  else if (vector === ARGSV) osargs(machine, processor);
  else if (vector === BPUTV) putByte(filing, cpu.y, cpu.a);
  else if (vector === BGETV) osbget(machine);
  else (cpu.a > 4 ? readCatalogue : transfer)(machine, block, processor);
}
