import { createBitmapDisplay, type Display } from "./bitmap.ts";
import { TELETEXT } from "./registers.ts";
import { createTeletextDisplay } from "./teletext.ts";

/** The display for every mode. A program that never uses mode 7 is smaller with `createBitmapDisplay`. */
export function createDisplay(): Display {
  const bitmap = createBitmapDisplay();
  let teletext: Display | undefined;
  return (screen) => {
    if (!(screen.video.control & TELETEXT)) return bitmap(screen);
    teletext ??= createTeletextDisplay();
    return teletext(screen);
  };
}
