// The picture of modes 0 to 6 in their usual shapes, painted afresh each time. It is a tenth the size of the display.
import { createPicture, type Picture } from "../../../../core/picture.ts";
import type { Screen } from "../../../../machines/bbc/vdu/state.ts";
import { pixelOf } from "../../../../machines/bbc/video/colours.ts";
import * as registers from "../../../../machines/bbc/video/registers.ts";
import { leftOut } from "../left-out.ts";

const LINES = 256;
const PAST_RAM = 0x1000;
/** Bits of the 6845's register 8 that blank the picture or the cursor. */
const BLANKING = 0xf0;

export function plainPicture({ memory, video, mode: { columns, rows, bitsPerPixel } }: Screen): Picture {
  const { crtc, control, palette } = video;
  const strips = columns * bitsPerPixel;
  const isUsual = crtc[registers.COLUMNS_SHOWN] === strips && crtc[registers.ROWS_SHOWN] === rows;
  if (!isUsual || crtc[registers.INTERLACE_AND_DELAY] & BLANKING) throw leftOut("this kind of screen");
  const picture = createPicture(8 * columns, LINES, 4 / 3);
  const lines = registers.linesPerRow(video);
  const start = registers.crtcAddress(video, registers.START_ADDRESS);
  const cursor = registers.crtcAddress(video, registers.CURSOR_ADDRESS);
  const flash = control & registers.SECOND_FLASH_COLOUR ? 7 : 0;
  let at = 0;

  for (let y = 0; y < LINES; y++) {
    const line = y % lines;
    const row = (y - line) / lines;
    const isCursorLine =
      registers.cursorIsLit(video) && line >= (crtc[registers.CURSOR_START] & 31) && line <= crtc[registers.CURSOR_END];
    for (let strip = start + row * strips; strip < start + (row + 1) * strips; strip++) {
      const invert = isCursorLine && strip >= cursor && strip < cursor + bitsPerPixel ? 7 : 0;
      let bits = memory[((8 * strip - (strip & PAST_RAM ? video.wrapBytes : 0)) & 0x7fff) | line];
      for (let used = 0; used < 8; used += bitsPerPixel) {
        // The ULA takes its palette's entry from bits 7, 5, 3 and 1, and then shifts in a 1.
        const colour = palette[((bits >> 4) & 8) | ((bits >> 3) & 4) | ((bits >> 2) & 2) | ((bits >> 1) & 1)];
        picture.pixels[at++] = pixelOf(line < 8 && row < rows ? colour ^ (colour > 7 ? flash : 0) ^ invert : 0);
        bits = 2 * bits + 1;
      }
    }
  }
  return picture;
}
