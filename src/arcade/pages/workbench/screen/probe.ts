import { pixelAddress, pixelMask, readPixel, type Screen } from "../../../../machines/bbc/index.ts";

/** What lies behind one place in the picture. */
export interface Probe {
  /** Where that is, in words. */
  readonly place: string;
  /** There is none between the rows of modes 3 and 6. */
  readonly byte?: { readonly address: number; readonly value: number; readonly mask: number; readonly meaning: string };
  readonly code: readonly string[];
}

const COLOURS = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"];
export const LINES = 256;
/** Modes of 25 rows give each ten lines. */
const ROW_LINES = 10;
const TELETEXT_TOP = 3;
const TELETEXT_BYTES = 1024;

const colourName = (physical: number): string =>
  physical < 8 ? COLOURS[physical] : `flashing ${COLOURS[physical - 8]} and ${COLOURS[15 - physical]}`;

function probeTeletext({ memory, start, mode }: Screen, column: number, line: number): Probe {
  const row = Math.min(Math.max(Math.floor((line - TELETEXT_TOP) / ROW_LINES), 0), mode.rows - 1);
  const address = mode.base + ((start + row * mode.columns + column) % TELETEXT_BYTES);
  const meaning = (memory[address] & 127) < 32 ? "a control code" : "a character";
  return {
    place: `Column ${column}, row ${row}`,
    byte: { address, value: memory[address], mask: 255, meaning: `${memory[address]}, ${meaning}` },
    code: [`export const bits = screen.memory[0x${address.toString(16)}];`],
  };
}

/** `x` is in the mode's own pixels, and `line` counts from the top. */
export function probe(screen: Screen, x: number, line: number): Probe {
  const { mode, memory, palette } = screen;
  if (!mode.bitsPerPixel) return probeTeletext(screen, x >> 3, line);
  const [row, lineOfRow] = [Math.floor(line / ROW_LINES), line % ROW_LINES];
  if (!mode.hasGraphics && (lineOfRow > 7 || row >= mode.rows)) return { place: "Between the rows", code: [] };

  const y = LINES - 1 - (mode.hasGraphics ? line : 8 * row + lineOfRow);
  const [address, colour] = [pixelAddress(screen, x, y), readPixel(screen, x, y)];
  const units = mode.hasGraphics
    ? ` (POINT ${(x * 160) / mode.columns - screen.origin.x},${4 * y - screen.origin.y})`
    : "";
  return {
    place: `Pixel ${x}, ${y}${units}`,
    byte: {
      address,
      value: memory[address],
      mask: pixelMask(mode, x),
      meaning: `colour ${colour}, ${colourName(palette[colour])}`,
    },
    code: [
      `export const address = pixelAddress(screen, ${x}, ${y}); // &${address.toString(16).toUpperCase()}`,
      `export const bits = screen.memory[address] & pixelMask(screen.mode, ${x});`,
    ],
  };
}
