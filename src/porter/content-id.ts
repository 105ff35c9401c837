import { strToU8 } from "fflate";

/** A short name for some bytes and some choices about them. Plain HTTP has no `crypto.subtle`, and this needs none. */
export function contentId(choices: unknown, parts: readonly Uint8Array[]): string {
  let hash = 0;
  for (const part of [strToU8(JSON.stringify(choices)), ...parts]) {
    for (const byte of part) hash = Math.imul(hash ^ byte, 0x0100_0193) + 1;
  }
  return (hash >>> 0).toString(36);
}
