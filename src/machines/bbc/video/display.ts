import { createBitmapDisplay, type Display } from "./bitmap.ts";
import { TELETEXT } from "./registers.ts";
import { createTeletextDisplay } from "./teletext.ts";

/** The display for every mode. A program that never uses mode 7 is smaller with `createBitmapDisplay`. */
export function createDisplay(): Display {
  const bitmap = createBitmapDisplay();
  const teletext = createTeletextDisplay();
  return (screen) => (screen.video.control & TELETEXT ? teletext : bitmap)(screen);
}
