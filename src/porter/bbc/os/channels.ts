// Files that are open, and read or written a byte at a time.
import { BbcError } from "../../../machines/bbc/index.ts";
import { sectorsFor } from "../media/catalogue.ts";
import type { BbcFile } from "../media/medium.ts";
import { noteChange, refuseIfFull } from "./files.ts";
import type { Channel, Filing } from "./filing.ts";

export const FIRST_HANDLE = 0x11;
export const CHANNELS = 5;

export function channelOf(filing: Filing, handle: number): [Channel, BbcFile] {
  const channel = filing.channels[handle - FIRST_HANDLE];
  if (!channel) throw new BbcError(222, "Channel");
  return [channel, filing.files[channel.file]];
}

/** Returns its handle. */
export function openChannel({ channels }: Filing, file: number, isReadOnly: boolean): number {
  const free = [...channels, null].indexOf(null);
  if (free >= CHANNELS) throw new BbcError(192, "Too many open");
  channels[free] = { file, pointer: 0, isReadOnly };
  return FIRST_HANDLE + free;
}

/** Handle 0 closes them all, and ends *EXEC. */
export function closeChannel(filing: Filing, handle: number): void {
  if (handle) filing.channels[handle - FIRST_HANDLE] &&= null;
  else Object.assign(filing, { channels: [], typing: [] });
}

export function getByte(filing: Filing, handle: number): number | undefined {
  const [channel, { bytes }] = channelOf(filing, handle);
  return channel.pointer < bytes.length ? bytes[channel.pointer++] : undefined;
}

/** Room is made in doubling steps, since files grow a byte at a time. */
function lengthen(filing: Filing, file: BbcFile, length: number): void {
  if (sectorsFor(length) > sectorsFor(file.bytes.length)) refuseIfFull(filing, file.drive, length, file);
  const { buffer, byteOffset } = file.bytes;
  if (byteOffset || buffer.byteLength < length) {
    const room = new Uint8Array(2 * length);
    room.set(file.bytes);
    file.bytes = room;
  }
  file.bytes = new Uint8Array(file.bytes.buffer, 0, length);
  file.start = undefined;
}

/** A file that can be written grows to reach its pointer. */
export function setPointer(filing: Filing, handle: number, pointer: number): void {
  const [channel, file] = channelOf(filing, handle);
  if (pointer > file.bytes.length && !channel.isReadOnly) {
    lengthen(filing, file, pointer);
    noteChange(filing, channel.file);
  }
  channel.pointer = pointer;
  channel.hasEnded = false;
}

export function putByte(filing: Filing, handle: number, byte: number): void {
  const [channel, file] = channelOf(filing, handle);
  if (channel.isReadOnly) throw new BbcError(193, "Read only");
  if (channel.pointer >= file.bytes.length) lengthen(filing, file, channel.pointer + 1);
  file.bytes[channel.pointer++] = byte;
  noteChange(filing, channel.file);
}
