import { systemFont } from "../font.ts";
import {
  COLUMNS_SHOWN,
  CURSOR_END,
  createVideo,
  INTERLACE_AND_DELAY,
  LAST_LINE_OF_ROW,
  ROWS_SHOWN,
} from "../video/registers.ts";
import { resetColours } from "./colours.ts";
import { bytesPerRow, modeOf, SCREEN_END } from "./modes.ts";
import type { Screen } from "./state.ts";
import { clearText, showCursor } from "./text.ts";
import { wholeScreen } from "./windows.ts";

function freshMode(number: number) {
  const mode = modeOf(number);
  return {
    mode,
    start: mode.base,
    ...wholeScreen(mode),
    textAtGraphics: false,
    paged: false,
    linesOnPage: 0,
    // A slow blink, on the cell's last line.
    cursorShape: mode.bitsPerPixel ? 0x67 : 0x72,
  };
}

/** VDU 22. Character definitions are kept. */
export function setMode(screen: Screen, number: number): void {
  const { mode, video } = Object.assign(screen, freshMode(number));
  const teletext = !mode.bitsPerPixel;
  video.control = mode.control;
  video.wrapBytes = SCREEN_END - mode.base;
  video.crtc[COLUMNS_SHOWN] = teletext ? mode.columns : bytesPerRow(mode) / 8;
  video.crtc[ROWS_SHOWN] = mode.rows;
  video.crtc[INTERLACE_AND_DELAY] = teletext ? 0x93 : 1;
  video.crtc[LAST_LINE_OF_ROW] = teletext ? 18 : mode.hasGraphics ? 7 : 9;
  video.crtc[CURSOR_END] = video.crtc[LAST_LINE_OF_ROW] + 1;
  resetColours(screen);
  clearText(screen);
  showCursor(screen, true);
}

/** A cleared screen in `mode`. `memory` is at least the machine's 32 KiB of RAM. */
export function createScreen(mode = 7, memory: Uint8Array = new Uint8Array(SCREEN_END)): Screen {
  const screen: Screen = {
    ...freshMode(mode),
    memory,
    video: createVideo(),
    font: systemFont(),
    fontExplosion: 0,
    palette: [],
    textColours: [0, 0],
    inks: [],
    disabled: false,
    printing: false,
    pending: [],
  };
  setMode(screen, mode);
  return screen;
}
