import { createPicture, type Picture } from "../../../core/picture.ts";
import type { TextState } from "../cga.ts";

const CURSOR_FRAMES = 8;
const BLINK_FRAMES = 16;

/** How a card is showing text. The whole screen is converted again when `colours` or `glyphRow` is a new one. */
export interface TextScreen extends TextState {
  readonly columns: number;
  readonly cellHeight: number;
  /** The cursor's first and last. */
  readonly cursorRows: readonly number[];
  /** Whether an attribute's top bit blinks the character, or brightens its background. */
  readonly blinks: boolean;
  readonly colours: readonly number[];
  readonly glyphRow: (code: number, y: number) => number;
}

/** Converts only the cells that look different from last time. */
export function createTextDisplay(): (memory: Uint8Array, screen: TextScreen, frame: number) => Picture {
  let picture: Picture;
  let before: TextScreen | undefined;
  let shown: number[] = [];

  return (memory, screen, frame) => {
    const { columns, rows, cellHeight, cursorRows, blinks, colours, glyphRow } = screen;
    const width = 8 * columns;
    const resized = before?.columns !== columns || before.rows !== rows || before.cellHeight !== cellHeight;
    if (resized) picture = createPicture(width, rows * cellHeight, 4 / 3);
    if (resized || before?.colours !== colours || before.glyphRow !== glyphRow) shown = [];
    before = screen;
    const cursor = screen.showsCursor && frame & CURSOR_FRAMES ? screen.cursor : -1;
    picture.changedTop = picture.changedBottom = 0;
    for (let cell = 0; cell < columns * rows; cell++) {
      const code = memory[2 * cell];
      const attribute = memory[2 * cell + 1];
      const paper = (attribute >> 4) & (blinks ? 7 : 15);
      const ink = blinks && attribute & 0x80 && frame & BLINK_FRAMES ? paper : attribute & 15;
      const hasCursor = 2 * cell === cursor;
      const look = code | (ink << 8) | (paper << 12) | (Number(hasCursor) << 16);
      if (look === shown[cell]) continue;
      shown[cell] = look;

      const top = Math.floor(cell / columns) * cellHeight;
      for (let y = 0; y < cellHeight; y++) {
        const onCursor = hasCursor && y >= cursorRows[0] && y <= cursorRows[1];
        const bits = onCursor ? 255 : glyphRow(code, y);
        const lit = colours[onCursor ? attribute & 15 : ink];
        const start = (top + y) * width + (cell % columns) * 8;
        for (let x = 0; x < 8; x++) picture.pixels[start + x] = (bits << x) & 0x80 ? lit : colours[paper];
      }
      if (!picture.changedBottom) picture.changedTop = top;
      picture.changedBottom = top + cellHeight;
    }
    return picture;
  };
}
