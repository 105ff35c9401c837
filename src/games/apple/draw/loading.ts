import {
  attribute,
  BITMAP_BYTES,
  BLACK,
  BLUE,
  BORDER_LINES,
  BRIGHT,
  CYAN,
  clear,
  GREEN,
  RED,
  SCREEN_BYTES,
  type Screen,
  setBorder,
  WHITE,
  YELLOW,
} from "../../../machines/spectrum/index.ts";
import { paintPoster } from "../content/poster.ts";
import { APPLE } from "../content/sprites.ts";
import { DATA_TICKS, PILOT_TICKS } from "../scenes/menus.ts";
import { centre, drawLogo } from "./lettering.ts";
import { figure } from "./menus.ts";

const WINDFALL_COLUMNS = [12, 15, 21];

export function createLoadingPicture(): Screen {
  const screen = paintPoster();
  drawLogo(screen, 0, 1);
  for (const column of WINDFALL_COLUMNS) figure(screen, APPLE[column & 3], column * 8, 20, RED);
  centre(screen, 23, "   Designed by Nigel Alderton   ", attribute(BLACK, GREEN, BRIGHT));
  return screen;
}

/** The picture arrives as it did from tape: in the order of memory, colours last, inside a striped border. */
export function drawLoading(screen: Screen, picture: Screen, ticks: number, flashing: boolean): void {
  const loaded = Math.max(0, Math.floor(((ticks - PILOT_TICKS) * SCREEN_BYTES) / DATA_TICKS));
  clear(screen, WHITE);
  screen.memory.set(picture.memory.subarray(0, loaded));
  if (!flashing || loaded >= SCREEN_BYTES) return;
  for (let line = 0, stripe = 0; line < BORDER_LINES; stripe++) {
    setBorder(screen, (loaded ? [BLUE, YELLOW] : [RED, CYAN])[stripe & 1], line);
    // A one is twice as long on tape as a nought, and the pilot tone's stripes are longer still.
    const isOne = picture.memory[(loaded + stripe * 97) % BITMAP_BYTES] & 16;
    line += loaded ? (isOne ? 7 : 3) : stripe ? 10 : 1 + (ticks % 10);
  }
}
