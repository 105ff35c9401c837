// The Crt unit's text, as it appears in the graphics modes: opaque cells of 8 x 8.
import { isInked } from "./bitmap-font.ts";
import { readPixel, writePixel } from "./cga.ts";
import { CGA_HI, setBkColor, setGraphMode } from "./graph.ts";
import { type Box, type Pc, startCrt } from "./pc.ts";

const LIGHT_GREY = 7;

function paintCells({ cga }: Pc, cells: Box, colourAt: (x: number, y: number) => number): void {
  for (let y = cells.top * 8 - 8; y < cells.bottom * 8; y++) {
    for (let x = cells.left * 8 - 8; x < cells.right * 8; x++) writePixel(cga, x, y, colourAt(x, y));
  }
}

function cursorCell({ crt: { window, column, row } }: Pc): Box {
  const [left, top] = [window.left + column - 1, window.top + row - 1];
  return { left, top, right: left, bottom: top };
}

function newLine(pc: Pc): void {
  const { crt, cga } = pc;
  crt.column = 1;
  if (cursorCell(pc).top < crt.window.bottom) crt.row++;
  else paintCells(pc, crt.window, (x, y) => (y + 8 < crt.window.bottom * 8 ? readPixel(cga, x, y + 8) : 0));
}

/** A place outside the window is ignored. */
export function gotoXY({ crt }: Pc, column: number, row: number): void {
  const { left, top, right, bottom } = crt.window;
  if (column < 1 || row < 1 || column > right - left + 1 || row > bottom - top + 1) return;
  crt.column = column;
  crt.row = row;
}

export const whereX = (pc: Pc): number => pc.crt.column;
export const whereY = (pc: Pc): number => pc.crt.row;

export function textColor(pc: Pc, colour: number): void {
  pc.crt.colour = colour;
}

export function write(pc: Pc, text: string): void {
  const { crt } = pc;
  for (const character of text) {
    if (character === "\n") newLine(pc);
    else if (character === "\r") crt.column = 1;
    else if (character === "\b") gotoXY(pc, crt.column - 1, crt.row);
    else {
      const cell = cursorCell(pc);
      paintCells(pc, cell, (x, y) => (isInked(character, x & 7, y & 7) ? crt.colour : 0));
      if (cell.left < crt.window.right) crt.column++;
      else newLine(pc);
    }
  }
}

export const writeLn = (pc: Pc, text = ""): void => write(pc, `${text}\n`);

export function clrScr(pc: Pc): void {
  paintCells(pc, pc.crt.window, () => 0);
  gotoXY(pc, 1, 1);
}

export const clrEol = (pc: Pc): void => paintCells(pc, { ...cursorCell(pc), right: pc.crt.window.right }, () => 0);

/** Crt's `Window`. One that does not fit the screen is ignored. */
export function textWindow(pc: Pc, left: number, top: number, right: number, bottom: number): void {
  const screen = startCrt(pc.cga).window;
  if (left < 1 || top < 1 || left > right || top > bottom || right > screen.right || bottom > screen.bottom) return;
  pc.crt.window = { left, top, right, bottom };
  gotoXY(pc, 1, 1);
}

/** `CloseGraph`, `RestoreCrtMode` and `TextMode`: 80 columns of grey text, drawn at 640 x 200. */
export function closeGraph(pc: Pc): void {
  setGraphMode(pc, CGA_HI);
  setBkColor(pc, LIGHT_GREY);
}
