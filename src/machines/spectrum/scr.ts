import { attribute, BITMAP_BYTES, BLACK, clear, createScreen, SCREEN_BYTES, type Screen, WHITE } from "./screen.ts";

/** A file that comes from a +3's disc starts with a header of 128 bytes, which starts with this. */
const PLUS_3_MARK = "PLUS3DOS";
const PLUS_3_HEADER_BYTES = 128;

/**
 * Reads a `.scr` file, which is a copy of screen memory. It has no border, so that is black. One that stops short of
 * the attributes is black on white.
 */
export function decodeScr(file: Uint8Array): Screen {
  const hasHeader = String.fromCharCode(...file.subarray(0, PLUS_3_MARK.length)) === PLUS_3_MARK;
  const bytes = hasHeader ? file.subarray(PLUS_3_HEADER_BYTES) : file;
  if (bytes.length !== SCREEN_BYTES && bytes.length !== BITMAP_BYTES) {
    throw new Error(`A .scr file is ${SCREEN_BYTES} bytes long, but this one is ${bytes.length}.`);
  }
  const screen = createScreen();
  clear(screen, attribute(BLACK, WHITE));
  screen.memory.set(bytes);
  return screen;
}

export const encodeScr = (screen: Screen): Uint8Array => screen.memory.slice();
