// The VDU driver's variables in page 3 and in zero page, which programs read, and poke to bend the driver.
import type { Bbc, Point, Screen } from "../../../machines/bbc/index.ts";
import * as at from "../../../machines/bbc/os/vdu-variables.ts";
import { bytesPerRow, modeOf, SCREEN_END } from "../../../machines/bbc/vdu/modes.ts";
import { solidByte } from "../../../machines/bbc/vdu/pixels.ts";
import { cursorAddress, textBytesOf } from "../../../machines/bbc/vdu/text.ts";
import { signed16 } from "../../../machines/bbc/vdu/windows.ts";
import type { Processor } from "../cpu/processor.ts";
import { wordAt } from "../cpu/registers.ts";
import type { Machine } from "../machine.ts";
import { VIDEO_CONTROL } from "./addresses.ts";

const PAGE = 0x300;
const VIDEO_ULA = 0xfe20;

// In a copy of the variables, the twelve bytes from &D0 follow page 3's.
const ZERO_PAGE = 0xd0;
const STATUS = at.VDU_VARIABLES;
/** A byte of text is its pixels, ORed with the first of these and XORed with the second. */
const TEXT_MASKS = STATUS + 2;
const CELL_ADDRESS = STATUS + 8;
const VARIABLES = STATUS + 12;

/** Points at a table of the offset of each row, high byte first. */
const ROW_TABLE_POINTER = 0xe0;
export const ROW_TABLE = 0xc375;
export const TELETEXT_ROW_TABLE = 0xc3b5;

const LOWEST_BASE = 0x100;

const addressOf = (offset: number): number => (offset < STATUS ? PAGE + offset : ZERO_PAGE + offset - STATUS);

/** For work that only reads, such as POINT. */
export const nothingOf = (_: Screen, copy: Uint8Array): Uint8Array => copy;

/** All that printing, drawing and the windows can change. */
export function positionsOf(screen: Screen, copy: Uint8Array): Uint8Array {
  at.putPositions(copy, screen);
  copy[STATUS] = at.vduStatus(screen);
  copy[CELL_ADDRESS] = copy[at.CURSOR_ADDRESS];
  copy[CELL_ADDRESS + 1] = copy[at.CURSOR_ADDRESS + 1];
  return copy;
}

function variablesOf(screen: Screen, copy: Uint8Array): Uint8Array {
  const { ink, paper } = textBytesOf(screen);
  at.putVduVariables(copy, screen);
  copy[TEXT_MASKS] = screen.mode.bitsPerPixel && paper ^ ~ink;
  copy[TEXT_MASKS + 1] = screen.mode.bitsPerPixel && ~ink;
  return positionsOf(screen, copy);
}

const pointAt = (copy: Uint8Array, offset: number): Point => ({
  x: signed16(wordAt(copy, offset)),
  y: signed16(wordAt(copy, offset + 2)),
});

/** A program that only uses this memory for itself must not be able to send the driver outside the screen. */
function adoptPositions(screen: Screen, copy: Uint8Array): void {
  const [left, bottom, right, top] = copy.subarray(at.TEXT_WINDOW);
  if (left <= right && right < 128 && top <= bottom && bottom < 40) screen.textWindow = { left, bottom, right, top };
  const [x, y] = copy.subarray(at.TEXT_CURSOR);
  if (x < 128 && y < 40) screen.textCursor = { x, y };
  const low = pointAt(copy, at.GRAPHICS_WINDOW);
  const high = pointAt(copy, at.GRAPHICS_WINDOW + 4);
  if (low.x >= 0 && high.x < 640 && low.y >= 0 && high.y < 256) {
    screen.graphicsWindow = { left: low.x, bottom: low.y, right: high.x, top: high.y };
  }
  screen.origin = pointAt(copy, at.ORIGIN);
  screen.graphicsCursor = pointAt(copy, at.GRAPHICS_CURSOR);
  screen.previousPixel = pointAt(copy, at.PREVIOUS_PIXEL);
  screen.pixel = pointAt(copy, at.PIXEL);
}

/** Programs make screens of their own by moving the base, and by changing the length of a row or the depth of a pixel. */
function adoptShape(screen: Screen, copy: Uint8Array): void {
  const mode = { ...screen.mode, number: copy[at.MODE] };
  const base = copy[at.BASE_PAGE] << 8;
  const start = wordAt(copy, at.START);
  const rowBytes = wordAt(copy, at.ROW_BYTES);
  const cellBytes = copy[at.CELL_BYTES];
  const bitsPerPixel = Math.log2(copy[at.LAST_COLOUR] + 1);
  if (base >= LOWEST_BASE && base < SCREEN_END) mode.base = base;
  if (start >= LOWEST_BASE && start < SCREEN_END) screen.start = start;
  if (cellBytes && cellBytes <= 64) {
    mode.bytesPerCell = cellBytes;
    mode.columnSlip = ([1, 16].includes(cellBytes) ? cellBytes : cellBytes < 16 ? 8 : 32) - cellBytes;
  }
  if (rowBytes && rowBytes <= 1024 && rowBytes !== bytesPerRow(mode)) mode.rowBytes = rowBytes;
  if ([0, 1, 2, 4].includes(bitsPerPixel)) mode.bitsPerPixel = bitsPerPixel;
  mode.hasGraphics = copy[at.LAST_PIXEL_OF_BYTE] > 0 && mode.bitsPerPixel > 0;
  // Pixels of another width, such as the sixteen colours of "mode 8", change the scale of graphics.
  if (mode.hasGraphics && (copy[at.LAST_PIXEL_OF_BYTE] + 1) * mode.bitsPerPixel === 8) {
    const usual = modeOf(mode.number);
    mode.rowBytes = bytesPerRow(mode);
    mode.columns = (usual.columns * usual.bitsPerPixel) / mode.bitsPerPixel || mode.columns;
  }
  screen.mode = mode;
}

