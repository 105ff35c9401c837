// OSFILE, OSFIND, OSARGS, OSBGET, OSBPUT and OSGBPB.
import { BbcError } from "../../machines/bbc/index.ts";
import type { Processor } from "../cpu/processor.ts";
import { wordAt } from "../cpu/registers.ts";
import type { Machine } from "../machine.ts";
import type { BbcFile } from "../media/medium.ts";
import { lacking } from "../problems.ts";
import { ARGSV, BGETV, BPUTV, COMMAND_POINTER, FILEV, FINDV } from "./addresses.ts";
import {
  channelOf,
  deleteFile,
  FIRST_HANDLE,
  fileNamed,
  findFile,
  getByte,
  lineAt,
  loadFile,
  putByte,
  saveFile,
} from "./files.ts";

function writeLongs(processor: Processor, address: number, values: readonly number[]): void {
  for (let at = 0; at < 4 * values.length; at++) {
    processor.write((address + at) & 0xffff, (values[at >> 2] >> (8 * (at & 3))) & 255);
  }
}

const longAt = (memory: Uint8Array, address: number): number =>
  wordAt(memory, address) + wordAt(memory, address + 2) * 0x10000;

function osfile({ bbc: { memory }, cpu, filing }: Machine, block: number, processor: Processor): void {
  const [name, load, exec, start, end] = [0, 2, 6, 10, 14].map((field) => wordAt(memory, block + field));
  const typed = lineAt(memory, name);
  let file: BbcFile | undefined;
  if (cpu.a === 0) file = filing.files[saveFile(filing, typed, memory.slice(start, end), load, exec)];
  else file = cpu.a === 255 ? fileNamed(filing, typed) : filing.files[findFile(filing, typed)];
  if (file) {
    const address = exec & 255 ? file.load : load;
    writeLongs(processor, block + 2, [file.load, file.exec, file.bytes.length, 0]);
    if (cpu.a === 255) loadFile(file, address, processor);
    if (cpu.a === 6) deleteFile(filing, file);
  }
  cpu.a = file ? 1 : 0;
}

function osfind({ bbc: { memory }, cpu, filing }: Machine, name: number): void {
  const { channels } = filing;
  if (cpu.a === 0) {
    if (cpu.y) channels[cpu.y - FIRST_HANDLE] &&= null;
    else [filing.channels, filing.typing] = [[], []];
    return;
  }
  const typed = lineAt(memory, name);
  const file = cpu.a >> 6 === 2 ? saveFile(filing, typed, new Uint8Array(), 0, 0) : findFile(filing, typed);
  const free = [...channels, null].indexOf(null);
  if (free > 4) throw new BbcError(192, "Too many open");
  if (file >= 0) channels[free] = { file, pointer: 0 };
  cpu.a = file < 0 ? 0 : FIRST_HANDLE + free;
}

function commandTail(memory: Uint8Array): number {
  const command = wordAt(memory, COMMAND_POINTER);
  return command + (/^[ *]*(\/|R\.|RUN)? *\S* */i.exec(lineAt(memory, command)) as string[])[0].length;
}

function osargs({ bbc: { memory }, cpu, filing }: Machine, processor: Processor): void {
  if (cpu.y === 0) {
    // Which filing system this is, and where a command's parameters are.
    if (cpu.a === 0) cpu.a = filing.tapePosition < 0 ? 4 : 1;
    else if (cpu.a === 1) writeLongs(processor, cpu.x, [commandTail(memory) | 0xffff0000]);
    return;
  }
  const [channel, { bytes }] = channelOf(filing, cpu.y);
  if (cpu.a === 1) channel.pointer = longAt(memory, cpu.x);
  else if (cpu.a < 3) writeLongs(processor, cpu.x, [cpu.a ? bytes.length : channel.pointer]);
}

/** OSGBPB 1 and 2 write, 3 and 4 read; the odd ones move the pointer first. */
function transfer({ bbc: { memory }, cpu, filing }: Machine, block: number, processor: Processor): void {
  const handle = memory[block];
  const [channel] = channelOf(filing, handle);
  let [address, count] = [wordAt(memory, block + 1), wordAt(memory, block + 5)];
  if (cpu.a & 1) channel.pointer = longAt(memory, block + 9);
  for (; count > 0; count--, address = (address + 1) & 0xffff) {
    const byte = cpu.a < 3 ? memory[address] : getByte(filing, handle);
    if (byte === undefined) break;
    if (cpu.a < 3) putByte(filing, handle, byte);
    else processor.write(address, byte);
  }
  writeLongs(processor, block + 1, [address, count, channel.pointer]);
  [cpu.a, cpu.c] = [0, count ? 1 : 0];
}

/** OSGBPB 5 gives the disc's title, 6 and 7 the directory and the library, and 8 the names of files. */
function readCatalogue({ bbc: { memory }, cpu, filing }: Machine, block: number, processor: Processor): void {
  const { files, drive, directory } = filing;
  const [address, wanted, first] = [1, 5, 9].map((field) => wordAt(memory, block + field));
  const names = files
    .filter((file) => !file.isDeleted && file.drive === drive && file.directory === directory)
    .map(({ name }) => name.padEnd(7))
    .slice(first, first + wanted);
  const texts = [["", ""], [`${drive}`, directory], ["0", "$"], names][cpu.a - 5];
  if (!texts) throw lacking(`OSGBPB ${cpu.a}`);
  const reply = texts.map((text) => String.fromCharCode(text.length) + text).join("");
  for (const [at, letter] of [...reply].entries()) processor.write((address + at) & 0xffff, letter.charCodeAt(0));
  if (cpu.a === 8)
    writeLongs(processor, block + 1, [address + reply.length, wanted - names.length, first + names.length]);
  [cpu.a, cpu.c] = [0, +(cpu.a === 8 && names.length < wanted)];
}

/** The routine behind any of the six filing vectors. */
export function fileCall(machine: Machine, vector: number, processor: Processor): void {
  const { cpu, filing } = machine;
  const block = cpu.x | (cpu.y << 8);
  if (vector === FILEV) osfile(machine, block, processor);
  else if (vector === FINDV) osfind(machine, block);
  else if (vector === ARGSV) osargs(machine, processor);
  else if (vector === BPUTV) putByte(filing, cpu.y, cpu.a);
  else if (vector === BGETV) {
    const byte = getByte(filing, cpu.y);
    [cpu.a, cpu.c] = byte === undefined ? [0xfe, 1] : [byte, 0];
  } else (cpu.a > 4 ? readCatalogue : transfer)(machine, block, processor);
}
