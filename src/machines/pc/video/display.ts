import type { Picture } from "../../../core/picture.ts";
import type { Cga } from "../cga.ts";
import { CODE_PAGES } from "../fonts/code-pages.ts";
import { fontOf } from "../fonts/glyphs.ts";
import type { Pc } from "../pc.ts";
import { createCgaDisplay } from "./cga-display.ts";
import { coloursOf } from "./colours.ts";
import { vgaColours } from "./dac.ts";
import type { Vga } from "./vga.ts";
import { createVgaDisplay } from "./vga-display.ts";

/**
 * Makes a monitor: it turns a card's memory into a picture, converting only what differs from last time. The count of
 * frames matters only to the text modes' cursor and blinking.
 */
export function createDisplay(): (card: Cga | Vga, frame?: number) => Picture {
  const font = fontOf(CODE_PAGES[437], 8);
  const cga = createCgaDisplay((code, y) => font[8 * code + y]);
  const vga = createVgaDisplay();
  let before: Picture | undefined;
  return (card, frame = 0) => {
    const picture = "dac" in card ? vga(card, frame) : cga(card, frame);
    // Each kind of mode keeps a picture of its own, which is all new to a viewer who was shown another.
    if (picture !== before)
      Object.assign(picture, {
        changedTop: 0,
        changedBottom: picture.height,
        changedLeft: 0,
        changedRight: picture.width,
      });
    before = picture;
    return picture;
  };
}

/** What each pixel value, or each colour of text, looks like now. */
export const shownColours = (pc: Pc): number[] => (pc.page || pc.cga.text ? vgaColours(pc.vga) : coloursOf(pc.cga));
