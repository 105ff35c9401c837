// The 6845's counters, which send the picture to the television a line at a time. Games change the registers as the
// beam moves, and draw behind it, so each part of a frame is kept as it was when the beam passed.
import type { Screen } from "../../../machines/bbc/index.ts";
import {
  type Band,
  BYTE_STRIPS,
  byteAddress,
  type Frame,
  haveSameColours,
  isBlanked,
  type Look,
  lookAlike,
  lookOf,
  stripUnits,
  TELETEXT_LINES,
  unbrokenStrips,
} from "../../../machines/bbc/video/bands.ts";
import {
  COLUMNS_SHOWN,
  crtcAddress,
  EXTRA_LINES,
  INTERLACE_AND_DELAY,
  LAST_COLUMN,
  LAST_ROW,
  linesPerRow,
  ROWS_SHOWN,
  START_ADDRESS,
  SYNC_COLUMN,
  SYNC_ROW,
  SYNC_WIDTHS,
  TELETEXT,
  type Video,
} from "../../../machines/bbc/video/registers.ts";
import type { Chips } from "./state.ts";
import { CA1 } from "./via.ts";

/** Times are in the cycles of `Chips`. */
export interface Beam {
  /** When the present line began, and whether it has been added to the frame. */
  lineStart: number;
  isLineShown: boolean;
  line: number;
  row: number;
  /** True in the extra lines after the last row. */
  isInExtraLines: boolean;
  /** True from the 6845's first row until it has shown as many as it should. */
  isShowing: boolean;
  hasSyncedInRow: boolean;
  rowAddress: number;
  /** When the television last went back to its top, and when that pulse will end, if it has not. */
  syncStart: number;
  syncEnd: number | null;
  /** Lines shown since then, which the teletext chip counts. */
  linesShown: number;
  /** The frame that is being sent, and how many of its bands have had their memory copied. */
  sending: Frame;
  bandsKept: number;
}

const TELEVISION_LINE = 128;
/** A television that gets no sync goes back to its top by itself. */
const LONGEST_FRAME = 384 * TELEVISION_LINE;
/** Shorter lines cannot be seen, and would be slow to count. */
const SHORTEST_LINE = 32;
/** A register that is changed before this many cycles of a line have passed counts for all of it. */
const MIDDLE_OF_LINE = 40;

// The usual picture starts this many lines after vertical sync, and this many cycles after the middle of horizontal sync.
const USUAL_TOP = 32;
const USUAL_LEFT = 26;
const TELETEXT_DELAY = 4;

const RAM_END = 0x8000;

export const createFrame = (): Frame => ({ memory: new Uint8Array(RAM_END), bands: [] });

/** Just after a vertical sync in mode 7. */
export const createBeam = (): Beam => ({
  lineStart: 0,
  isLineShown: false,
  line: 2,
  row: 28,
  isInExtraLines: false,
  isShowing: false,
  hasSyncedInRow: true,
  rowAddress: 0,
  syncStart: -2 * TELEVISION_LINE,
  syncEnd: null,
  linesShown: 0,
  sending: createFrame(),
  bandsKept: 0,
});

const lineCycles = ({ crtc, control }: Video): number =>
  Math.max(SHORTEST_LINE, (crtc[LAST_COLUMN] + 1) * stripUnits(control));

/** The 6845 only tests for equality, so a counter that is already past its register goes all the way round. */
const linesLeftInRow = ({ line, isInExtraLines }: Beam, video: Video): number =>
  (((isInExtraLines ? video.crtc[EXTRA_LINES] : linesPerRow(video)) - 1 - line) & 31) + 1;

const syncLines = ({ crtc }: Video): number => crtc[SYNC_WIDTHS] >> 4 || 16;

/** An interlaced frame has half a line more. */
const interlaceCycles = ({ crtc }: Video): number => (crtc[INTERLACE_AND_DELAY] & 1) * (TELEVISION_LINE / 2);

function leftEdge({ crtc, control }: Video): number {
  const afterSync = crtc[LAST_COLUMN] + 1 - crtc[SYNC_COLUMN] - (crtc[SYNC_WIDTHS] & 15) / 2;
  return afterSync * stripUnits(control) - USUAL_LEFT + (control & TELETEXT ? TELETEXT_DELAY : 0);
}

const isSameRow = (above: Band, band: Band): boolean =>
  above.address === band.address && above.firstLine + above.lines === band.firstLine;

/** Copies the memory that the newest bands show, in as few pieces as it can. A row is copied when it is begun. */
function keepMemory(beam: Beam, memory: Uint8Array): void {
  const { bands, memory: kept } = beam.sending;
  let from = 0;
  let to = 0;
  for (; beam.bandsKept < bands.length; beam.bandsKept++) {
    const band = bands[beam.bandsKept];
    const above = beam.bandsKept ? bands[beam.bandsKept - 1] : undefined;
    if (above && isSameRow(above, band) && above.look.columns === band.look.columns) continue;
    for (let column = 0; column < band.look.columns; ) {
      const address = byteAddress(band, column, 0);
      const strips = unbrokenStrips(band, column);
      if (address !== to) {
        if (to) kept.set(memory.subarray(from, to), from);
        from = address;
      }
      to = address + strips * ((band.address + column) & BYTE_STRIPS ? 1 : 8);
      column += strips;
    }
  }
  if (to) kept.set(memory.subarray(from, to), from);
}

const carriesOn = (above: Band, band: Band): boolean =>
  isSameRow(above, band) &&
  above.top + above.lines === band.top &&
  haveSameColours(above.look, band.look) &&
  lookAlike(above, band);

