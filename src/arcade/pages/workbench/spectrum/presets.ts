import { createLoadingPicture } from "../../../../games/apple/draw/loading.ts";
import * as zx from "../../../../machines/spectrum/index.ts";

/** Each line colours every cell that it touches, and so the lines that were there before. */
function colourClash(): zx.Screen {
  const screen = zx.createScreen();
  for (let ring = 0; ring < 6; ring++) {
    const [x, y] = [128 + 44 * Math.sin((ring * Math.PI) / 3), 88 + 34 * Math.cos((ring * Math.PI) / 3)];
    for (let radius = 42; radius < 48; radius += 0.5) {
      for (let angle = 0; angle < 2 * Math.PI; angle += 0.02) {
        const [across, down] = [Math.round(x + radius * Math.cos(angle)), Math.round(y + radius * Math.sin(angle))];
        zx.plot(screen, across, down);
        zx.colourCells(screen, across >> 3, down >> 3, 1, 1, zx.attribute(zx.RED + ring, zx.BLACK, zx.BRIGHT));
      }
    }
  }
  zx.print(screen, 4, 22, "Two colours to each cell", zx.attribute(zx.WHITE));
  return screen;
}

function everyAttribute(): zx.Screen {
  const screen = zx.createScreen();
  for (let colours = 0; colours < 256; colours++) {
    const [column, row] = [2 * (colours & 15), 4 + (colours >> 4)];
    zx.print(screen, column, row, colours.toString(16).padStart(2, "0").toUpperCase(), colours);
  }
  zx.print(screen, 7, 2, "All 256 attributes", zx.attribute(zx.WHITE));
  zx.print(screen, 4, 21, "The lower half has FLASH", zx.attribute(zx.WHITE));
  return screen;
}

export const PICTURES: Readonly<Record<string, () => zx.Screen>> = {
  "Chuckie Apple": createLoadingPicture,
  "Colour clash": colourClash,
  "Every attribute": everyAttribute,
};
