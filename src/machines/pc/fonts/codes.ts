import type { CgaPc, Pc } from "../pc.ts";

const QUESTION_MARK = 63;

/** Text is Unicode, or bytes in the PC's code page. */
export type Text = string | Uint8Array;

/** The code that the PC knows a character by, or a question mark's. */
export function codeOf({ characters = "" }: CgaPc, character: string): number {
  if (character <= "\x7f") return character.charCodeAt(0);
  return characters.includes(character) ? characters.indexOf(character) : QUESTION_MARK;
}

export const codesOf = (pc: CgaPc, text: Text): number[] =>
  typeof text === "string" ? [...text.normalize()].map((character) => codeOf(pc, character)) : [...text];

/** The characters that these codes look like on the screen. */
export const decodeText = ({ characters }: Pc, codes: ArrayLike<number>): string =>
  Array.from(codes, (code) => (code ? characters[code] : " ")).join("");
