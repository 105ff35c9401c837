import { CURSOR_ADDRESS, CURSOR_OFF, CURSOR_START, START_ADDRESS, setCrtcAddress } from "../video/registers.ts";
import { shapeOf } from "./characters.ts";
import { bytesPerRow, SCREEN_END } from "./modes.ts";
import { pixelMask, screenAddress, solidByte } from "./pixels.ts";
import { BACKGROUND, FOREGROUND, type Screen, type TextBytes } from "./state.ts";

export const SPACE = 32;
export const DELETE = 127;

/** Teletext has "#", "_" and the pound sign at other codes, so the driver moves them round. */
const TELETEXT_SWAPS: Readonly<Record<number, number>> = { 35: 95, 95: 96, 96: 35 };

const cellOffset = ({ mode }: Screen, x: number, y: number): number => y * bytesPerRow(mode) + x * mode.bytesPerCell;

export const cursorAddress = (screen: Screen): number =>
  screenAddress(screen, cellOffset(screen, screen.textCursor.x, screen.textCursor.y) + (screen.cursorSlip ?? 0));

export function placeCursor(screen: Screen): void {
  // The 6845 counts on past the end of memory, so a cursor in the wrapped part must be given that way.
  const { x, y } = screen.copyCursor ?? screen.textCursor;
  setCrtcAddress(screen.video, CURSOR_ADDRESS, screen.start + cellOffset(screen, x, y));
}

export function textBytesOf({ mode, textColours, textPatterns }: Screen): TextBytes {
  const paper = mode.bitsPerPixel ? solidByte(mode, textColours[BACKGROUND]) : SPACE;
  return textPatterns ?? { ink: solidByte(mode, textColours[FOREGROUND]), paper, blank: paper };
}

const blankByte = (screen: Screen): number => textBytesOf(screen).blank;

export function showCursor(screen: Screen, shown: boolean): void {
  screen.video.crtc[CURSOR_START] = shown ? screen.cursorShape : CURSOR_OFF;
}

export const cursorIsShown = ({ video }: Screen): boolean => (video.crtc[CURSOR_START] & 0x60) !== CURSOR_OFF;

function setStart(screen: Screen, start: number): void {
  screen.start = start;
  setCrtcAddress(screen.video, START_ADDRESS, start);
}

/** Fills the window's part of a row, with a copy of row `from` or else with the background. */
function fillRow(screen: Screen, y: number, from?: number): void {
  const { memory, textWindow } = screen;
  const blank = blankByte(screen);
  const shift = cellOffset(screen, 0, (from ?? y) - y);
  const end = cellOffset(screen, textWindow.right + 1, y);
  for (let offset = cellOffset(screen, textWindow.left, y); offset < end; offset++) {
    memory[screenAddress(screen, offset)] = shift ? memory[screenAddress(screen, offset + shift)] : blank;
  }
}

/** Moves the text up (1) or down (-1). With no window set, only the hardware's start address moves. */
function scroll(screen: Screen, direction: number): void {
  const { top, bottom } = screen.textWindow;
  const [first, last] = direction > 0 ? [top, bottom] : [bottom, top];
  if (screen.textWindowSet) {
    for (let y = first; y !== last; y += direction) fillRow(screen, y, y + direction);
  } else {
    const row = bytesPerRow(screen.mode);
    setStart(screen, screenAddress(screen, direction > 0 ? row : SCREEN_END - screen.mode.base - row));
  }
  fillRow(screen, last);
  if (screen.copyCursor) screen.copyCursor.y = Math.max(top, Math.min(bottom, screen.copyCursor.y - direction));
}

/** The driver works out the cursor's address afresh for every move but a step along the row. */
export function moveTextCursor(screen: Screen, x: number, y: number): void {
  screen.textCursor = { x, y };
  screen.cursorSlip = x * (screen.mode.columnSlip ?? 0);
}

export function textHome(screen: Screen): void {
  moveTextCursor(screen, screen.textWindow.left, screen.textWindow.top);
}

