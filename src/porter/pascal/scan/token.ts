import type { Position } from "../mistake.ts";

/** The letters of the switches that are on, such as "I" for `{$I+}`. */
export type Switches = string;

export const DEFAULT_SWITCHES: Switches = "ADEILSVX";

export interface Token extends Position {
  /** A `newline` occurs only in assembler, where it ends an instruction. */
  readonly kind: "keyword" | "name" | "integer" | "real" | "string" | "symbol" | "newline" | "end";
  /** In lower case, but for a string, which has its characters. */
  readonly text: string;
  /** As it was written. */
  readonly spelling: string;
  readonly value: number;
  readonly switches: Switches;
}

/** The text of a file, a character for each byte of the PC's code page. */
export interface Source {
  readonly name: string;
  readonly text: string;
}

/** The words of objects are not here, so that programs older than version 5.5 may use them as names. */
export const KEYWORDS: ReadonlySet<string> = new Set(
  `and array asm begin case const div do downto else end file for function goto if implementation in inline interface
  label mod nil not of or packed procedure program record repeat set shl shr string then to type unit until uses var
  while with xor`.split(/\s+/),
);

export const isOn = (at: Token, letter: string): boolean => at.switches.includes(letter);
