import { colourCount } from "./modes.ts";
import { BACKGROUND, FOREGROUND, type Screen } from "./state.ts";

const sideOf = (colour: number): number => (colour & 0x80 ? BACKGROUND : FOREGROUND);

/** COLOUR, or VDU 17. From 128 up it sets the background. */
export function setTextColour(screen: Screen, colour: number): void {
  screen.textColours[sideOf(colour)] = colour & (colourCount(screen.mode) - 1);
  screen.textPatterns = null;
}

/** GCOL, or VDU 18. From 128 up it sets the background. */
export function setGraphicsColour(screen: Screen, action: number, colour: number): void {
  screen.inks[sideOf(colour)] = { action, colour: colour & (colourCount(screen.mode) - 1) };
}

/** VDU 19. */
export function setPalette(screen: Screen, logical: number, physical: number): void {
  const { bitsPerPixel } = screen.mode;
  if (!bitsPerPixel) return;
  const colour = logical & (colourCount(screen.mode) - 1);
  screen.palette[colour] = physical & 15;
  // The ULA always looks up four bits. With fewer to a pixel, the rest belong to its neighbours and must not matter.
  for (let entry = 0; entry < 16; entry++) {
    const owner =
      bitsPerPixel === 4 ? entry : bitsPerPixel === 2 ? ((entry >> 2) & 2) | ((entry >> 1) & 1) : entry >> 3;
    if (owner === colour) screen.video.palette[entry] = physical & 15;
  }
}

/** VDU 20. */
export function resetColours(screen: Screen): void {
  const count = colourCount(screen.mode);
  const white = (count - 1) & 7;
  screen.textColours = [white, 0];
  screen.textPatterns = null;
  screen.inks = screen.textColours.map((colour) => ({ colour, action: 0 }));
  screen.palette = [];
  for (let colour = 0; colour < count; colour++) {
    setPalette(screen, colour, count === 16 ? colour : count === 4 ? [0, 1, 3, 7][colour] : colour * 7);
  }
}