/** CLS, or VDU 12. */
export function clearText(screen: Screen): void {
  if (screen.textWindowSet) {
    for (let y = screen.textWindow.top; y <= screen.textWindow.bottom; y++) fillRow(screen, y);
  } else {
    setStart(screen, screen.mode.base);
    screen.memory.fill(blankByte(screen), screen.start, SCREEN_END);
  }
  screen.linesOnPage = 0;
  textHome(screen);
}

function changeRow(screen: Screen, direction: number, edge: number, otherEdge: number): void {
  const { x, y } = screen.textCursor;
  if (y === edge && !screen.neverScrolls) scroll(screen, direction);
  moveTextCursor(screen, x, y !== edge ? y + direction : screen.neverScrolls ? otherEdge : y);
}

export function textDown(screen: Screen): void {
  screen.linesOnPage++;
  changeRow(screen, 1, screen.textWindow.bottom, screen.textWindow.top);
}

export function textUp(screen: Screen): void {
  screen.linesOnPage = Math.max(0, screen.linesOnPage - 1);
  changeRow(screen, -1, screen.textWindow.top, screen.textWindow.bottom);
}

export function textRight(screen: Screen): void {
  if (screen.textCursor.x++ < screen.textWindow.right) return;
  screen.textCursor.x = screen.textWindow.left;
  textDown(screen);
}

export function textLeft(screen: Screen): void {
  if (screen.textCursor.x-- > screen.textWindow.left) return;
  screen.textCursor.x = screen.textWindow.right;
  textUp(screen);
}

/** TAB, or VDU 31: from the window's top left. A place outside the window is ignored. */
export function tab(screen: Screen, x: number, y: number): void {
  const { left, bottom, right, top } = screen.textWindow;
  if (left + x <= right && top + y <= bottom) moveTextCursor(screen, left + x, top + y);
}

/** The bits of a byte that belong to those pixels of a shape's row that fall in one strip of its cell. */
function stripMask(bitsPerPixel: number, row: number, strip: number): number {
  if (bitsPerPixel === 1) return row;
  return bitsPerPixel === 2 ? ((row >> (4 - 4 * strip)) & 15) * 0x11 : ((row >> (6 - 2 * strip)) & 3) * 0x55;
}

/** Draws a character at the text cursor, without moving on. */
export function drawText(screen: Screen, code: number): void {
  const { memory, mode } = screen;
  const address = cursorAddress(screen);
  if (!mode.bitsPerPixel) {
    memory[address] = TELETEXT_SWAPS[code] ?? code;
    return;
  }
  const { ink, paper } = textBytesOf(screen);
  const shape = shapeOf(screen, code);
  for (let at = 0; at < 8 * mode.bitsPerPixel && address + at < SCREEN_END; at++) {
    const mask = stripMask(mode.bitsPerPixel, shape[at & 7], at >> 3);
    memory[address + at] = (ink & mask) | (paper & ~mask);
  }
}

/** OSBYTE 135: the lowest printing code that matches the cursor's cell, or 0. Any colour but the background is ink. */
export function characterAtCursor(screen: Screen): number {
  const { memory, mode } = screen;
  const address = cursorAddress(screen);
  if (!mode.bitsPerPixel)
    return [35, 95, 96].find((code) => TELETEXT_SWAPS[code] === memory[address]) ?? memory[address];
  const paper = blankByte(screen);
  const rows = new Uint8Array(8);
  for (let x = 0; x < 8; x++) {
    const strip = address + ((x * mode.bitsPerPixel) >> 3) * 8;
    for (let y = 0; y < 8; y++) if ((memory[strip + y] ^ paper) & pixelMask(mode, x)) rows[y] |= 0x80 >> x;
  }
  for (let code = SPACE; code < 256; code++) {
    if (code !== DELETE && shapeOf(screen, code).every((row, y) => row === rows[y])) return code;
  }
  return 0;
}
