import { PortError } from "../problems.ts";

/** A file as a BBC Micro's filing systems hold it. */
export interface BbcFile {
  readonly name: string;
  /** On tape, always "$" and 0. */
  readonly directory: string;
  readonly drive: number;
  readonly load: number;
  readonly exec: number;
  bytes: Uint8Array;
  /** Open files are known by their places in a list, so a deleted one keeps its place. */
  readonly isDeleted?: boolean;
}

/** A disc, a tape or a set of loose files: one thing that can be booted. */
export interface Medium {
  /** Of the file that it came from, with its folder if that was in an archive. */
  readonly name: string;
  readonly kind: "disc" | "tape" | "files";
  /** A tape's are in the order recorded. */
  readonly files: readonly BbcFile[];
  /** What SHIFT+BREAK does with !BOOT: nothing (0), load it, run it, or type it (3). */
  readonly bootOption: number;
  /** Damage that may or may not matter. */
  readonly warnings: readonly string[];
}

/** A file from the player's own computer. */
export interface HostFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export const LARGEST_IMAGE = 16 * 1024 * 1024;

export const tooLarge = (name: string): PortError =>
  new PortError(`${name} is over the limit of 16 MiB for an image, packed or unpacked.`);

/** Each byte as the character with that code. */
export const textOf = (bytes: Uint8Array): string => Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");

export const startsWith = (bytes: Uint8Array, text: string, at = 0): boolean =>
  textOf(bytes.subarray(at, at + text.length)) === text;

/** As a user would type it: the drive and the directory are left out where they are the usual ones. */
export const fullName = ({ drive, directory, name }: BbcFile): string =>
  `${drive ? `:${drive}.` : ""}${directory === "$" ? "" : `${directory}.`}${name}`;

export function join(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}
