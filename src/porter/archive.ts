import { Gunzip, unzipSync } from "fflate";
import { joinBytes } from "../core/join-bytes.ts";
import { type HostFile, LARGEST_IMAGE, startsWith, tooLarge } from "./host-files.ts";
import { PortError } from "./problems.ts";

const DEEPEST_NESTING = 4;
const MOST_FILES = 2000;

/** Deflate makes at most about a thousand bytes of one, so this much at a time cannot run far past the limit. */
const GZIP_STEP = 4096;

/** Counts a file of this size against the limits, before room is made for it. */
type Claim = (bytes: number, files: number) => void;

const CRC_OF_BYTE = /* @__PURE__ */ Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

/** fflate neither checks a CRC nor exports its own. */
function checkCrc(name: string, content: Uint8Array, expected: number): void {
  let crc = -1;
  for (const byte of content) crc = CRC_OF_BYTE[(crc ^ byte) & 255] ^ (crc >>> 8);
  if (~crc !== expected) throw new Error(`${name} fails its check`);
}

const viewOf = ({ buffer, byteOffset, length }: Uint8Array): DataView => new DataView(buffer, byteOffset, length);

/** The CRC of each file in a zip, in the order of its directory. */
function crcsIn(zip: Uint8Array): number[] {
  const view = viewOf(zip);
  let end = zip.length - 22;
  while (end > 0 && !startsWith(zip, "PK\x05\x06", end)) end--;
  const crcs: number[] = [];
  for (let at = end - view.getUint32(end + 12, true); startsWith(zip, "PK\x01\x02", at); ) {
    crcs.push(view.getInt32(at + 16, true));
    at += [28, 30, 32].reduce((length, field) => length + view.getUint16(at + field, true), 46);
  }
  return crcs;
}

function gunzip({ name, bytes }: HostFile, claim: Claim): HostFile[] {
  const parts: Uint8Array[] = [];
  const stream = new Gunzip((part) => {
    claim(part.length, 0);
    parts.push(part);
  });
  let lastMember = 0;
  stream.onmember = () => {
    lastMember = parts.reduce((length, part) => length + part.length, 0);
  };
  for (let at = 0; at < bytes.length; at += GZIP_STEP) {
    stream.push(bytes.subarray(at, at + GZIP_STEP), at + GZIP_STEP >= bytes.length);
  }
  const content = joinBytes(parts);
  // It ends with the CRC and the length of its last member, perhaps followed by padding.
  const view = viewOf(bytes);
  let end = bytes.length;
  while (end > 18 && !bytes[end - 1] && view.getUint32(end - 4, true) !== content.length - lastMember) end--;
  checkCrc("its content", content.subarray(lastMember), view.getInt32(end - 8, true));
  return [{ name: name.replace(/\.gz$/i, ""), bytes: content }];
}

function unzip({ bytes }: HostFile, claim: Claim): HostFile[] {
  const names: string[] = [];
  const entries = unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      claim(Math.max(size, originalSize), 1);
      names.push(name);
      // macOS adds a twin of each file, with the same extension and none of its content.
      return !/\/$|(^|\/)(__MACOSX\/|\._)/.test(name);
    },
  });
  const crcs = crcsIn(bytes);
  return Object.entries(entries).map(([name, content]) => {
    const crc = crcs[names.lastIndexOf(name)];
    if (crc !== undefined) checkCrc(name, content, crc);
    return { name, bytes: content };
  });
}

/** Replaces each zip and gzip, known by its content, with the files inside it. */
export function unpack(files: readonly HostFile[]): HostFile[] {
  let [bytesLeft, filesLeft] = [LARGEST_IMAGE, MOST_FILES];

  function open(file: HostFile, outer: string, depth: number): HostFile[] {
    const isZip = startsWith(file.bytes, "PK\x03\x04") || startsWith(file.bytes, "PK\x05\x06");
    if (!isZip && !startsWith(file.bytes, "\x1f\x8b\x08")) return [file];
    if (depth === DEEPEST_NESTING) throw new PortError(`${outer} has archives within archives more than four deep.`);
    // What comes out takes the place of what it was packed in.
    if (depth) bytesLeft += file.bytes.length;
    const claim: Claim = (bytes, count) => {
      bytesLeft -= bytes;
      filesLeft -= count;
      if (bytesLeft < 0) throw tooLarge(outer);
      if (filesLeft < 0) throw new PortError(`${outer} is over the limit of ${MOST_FILES} files in an archive.`);
    };
    try {
      return (isZip ? unzip : gunzip)(file, claim).flatMap((inner) => open(inner, outer, depth + 1));
    } catch (error) {
      if (error instanceof PortError) throw error;
      throw new PortError(`${file.name} is a damaged ${isZip ? "zip" : "gzip"} file (${(error as Error).message}).`);
    }
  }

  return files.flatMap((file) => open(file, file.name, 0));
}
