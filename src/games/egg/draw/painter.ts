import type { Painter } from "../../../core/index.ts";
import {
  clearGraphics,
  clearText,
  createBitmapDisplay,
  createScreen,
  moveToPixel,
  pixelAddress,
  pixelMask,
  plotCharacter,
  resetWindows,
  type Screen,
  sendTextToGraphics,
  setGraphicsColour,
  setPalette,
  solidByte,
} from "../../../machines/bbc/index.ts";
import type { Button } from "../buttons.ts";
import type { Pictures } from "../edition.ts";
import type { EggState } from "../state.ts";
import { compose, type Page } from "./compose.ts";
import { colourOf, isSameStamp, restamp, type Stamp } from "./stamp.ts";

export function createEggScreen(): Screen {
  const screen = createScreen(2);
  sendTextToGraphics(screen, true);
  for (let ink = 0; ink < 16; ink++) setPalette(screen, ink, colourOf(ink));
  return screen;
}

const codeOf = (character: string): number =>
  character === "£" ? 96 : /[ -~]/.test(character) ? character.charCodeAt(0) : 63;

function writeOver(screen: Screen, { box, lines = [] }: Page): void {
  if (box) {
    screen.graphicsWindow = box;
    clearGraphics(screen);
    resetWindows(screen);
  }
  for (const [text, x, y, ink] of lines) {
    setGraphicsColour(screen, 0, ink);
    moveToPixel(screen, x, y);
    for (const character of text) plotCharacter(screen, codeOf(character));
  }
}

/** Draws a picture straight into screen memory, or erases it if it is there. */
function toggle(screen: Screen, { bitmap, x: left, y: top, ink }: Stamp): void {
  const colour = solidByte(screen.mode, ink);
  for (let down = 0; down < bitmap.length && down <= top; down++) {
    const row = bitmap[down];
    for (let x = Math.max(0, left); x < Math.min(160, left + row.length); x++) {
      if (row[x - left] === "#")
        screen.memory[pixelAddress(screen, x, top - down)] ^= colour & pixelMask(screen.mode, x);
    }
  }
}

export function createEggPainter(pictures: Pictures, screen: Screen = createEggScreen()): Painter<EggState, Button> {
  const display = createBitmapDisplay();
  const draw = (stamp: Stamp): void => toggle(screen, stamp);
  let shown: Page = {};

  return (state, view) => {
    const page = compose(pictures, state, view);
    // Text cannot be erased that way, so a page that has any is drawn afresh whenever it differs.
    const hasText = page.lines || shown.lines;
    if (!hasText) restamp(draw, shown.stamps, page.stamps);
    else if (!isSamePage(shown, page)) {
      clearText(screen);
      restamp(draw, [], page.stamps);
      writeOver(screen, page);
    }
    shown = page;
    return display(screen);
  };
}

function isSamePage(a: Page, b: Page): boolean {
  const first = a.stamps?.flat() ?? [];
  const second = b.stamps?.flat() ?? [];
  const sameStamps = first.length === second.length && first.every((one, at) => isSameStamp(one, second[at]));
  return sameStamps && JSON.stringify([a.box, a.lines]) === JSON.stringify([b.box, b.lines]);
}
