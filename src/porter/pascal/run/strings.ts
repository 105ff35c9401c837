import type { Machine, Natives } from "./machine.ts";
import { formatReal, type Parsed, parseInteger, parseReal } from "./numerals.ts";

const LONGEST = 255;

/** Copy and Insert take an index below 1 as 1. */
const fromStart = (index: number): number => Math.max(index, 1) - 1;

export function createStrings({ program, view, cpu }: Machine): Natives {
  const val = (parse: (text: string) => Parsed) => (text: string, code: number) => {
    const { value, position } = parse(text);
    view.setInt16(code, position, true);
    return value;
  };

  return {
    character: (code: number) => String.fromCharCode(code),
    codeAt: (text: string, index: number) => (index ? text.charCodeAt(index - 1) || 0 : text.length),
    beforeZero: (text: string) => text.split("\0")[0],
    lengthOf: (text: string) => text.length,
    concat: (left: string, right: string) => (left + right).slice(0, LONGEST),
    copy: (text: string, index: number, count: number) =>
      text.slice(fromStart(index), fromStart(index) + Math.max(count, 0)),
    pos: (part: string, text: string) => (part ? text.indexOf(part) + 1 : 0),
    insert: (part: string, text: string, index: number) =>
      text.slice(0, fromStart(index)) + part + text.slice(fromStart(index)),
    remove: (text: string, index: number, count: number) =>
      index < 1 || count < 1 ? text : text.slice(0, index - 1) + text.slice(index - 1 + count),
    upCase: (code: number) => (code >= 97 && code <= 122 ? code - 32 : code),
    pad(text: string, width: number): string {
      cpu.left -= Math.max(width, 0);
      return text.padStart(width);
    },
    formatInteger: String,
    formatBoolean: (value: number) => (value ? "TRUE" : "FALSE"),
    formatReal: (value: number, width?: number, decimals?: number) =>
      formatReal(program.usesCoprocessor, value, width, decimals),
    valInteger: val(parseInteger),
    valReal: val(parseReal),
  };
}
