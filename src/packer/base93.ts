// Bytes as ASCII. Base64 would make a page 9% larger. Bytes are pushed on to the low end of one number, and digits are
// taken off that end whenever it grows too large, so no part of a digit is wasted. Reading runs the same steps backwards.

const BASE = 93;
/** The digits run from "!" to "}", with "~" in place of "<", which could end the element that holds them. */
const FIRST_DIGIT = 33;
/** Between bytes the number is at least this, once it has grown so far, and less than `BASE` times this. */
const LEAST = 2 ** 24;

export function toBase93(bytes: Uint8Array): string {
  const digits: string[] = [];
  let number = 0;
  function shrinkBelow(limit: number): void {
    for (; number >= limit; number = Math.floor(number / BASE)) {
      digits.push(String.fromCharCode(FIRST_DIGIT + (number % BASE)));
    }
  }
  for (const byte of bytes.toReversed()) {
    shrinkBelow((LEAST * BASE) / 256);
    number = number * 256 + byte;
  }
  shrinkBelow(1);
  return digits.reverse().join("").replaceAll("<", "~");
}

/** Gives a function that reads the next so many bytes. White space in the text is ignored. */
export function readBase93(text: string): (length: number) => Uint8Array<ArrayBuffer> {
  const digits = text.replace(/\s/g, "").replaceAll("~", "<");
  let next = 0;
  let number = 0;
  return (length) =>
    new Uint8Array(length).map(() => {
      while (number < LEAST && next < digits.length) number = number * BASE + digits.charCodeAt(next++) - FIRST_DIGIT;
      const byte = number & 255;
      number >>= 8;
      return byte;
    });
}
