import { PortError } from "./problems.ts";

/** A file from the player's own computer. */
export interface HostFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export const LARGEST_IMAGE = 16 * 1024 * 1024;

export const tooLarge = (name: string): PortError =>
  new PortError(
    /\.mmb$/i.test(name)
      ? `${name} is an MMB collection of discs, and over the limit of 16 MiB. Take one out of it, as a .ssd.`
      : `${name} is over the limit of 16 MiB for an image, packed or unpacked.`,
  );

/** Each byte as the character with that code. */
export const textOf = (bytes: Uint8Array): string => Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");

export const startsWith = (bytes: Uint8Array, text: string, at = 0): boolean =>
  textOf(bytes.subarray(at, at + text.length)) === text;
