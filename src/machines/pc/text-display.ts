import { createPicture, type Picture } from "../../core/picture.ts";
import { type Cga, ROWS, widthOf } from "./cga.ts";
import { isLit } from "./characters.ts";
import { cgaColour } from "./colours.ts";

const CURSOR_FRAMES = 8;
const BLINK_FRAMES = 16;
const CURSOR_TOP = 6;

/** Shows a text mode at one width, converting only the cells that look different from last time. */
export function createTextDisplay(width: number): (cga: Cga, frame: number) => Picture {
  const picture = createPicture(width, ROWS, 4 / 3);
  const shown: number[] = [];

  return (cga, frame) => {
    const { memory, text } = cga;
    const columns = widthOf(cga) / 8;
    const cursor = text?.showsCursor && frame & CURSOR_FRAMES ? text.cursor : -1;
    picture.changedTop = picture.changedBottom = 0;
    for (let cell = 0; cell < (columns * ROWS) / 8; cell++) {
      const attribute = memory[2 * cell + 1];
      const code = attribute & 0x80 && frame & BLINK_FRAMES ? 0 : memory[2 * cell];
      const hasCursor = 2 * cell === cursor;
      const look = code | (attribute << 8) | (Number(hasCursor) << 16);
      if (look === shown[cell]) continue;
      shown[cell] = look;

      const [left, top] = [(cell % columns) * 8, Math.floor(cell / columns) * 8];
      const [ink, paper] = [attribute & 15, (attribute >> 4) & 7].map(cgaColour);
      for (let dot = 0; dot < 64; dot++) {
        const [x, y] = [dot & 7, dot >> 3];
        const lit = (hasCursor && y >= CURSOR_TOP) || isLit(code, x, y);
        picture.pixels[(top + y) * width + left + x] = lit ? ink : paper;
      }
      if (!picture.changedBottom) picture.changedTop = top;
      picture.changedBottom = top + 8;
    }
    return picture;
  };
}
