// Reads an .OBJ file, if it is only a block of data with a name, as BINOBJ makes them. Machine code cannot be used.
import { charactersOf } from "../run/values.ts";

const PUBLIC_NAME = 0x90;
const FIX_UP = 0x9c;
const DATA = 0xa0;
const HEADER_BYTES = 3;

/** The block, by its name in lower case. */
export function dataIn(file: Uint8Array): Map<string, Uint8Array> {
  const block = new Uint8Array(0x10000);
  const names: string[] = [];
  let size = 0;
  for (let at = 0; at + HEADER_BYTES <= file.length; ) {
    const kind = file[at];
    const end = at + HEADER_BYTES + (file[at + 1] | (file[at + 2] << 8));
    // The last byte of a record is a checksum.
    const record = file.subarray(at + HEADER_BYTES, end - 1);
    if (kind === FIX_UP) return new Map();
    if (kind === PUBLIC_NAME) names.push(charactersOf(record.subarray(3, 3 + record[2])).toLowerCase());
    if (kind === DATA) {
      const offset = record[1] | (record[2] << 8);
      const bytes = record.subarray(3, 3 + block.length - offset);
      block.set(bytes, offset);
      size = Math.max(size, offset + bytes.length);
    }
    at = end;
  }
  return new Map(names.length === 1 ? [[names[0], block.slice(0, size)]] : []);
}