/** Adds lines of the present row to the frame, from `skipped` lines after the present one. */
function showLines(beam: Beam, video: Video, look: Look, skipped: number, count: number): void {
  const { bands } = beam.sending;
  const isTeletext = look.control & TELETEXT;
  const sinceSync = beam.lineStart + skipped * lineCycles(video) - beam.syncStart;
  const top = (Math.round(sinceSync / TELEVISION_LINE) | 0) - USUAL_TOP;
  for (let done = 0; done < count; ) {
    const firstLine = isTeletext ? beam.linesShown % TELETEXT_LINES : (beam.line + skipped + done) & 31;
    const lines = Math.min(count - done, isTeletext ? TELETEXT_LINES - firstLine : count);
    const band = { look, top: top + done, lines, firstLine, address: beam.rowAddress };
    beam.linesShown += lines;
    done += lines;

    const above = bands.length ? bands[bands.length - 1] : undefined;
    if (isBlanked(video) || !look.columns || (above && band.top < above.top + above.lines)) continue;
    if (above && carriesOn(above, band)) above.lines += lines;
    else bands.push(band);
  }
}

function showFrame(chips: Chips, memory: Uint8Array, time: number): void {
  const { beam, frame } = chips;
  keepMemory(beam, memory);
  chips.frame = beam.sending;
  beam.sending = { memory: frame.memory, bands: [] };
  beam.bandsKept = 0;
  beam.syncStart = time;
  beam.linesShown = 0;
}

function startSync(chips: Chips, { memory, video }: Screen): void {
  const { beam } = chips;
  beam.hasSyncedInRow = true;
  if (beam.syncEnd !== null) return;
  beam.lineStart += interlaceCycles(video);
  beam.syncEnd = beam.lineStart + syncLines(video) * lineCycles(video);
  showFrame(chips, memory, beam.lineStart);
}

function startRow(beam: Beam, video: Video): void {
  const { crtc } = video;
  const wasLast = beam.row === (crtc[LAST_ROW] & 127);
  beam.line = 0;
  beam.hasSyncedInRow = false;
  if (beam.isInExtraLines || (wasLast && !(crtc[EXTRA_LINES] & 31))) {
    beam.row = 0;
    beam.rowAddress = crtcAddress(video, START_ADDRESS);
    beam.isInExtraLines = false;
    beam.isShowing = true;
  } else {
    beam.row = (beam.row + 1) & 127;
    beam.rowAddress = (beam.rowAddress + crtc[COLUMNS_SHOWN]) & 0x3fff;
    beam.isInExtraLines = wasLast;
  }
}

/** Runs the 6845 up to the cycle `now`. This must come before any change to the display's registers. */
export function followBeam(chips: Chips, screen: Screen, now: number): void {
  const { beam } = chips;
  const { memory, video } = screen;
  const length = lineCycles(video);
  let look: Look | undefined;
  for (;;) {
    if (beam.row === (video.crtc[ROWS_SHOWN] & 127)) beam.isShowing = false;
    if (beam.row === (video.crtc[SYNC_ROW] & 127) && !beam.hasSyncedInRow) startSync(chips, screen);
    else if (beam.lineStart - beam.syncStart > LONGEST_FRAME) showFrame(chips, memory, beam.lineStart);
    // It is the end of the pulse that interrupts.
    if (beam.syncEnd !== null && now >= beam.syncEnd) {
      beam.syncEnd = null;
      chips.systemVia.flags |= CA1;
    }

    const left = linesLeftInRow(beam, video);
    const elapsed = Math.max(0, now - beam.lineStart);
    const ended = elapsed >= left * length ? left : (elapsed / length) | 0;
    const shown = +beam.isLineShown;
    const passed = Math.max(shown, ended + +(ended < left && elapsed - ended * length >= MIDDLE_OF_LINE));
    if (beam.isShowing && passed > shown) {
      look ??= lookOf(video, leftEdge(video));
      showLines(beam, video, look, shown, passed - shown);
    }
    beam.isLineShown = passed > ended;
    beam.lineStart += ended * length;
    beam.line = (beam.line + ended) & 31;
    if (ended < left) break;
    startRow(beam, video);
  }
  keepMemory(beam, memory);
}

/** The cycle of the next vertical sync's interrupt, if the registers stay as they are; or else one at which to ask again. */
export function nextSync({ beam }: Chips, video: Video): number {
  if (beam.syncEnd !== null) return beam.syncEnd;
  const { crtc } = video;
  const syncRow = crtc[SYNC_ROW] & 127;
  const rowsToSync = (syncRow - beam.row - 1) & 127;
  const rowsToEnd = (crtc[LAST_ROW] - beam.row) & 127;
  const rowLines = linesPerRow(video);
  let lines = linesLeftInRow(beam, video) + syncLines(video);
  if (beam.isInExtraLines) lines += syncRow * rowLines;
  else if (rowsToSync <= rowsToEnd) lines += rowsToSync * rowLines;
  else lines += (rowsToEnd + syncRow) * rowLines + (crtc[EXTRA_LINES] & 31);
  return beam.lineStart + lines * lineCycles(video) + interlaceCycles(video);
}

/** The chips' time has been set back by `length` cycles. */
export function endFrame({ beam }: Chips, length: number): void {
  beam.lineStart -= length;
  beam.syncStart -= length;
  if (beam.syncEnd !== null) beam.syncEnd -= length;
}
