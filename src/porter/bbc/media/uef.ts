// Tape images in the Unified Emulator Format.
import type { HostFile } from "../../host-files.ts";
import { PortError } from "../../problems.ts";
import { wordAt } from "../cpu/registers.ts";
import type { Recording } from "./medium.ts";

export const UEF_MARK = "UEF File!\0";

const UEF_HEADER = 12;
const CHUNK_HEADER = 6;
const PLAIN_BYTES = 0x100;
const RAW_BITS = 0x102;
const FRAMED_BYTES = 0x104;
const TONE = 0x110;
const TONE_ROUND_A_BYTE = 0x111;
const SAVED_STATE_GROUP = 4;

/** The machine does not notice a tone with fewer cycles. */
const SHORTEST_TONE = 200;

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

export function readUef({ name, bytes }: HostFile): Recording {
  const stream = new Uint8Array(bytes.length);
  const tones = new Set<number>();
  let length = 0;
  for (let at = UEF_HEADER; at + CHUNK_HEADER <= bytes.length; ) {
    const type = wordAt(bytes, at);
    const start = at + CHUNK_HEADER;
    at = start + wordAt(bytes, at + 2) + wordAt(bytes, at + 4) * 0x10000;
    if (type >> 8 === SAVED_STATE_GROUP) throw new PortError(`${name} is an emulator's saved state, not a tape.`);
    if (type === TONE_ROUND_A_BYTE || (type === TONE && wordAt(bytes, start) >= SHORTEST_TONE)) tones.add(length);
    if (type !== PLAIN_BYTES && type !== RAW_BITS && type !== FRAMED_BYTES) continue;
    const body = bytes.subarray(type === FRAMED_BYTES ? start + 3 : start, at);
    const data = type === RAW_BITS ? unframe(body) : body;
    stream.set(data, length);
    length += data.length;
  }
  return { bytes: stream.slice(0, length), tones: [...tones] };
}
