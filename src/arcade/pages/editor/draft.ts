// What the editor knows of a level, whichever game it is for.
import type { Picture } from "../../../core/index.ts";
import type { Square } from "../../../games/kit/solver.ts";

export type { Square };

/** One press, drag and release. */
export interface Stroke {
  readonly tool: string;
  readonly from: Square;
  readonly to: Square;
}

export const ERASER = "eraser";

interface Tool {
  readonly id: string;
  readonly name: string;
  readonly hint: string;
}

export interface Remark {
  readonly text: string;
  readonly square?: Square;
}

interface Tally {
  readonly name: string;
  readonly count: number;
  readonly least: number;
  readonly most: number;
}

/** A line of text, or one of some choices. */
export interface Setting {
  readonly label: string;
  readonly value: string;
  readonly longest?: number;
  readonly choices?: readonly string[];
  change(value: string): Draft;
}

/** Part of a machine's picture, in its pixels. */
export interface Cutting {
  readonly picture: Picture;
  readonly box: readonly [left: number, top: number, width: number, height: number];
}

export interface Kind {
  readonly id: "egg" | "apple";
  /** "Chuckie Egg level". */
  readonly name: string;
  readonly machine: "bbc" | "spectrum";
  readonly columns: number;
  readonly rows: number;
  /** Rows of picture that are shown above the grid. */
  readonly headroom: number;
  readonly tools: readonly Tool[];
  /** The games that can play it, the main one first. */
  readonly games: readonly { readonly id: string; readonly label: string }[];
  blank(): Draft;
  /** The game's own levels, to start from. */
  examples(): Draft[];
  /** Reads a level that may be unfinished. Throws an error that says what is wrong with the text. */
  read(text: string): Draft;
  icon(tool: string): Cutting;
}

/** A level at one moment. Changing it gives another. */
export interface Draft {
  readonly kind: Kind;
  readonly name: string;
  /** As its file has it. */
  readonly text: string;
  readonly settings: readonly Setting[];
  /** With any of these, it cannot be played. */
  faults(): Remark[];
  warnings(): Remark[];
  tallies(): Tally[];
  /** Numbers to write beside things. An idle one is not in play. */
  labels(): (Required<Remark> & { readonly isIdle: boolean })[];
  renamed(name: string): Draft;
  paint(stroke: Stroke): Draft;
  describe(square: Square): string;
  /** The picture is good until the next is made. As it is played, it lacks the things that are idle. */
  cutting(isAsPlayed?: boolean): Cutting;
}

export const nameOf = ({ name }: Draft): string => name.trim() || "Untitled";

export const isSameSquare = (one: Square, other: Square): boolean =>
  one.column === other.column && one.row === other.row;

/** The rectangle with these two corners. */
export function squaresBetween(from: Square, to: Square): Square[] {
  const span = (one: number, other: number): number[] =>
    Array.from({ length: Math.abs(one - other) + 1 }, (_, step) => Math.min(one, other) + step);
  return span(from.row, to.row).flatMap((row) => span(from.column, to.column).map((column) => ({ column, row })));
}
