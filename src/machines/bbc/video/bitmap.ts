import { createPicture, type Picture } from "../../../core/picture.ts";
import { BLACK, INVERSE, pixelOf } from "./colours.ts";
import {
  COLUMNS_SHOWN,
  CURSOR_ADDRESS,
  CURSOR_END,
  CURSOR_START,
  crtcAddress,
  cursorIsLit,
  FAST_CLOCK,
  INTERLACE_AND_DELAY,
  LAST_LINE_OF_ROW,
  ROWS_SHOWN,
  SECOND_FLASH_COLOUR,
  START_ADDRESS,
  type Video,
} from "./registers.ts";

/** Shows memory as the video registers say. It reuses its picture, and converts only what has changed. */
export type Display = (screen: {
  readonly memory: Uint8Array;
  readonly video: Video;
  /** For a picture that does not fill the frame: its margins, in strips and in lines. */
  readonly leftMargin?: number;
  readonly topMargin?: number;
}) => Picture;

const LINES = 256;
const BLANKED = 0x30;

/** The 16 entries as they show now, with each flashing colour one way or the other. */
const shownColours = ({ control, palette }: Video): Uint8Array =>
  palette.map((colour) => (colour & 8 && control & SECOND_FLASH_COLOUR ? ~colour : colour));

/** The pixels of each of the 256 bytes. The ULA takes a palette entry from bits 7, 5, 3 and 1, then shifts in a 1. */
function pixelTable(colours: Uint8Array, pixelsPerByte: number): Uint32Array {
  return Uint32Array.from({ length: 256 * pixelsPerByte }, (_, at) => {
    const bits = ((Math.floor(at / pixelsPerByte) + 1) << (at % pixelsPerByte)) - 1;
    return pixelOf(colours[((bits >> 4) & 8) | ((bits >> 3) & 4) | ((bits >> 2) & 2) | ((bits >> 1) & 1)]);
  });
}

/** Everything besides memory and the start address that the picture depends on. */
function setupOf(video: Video): number[] {
  const cursor = cursorIsLit(video) ? [crtcAddress(video, CURSOR_ADDRESS), crtcAddress(video, START_ADDRESS)] : [-1];
  return [video.control >> 1, ...shownColours(video), ...video.crtc.subarray(0, START_ADDRESS), ...cursor];
}

/** The display for modes 0 to 6. */
export function createBitmapDisplay(): Display {
  let setup: number[] = [];
  // Two words for each strip of eight lines, as last converted, in the order shown.
  const shown = new Int32Array(2 * 80 * LINES);
  let picture = createPicture(0, 0, 0);
  let table: Uint32Array;

  return ({ memory, video, leftMargin = 0, topMargin = 0 }) => {
    const { control, crtc } = video;
    const strips = control & FAST_CLOCK ? 80 : 40;
    const width = 80 << ((control >> 2) & 3);
    const pixelsPerByte = width / strips;
    const before = setup;
    setup = setupOf(video);
    const stale = setup.some((value, at) => value !== before[at]);
    if (stale) {
      if (picture.width !== width) picture = createPicture(width, LINES, 4 / 3);
      picture.pixels.fill(pixelOf(BLACK));
      table = pixelTable(shownColours(video), pixelsPerByte);
    }

    const { pixels } = picture;
    const words = new Int32Array(memory.buffer, memory.byteOffset, 0x2000);
    const columns = Math.min(crtc[COLUMNS_SHOWN], strips);
    const rowLines = (crtc[LAST_LINE_OF_ROW] & 31) + 1;
    const rows = (crtc[INTERLACE_AND_DELAY] & BLANKED) === BLANKED ? 0 : crtc[ROWS_SHOWN];
    const start = crtcAddress(video, START_ADDRESS);
    const hasCursor = cursorIsLit(video);
    const cursor = crtcAddress(video, CURSOR_ADDRESS);
    const wrapWords = video.wrapBytes >> 2;
    const cursorStrips = 8 / pixelsPerByte;
    // Kept in the picture as it goes: with work left after the loop, V8 would abandon its compiled code every frame.
    picture.changedTop = stale ? 0 : LINES;
    picture.changedBottom = stale ? LINES : 0;

    for (let row = 0, top = topMargin; row < rows && top < LINES; row++, top += rowLines) {
      // Lines past the eighth of a row have no memory and stay black.
      const lines = Math.min(8, rowLines, LINES - top);
      const first = start + row * crtc[COLUMNS_SHOWN];
      // Most strips are as they were, and finding that out is most of a frame's work.
      for (let column = 0, place = 2 * row * strips; column < columns; column++, place += 2) {
        const strip = first + column;
        const word = (strip < 0x1000 ? 2 * strip : 2 * strip - wrapWords) & 0x1fff;
        if (shown[place] === words[word] && shown[place + 1] === words[word + 1] && !stale) continue;
        shown[place] = words[word];
        shown[place + 1] = words[word + 1];
        picture.changedTop = Math.min(picture.changedTop, top);
        picture.changedBottom = Math.max(picture.changedBottom, top + lines);

        const underCursor = hasCursor && strip >= cursor && strip < cursor + cursorStrips;
        for (let line = 0; line < lines; line++) {
          const lit = underCursor && line >= (crtc[CURSOR_START] & 31) && line <= crtc[CURSOR_END];
          const from = memory[4 * word + line] * pixelsPerByte;
          const to = (top + line) * width + (leftMargin + column) * pixelsPerByte;
          for (let pixel = 0; pixel < pixelsPerByte; pixel++) {
            pixels[to + pixel] = table[from + pixel] ^ (lit ? INVERSE : 0);
          }
        }
      }
    }
    return picture;
  };
}
