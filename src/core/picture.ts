/** What a machine's display shows. Its maker reuses it from frame to frame. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  /** Width over height as a television showed it; the pixels need not be square. */
  readonly aspect: number;
  /** Rows from the top, each pixel as `rgb` gives it. */
  readonly pixels: Uint32Array<ArrayBuffer>;
  /** Rows from `changedTop` up to but not including `changedBottom` may differ from the previous frame. */
  changedTop: number;
  changedBottom: number;
  /** Likewise the columns, if the maker keeps track of them. */
  changedLeft?: number;
  changedRight?: number;
}

export const createPicture = (width: number, height: number, aspect: number): Picture => ({
  width,
  height,
  aspect,
  pixels: new Uint32Array(width * height),
  changedTop: 0,
  changedBottom: height,
});

/** An opaque pixel whose bytes are in the order that a canvas wants on a little-endian processor. */
export const rgb = (red: number, green: number, blue: number): number =>
  (0xff00_0000 | (blue << 16) | (green << 8) | red) >>> 0;
