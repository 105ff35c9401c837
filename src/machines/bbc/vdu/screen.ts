import { systemFont } from "../font.ts";
import { CURSOR_END, createVideo, INTERLACE_AND_DELAY, SYNC_ROW } from "../video/registers.ts";
import { usualFont } from "./characters.ts";
import { resetColours } from "./colours.ts";
import { bytesPerRow, modeOf, SCREEN_END } from "./modes.ts";
import type { Screen } from "./state.ts";
import { clearText, showCursor } from "./text.ts";
import { wholeScreen } from "./windows.ts";

/** What *TV has asked for: rows to move the picture up, then 1 for no interlace. */
export const TELEVISION = 0x290;

function freshMode(number: number) {
  const mode = modeOf(number);
  return {
    mode,
    start: mode.base,
    ...wholeScreen(mode),
    copyCursor: null,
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
  const strips = teletext ? mode.columns : bytesPerRow(mode) / 8;
  const across = strips > 40 ? [127, strips, 98, 0x28] : [63, strips, teletext ? 51 : 49, 0x24];
  const down = mode.hasGraphics ? [38, 0, 32, 35, 1, 7] : [30, 2, 25, 28, ...(teletext ? [0x93, 18] : [1, 9])];
  video.crtc.set([...across, ...down]);
  video.crtc[SYNC_ROW] += screen.memory[TELEVISION];
  if (!teletext) video.crtc[INTERLACE_AND_DELAY] ^= screen.memory[TELEVISION + 1] & 1;
  video.crtc[CURSOR_END] = teletext ? 19 : mode.hasGraphics ? 8 : 9;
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
    ...usualFont(),
    palette: [],
    textColours: [0, 0],
    textPatterns: null,
    inks: [],
    disabled: false,
    printing: false,
    pending: [],
  };
  setMode(screen, mode);
  return screen;
}
