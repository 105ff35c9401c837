import { type CgaPc, outSmallTextXY, setColor, setTextJustify, setTextStyle } from "../../../machines/pc/index.ts";

const SMALL_FONT = 2;
export const LINE_HEIGHT = 10;
export const LETTER_WIDTH = 6;

/** The stroke font's sizes that are 6, 8, 12 and 24 pixels a letter. */
export const BODY = 4;
export const MENU = 5;
const HEADING = 7;
export const BANNER = 10;

export function letter(pc: CgaPc, x: number, y: number, colour: number, text: string, size = BODY, justify = 0): void {
  setColor(pc, colour);
  setTextStyle(pc, SMALL_FONT, 0, size);
  setTextJustify(pc, justify, 2);
  outSmallTextXY(pc, x, y, text);
}

export const centre = (pc: CgaPc, y: number, colour: number, text: string, size = BODY): void =>
  letter(pc, 160, y, colour, text, size, 1);

/** Stamped twice, a pixel apart. */
export function heading(pc: CgaPc, y: number, colour: number, text: string, size = HEADING): void {
  for (const x of [159, 160]) letter(pc, x, y, colour, text, size, 1);
}

export const wrap = (paragraph: string, columns: number): string[] =>
  paragraph.match(new RegExp(`\\S.{0,${columns - 1}}(?= |$)`, "g")) ?? [];

/** Wraps each line of `text` as a paragraph, and returns the y below the last. */
export function paragraphs(pc: CgaPc, x: number, top: number, columns: number, colour: number, text: string): number {
  let y = top;
  for (const paragraph of text.split("\n")) {
    for (const line of wrap(paragraph, columns)) {
      letter(pc, x, y, colour, line);
      y += LINE_HEIGHT;
    }
    y += LINE_HEIGHT / 2;
  }
  return y;
}
