/** A screen mode. Its memory runs from `base` to &7FFF. */
export interface Mode {
  readonly number: number;
  /** In mode 7, 0. */
  readonly bitsPerPixel: number;
  readonly columns: number;
  readonly rows: number;
  readonly base: number;
  readonly bytesPerCell: number;
  readonly hasGraphics: boolean;
  /** For a screen that a program has made narrower or wider than its columns. */
  readonly rowBytes?: number;
  /** For cells of a size that no mode has: how much further each column of a TAB goes than a character does. */
  readonly columnSlip?: number;
  /** For the video ULA's control register. */
  readonly control: number;
}

export const SCREEN_END = 0x8000;

const MODES = [
  [1, 80, 32, 0x3000, 0x9c],
  [2, 40, 32, 0x3000, 0xd8],
  [4, 20, 32, 0x3000, 0xf4],
  [1, 80, 25, 0x4000, 0x9c],
  [1, 40, 32, 0x5800, 0x88],
  [2, 20, 32, 0x5800, 0xc4],
  [1, 40, 25, 0x6000, 0x88],
  [0, 40, 25, 0x7c00, 0x4b],
];

export function modeOf(number: number): Mode {
  const [bitsPerPixel, columns, rows, base, control] = MODES[number & 7];
  const bytesPerCell = bitsPerPixel * 8 || 1;
  return { number: number & 7, bitsPerPixel, columns, rows, base, bytesPerCell, hasGraphics: rows === 32, control };
}

export const bytesPerRow = (mode: Mode): number => mode.rowBytes ?? mode.columns * mode.bytesPerCell;

export const colourCount = (mode: Mode): number => 1 << mode.bitsPerPixel;

/** Graphics coordinates are 1280 units across in every mode. */
export const unitsPerPixel = (mode: Mode): number => 160 / mode.columns;

export const UNITS_PER_LINE = 4;
