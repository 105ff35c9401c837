/** The display hardware: the video ULA, the 6845 and the two latch bits that say where scrolling wraps. */
export interface Video {
  /** The ULA's control register at &FE20. */
  control: number;
  /** The ULA's 16 entries, each a physical colour. */
  readonly palette: Uint8Array;
  /** The 6845's registers. */
  readonly crtc: Uint8Array;
  /** How far an address past &7FFF wraps back. */
  wrapBytes: number;
  /** Frames shown so far, for the cursor's blink and teletext's flash. */
  frames: number;
  /** The pixels that an add-on palette board has been given for physical colours. These do not flash. */
  boardColours?: Readonly<Record<number, number>>;
}

// Bits of the control register.
export const SECOND_FLASH_COLOUR = 0b1;
export const TELETEXT = 0b10;
export const FAST_CLOCK = 0b1_0000;

// Registers of the 6845.
export const LAST_COLUMN = 0;
export const COLUMNS_SHOWN = 1;
export const SYNC_COLUMN = 2;
export const SYNC_WIDTHS = 3;
export const LAST_ROW = 4;
export const EXTRA_LINES = 5;
export const ROWS_SHOWN = 6;
export const SYNC_ROW = 7;
export const INTERLACE_AND_DELAY = 8;
const LAST_LINE_OF_ROW = 9;
export const CURSOR_START = 10;
export const CURSOR_END = 11;
export const START_ADDRESS = 12;
export const CURSOR_ADDRESS = 14;

/** In `CURSOR_START`, under the mask of its two blink bits. */
export const CURSOR_OFF = 0x20;

export const createVideo = (): Video => ({
  control: 0,
  palette: new Uint8Array(16),
  crtc: new Uint8Array(32),
  wrapBytes: 0,
  frames: 0,
});

/** A write to &FE21: the entry in the high four bits, and its colour, inverted, in the low four. */
export function writePaletteRegister(video: Video, byte: number): void {
  video.palette[(byte >> 4) & 15] = (byte & 15) ^ 7;
}

/** The 6845 counts strips of eight bytes, or in teletext, single bytes from &2800. */
export function setCrtcAddress(video: Video, register: number, address: number): void {
  const count = video.control & TELETEXT ? address - 0x5400 : address >> 3;
  video.crtc[register] = count >> 8;
  video.crtc[register + 1] = count;
}

export const crtcAddress = ({ crtc }: Video, register: number): number =>
  ((crtc[register] << 8) | crtc[register + 1]) & 0x3fff;

/** With interlaced video, as in mode 7, a field has only every other line of a row. This is then 1, and otherwise 0. */
export const lineShift = ({ crtc }: Video): number => +((crtc[INTERLACE_AND_DELAY] & 3) === 3);

export const linesPerRow = (video: Video): number => ((video.crtc[LAST_LINE_OF_ROW] & 31) >> lineShift(video)) + 1;

/** Whether the cursor is lit in this frame: steady, off, or blinking every 16 or 32 frames. */
export function cursorIsLit({ crtc, frames }: Video): boolean {
  const blink = (crtc[CURSOR_START] >> 5) & 3;
  return blink < 2 ? blink === 0 : (frames & (blink === 2 ? 8 : 16)) === 0;
}
