// Linear addresses: 16 times the segment, plus the offset.

/** A megabyte, and the 64 KiB that the last segment reaches beyond it. */
export const MEMORY_BYTES = 0x11_0000;
export const GRAPHICS_MEMORY = 0xa_0000;
export const TEXT_MEMORY = 0xb_8000;
export const TEXT_BYTES = 0x8000;

/** Vector 1Fh points to the 8 x 8 characters from 128 on. */
export const UPPER_FONT_VECTOR = 0x7c;
/** F000:FA6E, where every PC has the 8 x 8 characters up to 127. */
export const LOWER_FONT = 0xf_fa6e;

/** Where the video BIOS keeps all 256 characters of the font that is 8, 14 or 16 high. */
export const romFontAddress = (height: number): number => 0xc_0000 + 0x800 * (height - 7);

export const BIOS_DATA = {
  equipment: 0x410,
  kilobytes: 0x413,
  shiftFlags: 0x417,
  keyHead: 0x41a,
  keyTail: 0x41c,
  mode: 0x449,
  columns: 0x44a,
  pageBytes: 0x44c,
  /** A column and a row for each of eight pages. */
  cursor: 0x450,
  page: 0x462,
  crtcPort: 0x463,
  ticks: 0x46c,
  ringStart: 0x480,
  ringEnd: 0x482,
  lastRow: 0x484,
  cellHeight: 0x485,
  keyboardKind: 0x496,
} as const;
