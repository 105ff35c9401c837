// Pictures made of curves, for a game that is not tied to a machine's pixels. x runs right and y runs down.

/** Colours spread evenly along a line, or outwards from a centre. */
export interface Gradient {
  readonly span: readonly [x0: number, y0: number, x1: number, y1: number] | readonly [x: number, y: number, r: number];
  readonly colours: readonly string[];
}

/** A CSS colour, or a gradient of them. */
export type Paint = string | Gradient;

/** Where something goes. It is stretched, then scaled and turned about its origin, then moved. */
export interface Place {
  readonly x?: number;
  readonly y?: number;
  /** Clockwise, in radians. */
  readonly turn?: number;
  readonly scale?: number;
  /** Sideways only: -1 makes a mirror image. */
  readonly stretch?: number;
  readonly opacity?: number;
}

/** Paths are in SVG's notation. Lines have round ends and corners. */
export interface Pen {
  fill(path: string, paint: Paint): void;
  stroke(path: string, paint: Paint, width: number): void;
  /** A character in the system's font, 10 high and centred over the origin, for those that a game has no shape for. */
  type(character: string, paint: Paint): void;
  at(place: Place, draw: () => void): void;
  inside(path: string, draw: () => void): void;
}

export type Box = readonly [left: number, top: number, width: number, height: number];

/** Drawn once at the display's sharpness, and then kept. The same key must always mean the same drawing. */
export interface Drawing {
  readonly key: string;
  /** Whatever is outside it is cut off. */
  readonly box: Box;
  draw(pen: Pen): void;
}

export interface Sprite extends Place {
  readonly drawing: Drawing;
}

/** One frame: drawings laid over each other. Only the places where sprites have come or gone are painted again. */
export interface VectorFrame {
  /** The part that is always shown. */
  readonly box: Box;
  /** How far the picture goes on at each side, for a display that has room. */
  readonly wings: number;
  /** From back to front. Together they cover the box and its wings. */
  readonly sprites: readonly Sprite[];
}
