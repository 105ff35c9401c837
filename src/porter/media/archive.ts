import { Gunzip, unzipSync } from "fflate";
import { PortError } from "../problems.ts";
import { type HostFile, join, LARGEST_IMAGE, startsWith, tooLarge } from "./medium.ts";

const DEEPEST_NESTING = 4;
const MOST_FILES = 2000;

/** Deflate makes at most about a thousand bytes of one, so this much at a time cannot run far past the limit. */
const GZIP_STEP = 4096;

/** Counts a file of this size against the limits, before room is made for it. */
type Claim = (bytes: number, files: number) => void;

function gunzip({ name, bytes }: HostFile, claim: Claim): HostFile[] {
  const parts: Uint8Array[] = [];
  const stream = new Gunzip((part) => {
    claim(part.length, 0);
    parts.push(part);
  });
  for (let at = 0; at < bytes.length; at += GZIP_STEP) {
    stream.push(bytes.subarray(at, at + GZIP_STEP), at + GZIP_STEP >= bytes.length);
  }
  return [{ name: name.replace(/\.gz$/i, ""), bytes: join(parts) }];
}

function unzip({ bytes }: HostFile, claim: Claim): HostFile[] {
  const entries = unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      claim(Math.max(size, originalSize), 1);
      // macOS adds a twin of each file, with the same extension and none of its content.
      return !/\/$|(^|\/)(__MACOSX\/|\._)/.test(name);
    },
  });
  return Object.entries(entries).map(([name, content]) => ({ name, bytes: content }));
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
