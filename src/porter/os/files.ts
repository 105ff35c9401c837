// The filing system, for discs and tapes alike. What a program saves lasts until the machine is switched off.
import { BbcError } from "../../machines/bbc/index.ts";
import type { Processor } from "../cpu/processor.ts";
import { wordAt } from "../cpu/registers.ts";
import { type Channel, type Filing, type Machine, RAM_END } from "../machine.ts";
import type { BbcFile } from "../media/medium.ts";
import { lacking } from "../problems.ts";
import { ARGSV, BGETV, BPUTV, FILEV, FINDV } from "./addresses.ts";

const FIRST_HANDLE = 0x11;
const LARGEST_FILE = 0x40000;

/** The text that ends at the next carriage return. */
export function lineAt(memory: Uint8Array, address: number): string {
  return String.fromCharCode(...memory.subarray(address, address + 256)).split("\r")[0];
}

function parseName(filing: Filing, typed: string): Pick<BbcFile, "name" | "directory" | "drive"> {
  const [, quoted, bare] = /^ *(?:"([^"]*)|([^ ]*))/.exec(typed) as string[];
  if (filing.tapePosition >= 0) return { name: quoted ?? bare, directory: "$", drive: 0 };
  const path = /^(?::(\d)\.)?(?:(.)\.)?(.*)/s.exec((quoted ?? bare).trim()) as string[];
  return { name: path[3], directory: path[2] ?? filing.directory, drive: Number(path[1] ?? filing.drive) };
}

/** A file's place in `files`, or -1. A tape is searched forwards, and then from its start as if wound back. */
export function findFile(filing: Filing, typed: string): number {
  const { name, directory, drive } = parseName(filing, typed);
  const { files, tapePosition } = filing;
  const matches = (file: BbcFile): boolean =>
    file.drive === drive && (file.directory + file.name).toUpperCase() === (directory + name).toUpperCase();
  if (tapePosition < 0) return files.findIndex(matches);
  const ahead = files.findIndex((file, at) => at >= tapePosition && (!name || matches(file)));
  const found = ahead < 0 ? files.findIndex(matches) : ahead;
  if (found >= 0) filing.tapePosition = found + 1;
  return found;
}

export function fileNamed(filing: Filing, typed: string): BbcFile {
  const file = filing.files[findFile(filing, typed)];
  if (!file) throw new BbcError(214, `Not found: ${typed.trim() || "the next file on the tape"}`);
  return file;
}

export function loadFile({ bytes }: BbcFile, address: number, processor: Processor): void {
  for (const [at, byte] of bytes.subarray(0, Math.max(0, RAM_END - address)).entries()) {
    processor.write(address + at, byte);
  }
}

/** Returns the file's place in `files`. */
export function saveFile(filing: Filing, typed: string, bytes: Uint8Array, load: number, exec: number): number {
  const old = filing.tapePosition < 0 ? findFile(filing, typed) : -1;
  const place = old < 0 ? filing.files.length : old;
  filing.files[place] = { ...parseName(filing, typed), load, exec, bytes };
  return place;
}

function writeLong(processor: Processor, address: number, value: number): void {
  for (let at = 0; at < 4; at++) processor.write((address + at) & 0xffff, (value >> (8 * at)) & 255);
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
    for (const [at, field] of [file.load, file.exec, file.bytes.length, 0].entries()) {
      writeLong(processor, block + 2 + 4 * at, field);
    }
    if (cpu.a === 255) loadFile(file, address, processor);
    // Open files are known by their places, so a deleted one keeps its place, on a drive that does not exist.
    if (cpu.a === 6) filing.files[filing.files.indexOf(file)] = { ...file, drive: -1 };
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

export function channelOf(filing: Filing, handle: number): [Channel, BbcFile] {
  const channel = filing.channels[handle - FIRST_HANDLE];
  if (!channel) throw new BbcError(222, "Channel");
  return [channel, filing.files[channel.file]];
}

function getByte(filing: Filing, handle: number): number | undefined {
  const [channel, { bytes }] = channelOf(filing, handle);
  return channel.pointer < bytes.length ? bytes[channel.pointer++] : undefined;
}

function putByte(filing: Filing, handle: number, byte: number): void {
  const [channel, file] = channelOf(filing, handle);
  if (channel.pointer >= LARGEST_FILE) throw new BbcError(198, "Disc full");
  if (channel.pointer >= file.bytes.length) {
    const longer = new Uint8Array(channel.pointer + 1);
    longer.set(file.bytes);
    file.bytes = longer;
  }
  file.bytes[channel.pointer++] = byte;
}

function osargs({ bbc: { memory }, cpu, filing }: Machine, processor: Processor): void {
  if (cpu.y === 0) {
    // Which filing system this is.
    if (cpu.a === 0) cpu.a = filing.tapePosition < 0 ? 4 : 1;
    return;
  }
  const [channel, { bytes }] = channelOf(filing, cpu.y);
  if (cpu.a === 1) channel.pointer = longAt(memory, cpu.x);
  else if (cpu.a < 3) writeLong(processor, cpu.x, cpu.a ? bytes.length : channel.pointer);
}

/** Calls 1 and 2 write, 3 and 4 read; the odd ones move the pointer first. */
function osgbpb({ bbc: { memory }, cpu, filing }: Machine, block: number, processor: Processor): void {
  if (cpu.a < 1 || cpu.a > 4) throw lacking(`OSGBPB ${cpu.a}`);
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
  for (const [at, field] of [address, count, channel.pointer].entries()) writeLong(processor, block + 1 + 4 * at, field);
  [cpu.a, cpu.c] = [0, count ? 1 : 0];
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
  } else osgbpb(machine, block, processor);
}