function adoptColours(screen: Screen, copy: Uint8Array): void {
  const ink = ~copy[TEXT_MASKS + 1] & 255;
  screen.textPatterns = { ink, paper: copy[TEXT_MASKS] ^ copy[TEXT_MASKS + 1], blank: copy[at.TEXT_COLOURS + 1] };
  screen.inks = screen.inks.map((old, side) => {
    const pattern = copy[at.GRAPHICS_COLOURS + side];
    const colour = Array.from({ length: 16 }, (_, each) => solidByte(screen.mode, each)).indexOf(pattern);
    return { colour: colour < 0 ? old.colour : colour, action: copy[at.GRAPHICS_ACTIONS + side], pattern };
  });
}

function adopt(screen: Screen, copy: Uint8Array): void {
  adoptPositions(screen, copy);
  adoptShape(screen, copy);
  adoptColours(screen, copy);
  const address = wordAt(copy, at.CURSOR_ADDRESS);
  screen.cursorSlip = 0;
  if (address >= screen.mode.base && address < SCREEN_END) screen.cursorSlip = address - cursorAddress(screen);
  screen.cursorShape = copy[at.CURSOR_SHAPE];
  screen.softGroups = copy[at.SOFT_GROUPS];
  screen.fontPages = [...copy.subarray(at.FONT_PAGES, at.FONT_PAGES + screen.fontPages.length)];
  const has = (bit: number): boolean => (copy[STATUS] & (1 << bit)) !== 0;
  Object.assign(screen, {
    neverScrolls: has(1) && !screen.copyCursor,
    paged: has(2),
    textWindowSet: has(3),
    textAtGraphics: has(5) && screen.mode.hasGraphics,
    disabled: has(7),
  });
}

/** Stores every variable, as a change of mode does. */
export function showScreenVariables({ memory, screen, variables }: Bbc): Uint8Array {
  const copy = variablesOf(screen, new Uint8Array(VARIABLES));
  memory.set(copy.subarray(0, STATUS), PAGE);
  memory.set(copy.subarray(STATUS), ZERO_PAGE);
  const table = screen.mode.bitsPerPixel ? ROW_TABLE : TELETEXT_ROW_TABLE;
  memory.set([table, table >> 8], ROW_TABLE_POINTER);
  variables[VIDEO_CONTROL] = screen.video.control;
  screen.inMemory = copy;
  return copy;
}

const before = new Uint8Array(VARIABLES);
const after = new Uint8Array(VARIABLES);
const beforeWords = new Int32Array(before.buffer);
const afterWords = new Int32Array(after.buffer);

function isPoked(memory: Uint8Array, known: Uint8Array): boolean {
  let differences = 0;
  for (let offset = 0; offset < STATUS; offset++) differences |= memory[PAGE + offset] ^ known[offset];
  for (let offset = STATUS; offset < VARIABLES; offset++)
    differences |= memory[ZERO_PAGE - STATUS + offset] ^ known[offset];
  return differences !== 0;
}

/**
 * Does some of the driver's work. It first takes up what the program has poked, and then stores only what the work has
 * changed, since a program that does without a part of the driver may be using its memory. `encode` must cover all
 * that the work can change.
 */
export function keepingScreen<Result>(bbc: Bbc, work: () => Result, encode = variablesOf): Result {
  const { memory, screen } = bbc;
  const known = screen.inMemory ?? showScreenVariables(bbc);
  if (isPoked(memory, known)) {
    variablesOf(screen, after);
    for (let offset = 0; offset < VARIABLES; offset++) {
      if (memory[addressOf(offset)] !== known[offset]) after[offset] = known[offset] = memory[addressOf(offset)];
    }
    adopt(screen, after);
  }
  encode(screen, before);
  const { mode } = screen;
  const result = work();
  if (screen.mode !== mode) showScreenVariables(bbc);
  else {
    after.set(before);
    encode(screen, after);
    for (let word = 0; word < beforeWords.length; word++) {
      if (beforeWords[word] === afterWords[word]) continue;
      for (let offset = 4 * word; offset < 4 * word + 4; offset++) {
        if (after[offset] !== before[offset]) memory[addressOf(offset)] = known[offset] = after[offset];
      }
    }
  }
  return result;
}

/** Comes before the library changes the display's registers. Writing one with what it holds has no other effect. */
export function letBeamCatchUp({ bbc, chips }: Machine, processor: Processor): void {
  const wasTouched = chips?.isTouched ?? false;
  processor.write(VIDEO_ULA, bbc.screen.video.control);
  // This is not the program's own doing.
  if (chips) chips.isTouched = wasTouched;
}
