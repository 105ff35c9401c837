// Reals, strings and sets as they lie in memory, and as JavaScript has them: numbers, strings and big integers.
import { runError } from "./errors.ts";

const scratch = new DataView(new ArrayBuffer(8));

/** A Real's exponent is 1 to 255 and counts from 129. A double's counts from 1023. */
const EXPONENT_GAP = 1023 - 129;
const SMALLEST_REAL = 2 ** -128;
export const REAL_LIMIT = 2 ** 127;

/** Rounds to the 40 bits of a six-byte Real, with ties away from zero. */
export function roundToReal(value: number): number {
  if (Math.abs(value) < SMALLEST_REAL) return 0;
  scratch.setFloat64(0, value);
  const low = scratch.getUint32(4) + 0x1000;
  if (low > 0xffff_ffff) scratch.setUint32(0, scratch.getUint32(0) + 1);
  scratch.setUint32(4, low & ~0x1fff);
  return scratch.getFloat64(0);
}

/** Each byte as the character with that code. */
export function charactersOf(bytes: Uint8Array, at = 0, count = bytes.length): string {
  let text = "";
  for (let index = at; index < at + count; index++) text += String.fromCharCode(bytes[index]);
  return text;
}

export const codesOf = (text: string): Uint8Array => Uint8Array.from(text, (character) => character.charCodeAt(0));

function createReals(bytes: Uint8Array) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return {
    loadReal(at: number): number {
      if (!bytes[at]) return 0;
      const top = view.getUint32(at + 2, true);
      scratch.setUint32(0, (top & 0x8000_0000) | ((bytes[at] + EXPONENT_GAP) << 20) | ((top >>> 11) & 0xfffff));
      scratch.setUint32(4, (top << 21) | (bytes[at + 1] << 13));
      return scratch.getFloat64(0);
    },
    storeReal(at: number, value: number): void {
      scratch.setFloat64(0, roundToReal(value));
      const high = scratch.getUint32(0);
      const low = scratch.getUint32(4);
      bytes[at] = high ? Math.min(((high >>> 20) & 0x7ff) - EXPONENT_GAP, 255) : 0;
      bytes[at + 1] = low >>> 13;
      view.setUint32(at + 2, (high & 0x8000_0000) | ((high & 0xfffff) << 11) | (low >>> 21), true);
    },
    loadSingle: (at: number): number => view.getFloat32(at, true),
    storeSingle: (at: number, value: number): void => view.setFloat32(at, value, true),
    loadDouble: (at: number): number => view.getFloat64(at, true),
    storeDouble: (at: number, value: number): void => view.setFloat64(at, value, true),
    loadComp: (at: number): number => Number(view.getBigInt64(at, true)),
    storeComp(at: number, value: number): void {
      view.setBigInt64(at, BigInt(Math.abs(value) < 2 ** 63 ? Math.round(value) : runError(207)), true);
    },
    /** An Extended has its own layout, but only a double's precision. */
    loadExtended(at: number): number {
      const top = view.getUint16(at + 8, true);
      const fraction = view.getUint32(at + 4, true) / 2 ** 31 + view.getUint32(at, true) / 2 ** 63;
      return fraction && (top >> 15 ? -fraction : fraction) * 2 ** ((top & 0x7fff) - 16383);
    },
    storeExtended(at: number, value: number): void {
      scratch.setFloat64(0, value);
      const high = scratch.getUint32(0);
      const low = scratch.getUint32(4);
      const exponent = (high >>> 20) & 0x7ff;
      view.setUint32(at, low << 11, true);
      view.setUint32(at + 4, exponent && 0x8000_0000 | (high << 11) | (low >>> 21), true);
      view.setUint16(at + 8, exponent && ((high >>> 16) & 0x8000) | (exponent - 1023 + 16383), true);
    },
  };
}

export function createValues(bytes: Uint8Array) {
  function put(at: number, count: number, text: string): void {
    for (let index = 0; index < count; index++) bytes[at + index] = text.charCodeAt(index);
  }

  return {
    ...createReals(bytes),
    characters: (at: number, count: number): string => charactersOf(bytes, at, count),
    /** An array of characters, filled up with zeros. */
    storeCharacters: put,
    loadString: (at: number): string => charactersOf(bytes, at + 1, bytes[at]),
    /** The bytes past the new length stay as they were. */
    storeString(at: number, limit: number, text: string): void {
      bytes[at] = Math.min(text.length, limit);
      put(at + 1, bytes[at], text);
    },
    strPas(pointer: number): string {
      const at = (pointer >>> 16) * 16 + (pointer & 0xffff);
      const length = bytes.subarray(at, at + 0xffff).indexOf(0);
      return pointer ? charactersOf(bytes, at, length) : "";
    },
    loadSet(at: number, firstByte: number, size: number): bigint {
      let set = 0n;
      for (let index = size - 1; index >= 0; index--) set = (set << 8n) | BigInt(bytes[at + index]);
      return set << BigInt(firstByte * 8);
    },
    storeSet(at: number, firstByte: number, size: number, set: bigint): void {
      let rest = set >> BigInt(firstByte * 8);
      for (let index = 0; index < size; index++, rest >>= 8n) bytes[at + index] = Number(rest & 255n);
    },
    isStoredMember(member: number, at: number, firstByte: number, size: number): number {
      const index = (member >> 3) - firstByte;
      return index >= 0 && index < size ? (bytes[at + index] >> (member & 7)) & 1 : 0;
    },
  };
}

export type Values = ReturnType<typeof createValues>;
