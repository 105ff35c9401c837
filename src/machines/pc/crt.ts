// The Crt unit's text: characters and attributes in the text modes, and opaque cells of 8 x 8 in the graphics modes.
import { cellAddress, readPixel, writePixel } from "./cga.ts";
import { codeOf, isLit } from "./characters.ts";
import { type Box, type Pc, startCrt } from "./pc.ts";

/** 40 columns of colour text. */
export const CO40 = 1;
/** 80 columns of colour text. */
export const CO80 = 3;
/** Add it to a colour for `textColor`. */
export const BLINK = 128;

const SPACE = 32;

function forCells({ left, top, right, bottom }: Box, action: (column: number, row: number) => void): void {
  for (let row = top; row <= bottom; row++) for (let column = left; column <= right; column++) action(column, row);
}

function paintCell({ cga }: Pc, column: number, row: number, colourAt: (x: number, y: number) => number): void {
  for (let y = row * 8 - 8; y < row * 8; y++) {
    for (let x = column * 8 - 8; x < column * 8; x++) writePixel(cga, x, y, colourAt(x, y));
  }
}

function fillCells(pc: Pc, cells: Box, code: number): void {
  const { cga, crt } = pc;
  forCells(cells, (column, row) => {
    if (cga.text) cga.memory.set([code, crt.attribute], cellAddress(cga, column, row));
    else paintCell(pc, column, row, (x, y) => (isLit(code, x & 7, y & 7) ? crt.attribute : 0));
  });
}

function cursorCell({ crt: { window, column, row } }: Pc): Box {
  const [left, top] = [window.left + column - 1, window.top + row - 1];
  return { left, top, right: left, bottom: top };
}

function scroll(pc: Pc): void {
  const { cga, crt } = pc;
  forCells({ ...crt.window, bottom: crt.window.bottom - 1 }, (column, row) => {
    const below = cellAddress(cga, column, row + 1);
    if (cga.text) cga.memory.copyWithin(cellAddress(cga, column, row), below, below + 2);
    else paintCell(pc, column, row, (x, y) => readPixel(cga, x, y + 8));
  });
  fillCells(pc, { ...crt.window, top: crt.window.bottom }, SPACE);
}

function newLine(pc: Pc): void {
  const isLast = cursorCell(pc).top === pc.crt.window.bottom;
  if (isLast) scroll(pc);
  gotoXY(pc, 1, pc.crt.row + Number(!isLast));
}

/** A place outside the window is ignored. */
export function gotoXY({ cga, crt }: Pc, column: number, row: number): void {
  const { left, top, right, bottom } = crt.window;
  if (column < 1 || row < 1 || column > right - left + 1 || row > bottom - top + 1) return;
  crt.column = column;
  crt.row = row;
  if (cga.text) cga.text.cursor = cellAddress(cga, left + column - 1, top + row - 1);
}

export const whereX = (pc: Pc): number => pc.crt.column;
export const whereY = (pc: Pc): number => pc.crt.row;

/** From 0 to 15. More than that blinks. */
export function textColor({ crt }: Pc, colour: number): void {
  crt.attribute = (crt.attribute & 0x70) | (colour & 15) | (colour > 15 ? BLINK : 0);
}

/** From 0 to 7. The graphics modes take no notice. */
export function textBackground({ crt }: Pc, colour: number): void {
  crt.attribute = (crt.attribute & 0x8f) | ((colour & 7) << 4);
}

export function write(pc: Pc, text: string): void {
  const { crt } = pc;
  for (const character of text) {
    if (character === "\n") newLine(pc);
    else if (character === "\r") gotoXY(pc, 1, crt.row);
    else if (character === "\b") gotoXY(pc, crt.column - 1, crt.row);
    else {
      const cell = cursorCell(pc);
      fillCells(pc, cell, codeOf(character));
      if (cell.left < crt.window.right) gotoXY(pc, crt.column + 1, crt.row);
      else newLine(pc);
    }
  }
}

export const writeLn = (pc: Pc, text = ""): void => write(pc, `${text}\n`);

export function clrScr(pc: Pc): void {
  fillCells(pc, pc.crt.window, SPACE);
  gotoXY(pc, 1, 1);
}

export const clrEol = (pc: Pc): void => fillCells(pc, { ...cursorCell(pc), right: pc.crt.window.right }, SPACE);

/** Crt's `Window`. One that does not fit the screen is ignored. */
export function textWindow(pc: Pc, left: number, top: number, right: number, bottom: number): void {
  const screen = startCrt(pc.cga).window;
  if (left < 1 || top < 1 || left > right || top > bottom || right > screen.right || bottom > screen.bottom) return;
  pc.crt.window = { left, top, right, bottom };
  gotoXY(pc, 1, 1);
}

/** Clears the screen for light grey text on black. The black-and-white modes, 0 and 2, are shown in colour too. */
export function textMode(pc: Pc, mode: number): void {
  pc.cga.bitsPerPixel = mode <= CO40 ? 2 : 1;
  pc.cga.text = { cursor: 0, showsCursor: true };
  pc.crt = startCrt(pc.cga);
  clrScr(pc);
}

/** Crt had no such routine, so every game asked the BIOS. */
export function showCursor({ cga }: Pc, shown: boolean): void {
  if (cga.text) cga.text.showsCursor = shown;
}

/** `CloseGraph` and `RestoreCrtMode`. */
export const closeGraph = (pc: Pc): void => textMode(pc, CO80);
