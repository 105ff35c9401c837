import { bytesPerRow, colourCount, SCREEN_END } from "../vdu/modes.ts";
import { solidByte } from "../vdu/pixels.ts";
import type { Screen, Window } from "../vdu/state.ts";
import { cursorAddress } from "../vdu/text.ts";

/** OSBYTE 117. */
export const vduStatus = (screen: Screen): number =>
  +screen.printing |
  (+screen.paged << 2) |
  (+screen.textWindowSet << 3) |
  (+screen.textAtGraphics << 5) |
  (+screen.disabled << 7);

const words = (...values: number[]): number[] => values.flatMap((value) => [value & 255, (value >> 8) & 255]);

const edges = ({ left, bottom, right, top }: Window): number[] => [left, bottom, right, top];

/** The driver's variables as the real one lays them out from &0300, for OSBYTE 160. Its scratch space reads as 0. */
export function vduVariables(screen: Screen): Uint8Array {
  const { mode, origin, graphicsCursor, pixel, previousPixel, textCursor, inks } = screen;
  const page = new Uint8Array(257);
  const colours = [...screen.textColours, ...inks.map(({ colour }) => colour)];
  page.set([...words(...edges(screen.graphicsWindow)), ...edges(screen.textWindow)], 0x00);
  page.set(words(origin.x, origin.y, graphicsCursor.x, graphicsCursor.y, previousPixel.x, previousPixel.y), 0x0c);
  page.set([textCursor.x, textCursor.y], 0x18);
  page.set(words(pixel.x, pixel.y), 0x24);
  page.set(words(cursorAddress(screen)), 0x4a);
  page.set([mode.base >> 8, mode.bytesPerCell, ...words(screen.start, bytesPerRow(mode))], 0x4e);
  page.set([(SCREEN_END - mode.base) >> 8, mode.number], 0x54);
  page.set([...colours.map((colour) => solidByte(mode, colour)), ...inks.map(({ action }) => action)], 0x57);
  page.set([screen.cursorShape, colourCount(mode) - 1, mode.hasGraphics ? 8 / mode.bitsPerPixel - 1 : 0], 0x5f);
  page.set(screen.palette, 0x6f);
  return page;
}
