// Games draw behind the beam, so memory at any one moment may lack a sprite that was on the television all along.
import type { Screen } from "../../machines/bbc/index.ts";
import {
  COLUMNS_SHOWN,
  crtcAddress,
  EXTRA_LINES,
  FAST_CLOCK,
  INTERLACE_AND_DELAY,
  LAST_LINE_OF_ROW,
  LAST_ROW,
  ROWS_SHOWN,
  START_ADDRESS,
  SYNC_COLUMN,
  SYNC_ROW,
  TELETEXT,
  type Video,
} from "../../machines/bbc/video/registers.ts";
import type { Chips } from "./state.ts";

const CYCLES_PER_LINE = 128;
const LINES_PER_FRAME = 312;
const PICTURE_LINES = 256;
const RAM_END = 0x8000;
const TELETEXT_MEMORY = 0x7c00;

// Where the usual picture starts: lines after vertical sync, and the column of horizontal sync at 40 strips to a line.
const USUAL_TOP = 32;
const USUAL_SYNC_COLUMN = 49;

/** Changes that are closer together than this are one change. */
const BURST_CYCLES = 16 * CYCLES_PER_LINE;

const within = (value: number, most: number): number => Math.max(0, Math.min(value, most));

const linesPerRow = ({ crtc }: Video): number => (crtc[LAST_LINE_OF_ROW] & 31) + 1;

/** The line after vertical sync at which the picture starts. */
function topLine(video: Video): number {
  const { crtc } = video;
  const line = (crtc[LAST_ROW] + 1 - crtc[SYNC_ROW]) * linesPerRow(video) + crtc[EXTRA_LINES];
  return within(line, LINES_PER_FRAME - crtc[ROWS_SHOWN] * linesPerRow(video));
}

/** An interlaced frame has half a line more. */
export const frameCycles = ({ crtc }: Video): number =>
  LINES_PER_FRAME * CYCLES_PER_LINE + (crtc[INTERLACE_AND_DELAY] & 1) * (CYCLES_PER_LINE / 2);

function startPicture({ frame }: Chips, video: Video): void {
  const { crtc, palette, control } = video;
  const scale = control & FAST_CLOCK ? 2 : 1;
  frame.video.crtc.set(crtc);
  frame.video.palette.set(palette);
  frame.video.control = control;
  frame.video.wrapBytes = video.wrapBytes;
  frame.video.frames++;
  // A television shows more than the usual picture, and we do not, so a picture is never moved off the edge.
  frame.leftMargin = within(USUAL_SYNC_COLUMN * scale - crtc[SYNC_COLUMN], 40 * scale - crtc[COLUMNS_SHOWN]);
  frame.topMargin = within(topLine(video) - USUAL_TOP, PICTURE_LINES - crtc[ROWS_SHOWN] * linesPerRow(video));
}

/** Adds to the frame the rows that the beam has reached by the cycle `now`. */
export function followBeam(chips: Chips, { memory, video }: Screen, now: number): void {
  const { frame } = chips;
  const line = now / CYCLES_PER_LINE;
  if (chips.rowsShown < 0) {
    if (line < topLine(video)) return;
    startPicture(chips, video);
    chips.rowsShown = 0;
    if (video.control & TELETEXT) frame.memory.set(memory.subarray(TELETEXT_MEMORY, RAM_END), TELETEXT_MEMORY);
  }
  const { crtc, control, wrapBytes } = frame.video;
  const rows = Math.min(crtc[ROWS_SHOWN], Math.ceil((line - topLine(frame.video)) / linesPerRow(frame.video)));
  if (control & TELETEXT || rows <= chips.rowsShown) return;
  const start = 8 * crtcAddress(frame.video, START_ADDRESS);
  const rowBytes = 8 * crtc[COLUMNS_SHOWN];
  for (let from = start + chips.rowsShown * rowBytes, end = start + rows * rowBytes; from < end; ) {
    const address = (from < RAM_END ? from : from - wrapBytes) % RAM_END;
    const length = Math.min(end - from, RAM_END - address);
    frame.memory.set(memory.subarray(address, address + length), address);
    from += length;
  }
  chips.rowsShown = rows;
}

/** The program has changed the mode, the palette or the shape of the frame. */
export function noteDisplayChange({ displayChanges }: Chips, now: number): void {
  if (!(now - (displayChanges.at(-1) as number) < BURST_CYCLES)) displayChanges.push(now);
}

/** Vertical sync. One change in a frame is just a new picture, but one part-way down that is changed again is a split. */
export function endFrame(chips: Chips): void {
  const { displayChanges, frame } = chips;
  const top = topLine(frame.video) * CYCLES_PER_LINE;
  const bottom = top + frame.video.crtc[ROWS_SHOWN] * linesPerRow(frame.video) * CYCLES_PER_LINE;
  const isSplit = displayChanges.length > 1 && displayChanges.some((time) => time > top && time < bottom);
  chips.splitFrames = isSplit ? chips.splitFrames + 1 : 0;
  chips.displayChanges = [];
  chips.rowsShown = -1;
}
