import type { Painter } from "../../../core/index.ts";
import {
  BLACK,
  CYAN,
  clearGraphics,
  clearText,
  createBitmapDisplay,
  createScreen,
  GREEN,
  MAGENTA,
  moveToPixel,
  plotCharacter,
  resetWindows,
  type Screen,
  sendTextToGraphics,
  setGraphicsColour,
  setPalette,
  YELLOW,
} from "../../../machines/bbc/index.ts";
import type { Button } from "../buttons.ts";
import type { Pictures } from "../edition.ts";
import type { EggState } from "../state.ts";
import { compose, type Page } from "./compose.ts";
import { HARRY_INK, HEN_INK, isSameStamp, toggle } from "./stamp.ts";

/** MODE 2, with a palette that puts Harry in front of the hens, and the hens in front of the scenery. */
export function createEggScreen(): Screen {
  const screen = createScreen(2);
  sendTextToGraphics(screen, true);
  for (let ink = 0; ink < 16; ink++) {
    setPalette(screen, ink, ink & HARRY_INK ? YELLOW : ink & HEN_INK ? CYAN : [BLACK, YELLOW, MAGENTA, GREEN][ink]);
  }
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

/** Exclusive-or lets a picture be erased by drawing it again, so only the ones that differ are touched. */
function restamp(screen: Screen, { stamps: before = [] }: Page, { stamps: after = [] }: Page): void {
  for (let layer = 0; layer < Math.max(before.length, after.length); layer++) {
    const [olds, news] = [before[layer] ?? [], after[layer] ?? []];
    for (let at = 0; at < Math.max(olds.length, news.length); at++) {
      if (isSameStamp(olds[at], news[at])) continue;
      if (olds[at]) toggle(screen, olds[at]);
      if (news[at]) toggle(screen, news[at]);
    }
  }
}

export function createEggPainter(pictures: Pictures, screen: Screen = createEggScreen()): Painter<EggState, Button> {
  const display = createBitmapDisplay();
  let shown: Page = {};

  return (state, view) => {
    const page = compose(pictures, state, view);
    // Text cannot be erased that way, so a page that has any is drawn afresh whenever it differs.
    const hasText = page.lines || shown.lines;
    if (!hasText) restamp(screen, shown, page);
    else if (!isSamePage(shown, page)) {
      clearText(screen);
      restamp(screen, {}, page);
      writeOver(screen, page);
    }
    shown = page;
    return display(screen);
  };
}

function isSamePage(a: Page, b: Page): boolean {
  const [first, second] = [a.stamps?.flat() ?? [], b.stamps?.flat() ?? []];
  const sameStamps = first.length === second.length && first.every((one, at) => isSameStamp(one, second[at]));
  return sameStamps && JSON.stringify([a.box, a.lines]) === JSON.stringify([b.box, b.lines]);
}
