// The filing system, for discs and tapes alike.
import { BbcError } from "../../machines/bbc/index.ts";
import type { Processor } from "../cpu/processor.ts";
import { type Channel, type Filing, RAM_END } from "../machine.ts";
import type { BbcFile } from "../media/medium.ts";

export const FIRST_HANDLE = 0x11;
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
    !file.isDeleted &&
    file.drive === drive &&
    (file.directory + file.name).toUpperCase() === (directory + name).toUpperCase();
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

function noteChange({ changed }: Filing, place: number): void {
  if (!changed.includes(place)) changed.push(place);
}

export function deleteFile(filing: Filing, file: BbcFile): void {
  const place = filing.files.indexOf(file);
  filing.files[place] = { ...file, isDeleted: true };
  noteChange(filing, place);
}

/** Returns the file's place in `files`. */
export function saveFile(filing: Filing, typed: string, bytes: Uint8Array, load: number, exec: number): number {
  const old = filing.tapePosition < 0 ? findFile(filing, typed) : -1;
  const place = old < 0 ? filing.files.length : old;
  filing.files[place] = { ...parseName(filing, typed), load, exec, bytes };
  noteChange(filing, place);
  return place;
}

export function channelOf(filing: Filing, handle: number): [Channel, BbcFile] {
  const channel = filing.channels[handle - FIRST_HANDLE];
  if (!channel) throw new BbcError(222, "Channel");
  return [channel, filing.files[channel.file]];
}

export function getByte(filing: Filing, handle: number): number | undefined {
  const [channel, { bytes }] = channelOf(filing, handle);
  return channel.pointer < bytes.length ? bytes[channel.pointer++] : undefined;
}

export function putByte(filing: Filing, handle: number, byte: number): void {
  const [channel, file] = channelOf(filing, handle);
  if (channel.pointer >= LARGEST_FILE) throw new BbcError(198, "Disc full");
  if (channel.pointer >= file.bytes.length) {
    const longer = new Uint8Array(channel.pointer + 1);
    longer.set(file.bytes);
    file.bytes = longer;
  }
  file.bytes[channel.pointer++] = byte;
  noteChange(filing, channel.file);
}
