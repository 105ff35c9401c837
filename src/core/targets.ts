// The parts of a picture that can be clicked or tapped. A tick never hears where: it gets a button, or a keystroke
// that names a line of its menu, and so recordings need nothing more than they hold for the keyboard.
import type { Input, Keystroke } from "./input.ts";
import type { Box } from "./vector-frame.ts";

/** A button to press, or the number of a menu's line, from 0. */
export type Pointed<Button extends string = string> = Button | number;

export type Target<Button extends string = string> = readonly [box: Box, pointed: Pointed<Button>];

export interface Targets<Button extends string = string> {
  /** The whole picture, in the units of the targets. */
  readonly box: Box;
  /** For a vector frame: how far its picture may go on at each side. */
  readonly wings?: number;
  readonly targets: readonly Target<Button>[];
  /** What a click away from them all does. */
  readonly elsewhere?: Pointed<Button>;
}

/** How far a finger may miss by, as a part of the picture's height. */
const REACH = 1 / 20;

/** How far outside a box a point is. Inside it is below 0, and the deeper the lower, since boxes may overlap. */
const distance = ([left, top, width, height]: Box, x: number, y: number): number =>
  Math.max(left - x, x - left - width, top - y, y - top - height);

export function pointedAt<Button extends string>(
  { box, targets, elsewhere }: Targets<Button>,
  x: number,
  y: number,
): Pointed<Button> | undefined {
  const [nearest] = targets.toSorted(([one], [other]) => distance(one, x, y) - distance(other, x, y));
  return nearest && distance(nearest[0], x, y) <= box[3] * REACH ? nearest[1] : elsewhere;
}

const LINE = "Line";

export const strokeForLine = (line: number): Keystroke => ({ code: LINE + line, text: "", repeat: false });

/** The line that was clicked or tapped since the last tick, if one was. */
export function clickedLine({ typed }: Input): number | undefined {
  const stroke = typed.find(({ code }) => code.startsWith(LINE));
  return stroke && Number(stroke.code.slice(LINE.length));
}
