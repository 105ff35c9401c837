import { createScreen, SCREEN_BYTES, type Screen } from "./screen.ts";

/** Reads a `.scr` file, which is a copy of screen memory. It has no border, so that is black. */
export function decodeScr(file: Uint8Array): Screen {
  if (file.length !== SCREEN_BYTES) {
    throw new Error(`A .scr file is ${SCREEN_BYTES} bytes long, but this one is ${file.length}.`);
  }
  const screen = createScreen();
  screen.memory.set(file);
  return screen;
}

export const encodeScr = (screen: Screen): Uint8Array => screen.memory.slice();
