// Tape images in the Unified Emulator Format.
import { wordAt } from "../cpu/registers.ts";
import { PortError } from "../problems.ts";
import { type BbcFile, type HostFile, join, type Medium, textOf } from "./medium.ts";

export const UEF_MARK = "UEF File!\0";

const UEF_HEADER = 12;
const CHUNK_HEADER = 6;
const PLAIN_BYTES = 0x100;
const RAW_BITS = 0x102;
const FRAMED_BYTES = 0x104;
const SAVED_STATE_GROUP = 4;

const BLOCK_MARK = 0x2a;
const LONGEST_NAME = 10;
/** From the load address to the spare bytes. */
const BLOCK_FIELDS = 17;
const LAST_BLOCK = 0x80;

/** Each byte is a 0, eight bits from the lowest up, and a 1. The chunk's first byte only counts its spare bits. */
function unframe(body: Uint8Array): Uint8Array {
  const bit = (at: number): number => (body[at >> 3] >> (at & 7)) & 1;
  const bytes = new Uint8Array(body.length);
  let count = 0;
  for (let at = 8; at + 9 <= body.length * 8; at++) {
    if (bit(at)) continue;
    for (let place = 0; place < 8; place++) bytes[count] |= bit(++at) << place;
    count++;
  }
  return bytes.subarray(0, count);
}

/** All the bytes that were recorded, without the tones and gaps between them. */
function recording({ name, bytes }: HostFile): Uint8Array {
  const stream = new Uint8Array(bytes.length);
  let length = 0;
  for (let at = UEF_HEADER; at + CHUNK_HEADER <= bytes.length; ) {
    const type = wordAt(bytes, at);
    const start = at + CHUNK_HEADER;
    at = start + wordAt(bytes, at + 2) + wordAt(bytes, at + 4) * 0x10000;
    if (type >> 8 === SAVED_STATE_GROUP) throw new PortError(`${name} is an emulator's saved state, not a tape.`);
    if (type !== PLAIN_BYTES && type !== RAW_BITS && type !== FRAMED_BYTES) continue;
    const body = bytes.subarray(type === FRAMED_BYTES ? start + 3 : start, at);
    const data = type === RAW_BITS ? unframe(body) : body;
    stream.set(data, length);
    length += data.length;
  }
  return stream.subarray(0, length);
}

/** Bytes followed by their own check, high byte first, come to 0. */
export function tapeCrc(bytes: Uint8Array): number {
  let crc = 0;
  for (const byte of bytes) {
    crc ^= byte << 8;
    for (let bit = 0; bit < 8; bit++) crc = ((crc << 1) ^ (crc & 0x8000 ? 0x1021 : 0)) & 0xffff;
  }
  return crc;
}

interface Block extends Pick<BbcFile, "name" | "load" | "exec"> {
  readonly number: number;
  readonly isLast: boolean;
  /** Missing if it fails its check. */
  readonly data?: Uint8Array;
}

function* blocksIn(stream: Uint8Array): Generator<Block> {
  for (let at = stream.indexOf(BLOCK_MARK); at >= 0; at = stream.indexOf(BLOCK_MARK, at + 1)) {
    let nameEnd = at + 1;
    while (stream[nameEnd] && nameEnd <= at + LONGEST_NAME) nameEnd++;
    const fields = nameEnd + 1;
    const start = fields + BLOCK_FIELDS + 2;
    if (stream[nameEnd] !== 0 || start > stream.length || tapeCrc(stream.subarray(at + 1, start))) continue;
    const [load, exec, number, length] = [0, 4, 8, 10].map((field) => wordAt(stream, fields + field));
    // Silence has a check of 0 as well.
    if (nameEnd === at + 1 && !length) continue;
    const end = length ? start + length + 2 : start;
    const isSound = length <= 256 && end <= stream.length && !tapeCrc(stream.subarray(start, end));
    const data = isSound ? stream.subarray(start, start + length) : undefined;
    const isLast = (stream[fields + 12] & LAST_BLOCK) !== 0;
    yield { name: textOf(stream.subarray(at + 1, nameEnd)), load, exec, number, isLast, data };
    if (isSound) at = end - 1;
  }
}

export function readTape(image: HostFile): Medium {
  const damaged = (file: string, fault: string): PortError =>
    new PortError(`${image.name} is damaged or protected: its file ${JSON.stringify(file)} ${fault}.`);
  const files: BbcFile[] = [];
  let first: Block | undefined;
  let parts: Uint8Array[] = [];
  for (const block of blocksIn(recording(image))) {
    first ??= block;
    if (block.number !== parts.length) throw damaged(first.name, `has no block ${parts.length}`);
    if (!block.data) throw damaged(first.name, `fails its check in block ${block.number}`);
    parts.push(block.data);
    if (!block.isLast) continue;
    files.push({ name: first.name, directory: "$", drive: 0, load: first.load, exec: first.exec, bytes: join(parts) });
    [first, parts] = [undefined, []];
  }
  if (first) throw damaged(first.name, `stops after block ${parts.length - 1}`);
  if (!files.length) throw new PortError(`${image.name} is a tape with no files in the BBC's usual format.`);
  return { name: image.name, kind: "tape", files, bootOption: 0, warnings: [] };
}
