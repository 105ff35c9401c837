import type { Picture } from "../../core/index.ts";

export interface Size {
  readonly width: number;
  readonly height: number;
}

/**
 * With "whole", each of a picture's pixels is a whole number of the display's each way, as near its true shape as that
 * allows. With "fill" it has exactly its true shape. "best" is "whole", unless that would leave the picture small
 * or out of shape, or the display is a phone's, which has no room to spare or pixels too fine to count.
 */
export const SCALINGS = ["best", "whole", "fill"] as const;

export type Scaling = (typeof SCALINGS)[number];

const SMALLEST_GOOD_FIT = 0.7;
const WORST_GOOD_SHAPE = 0.07;
/** In device pixels to a CSS pixel. */
const FINEST_SEEN = 2;
/** In CSS pixels. */
const TALLEST_ON_A_PHONE = 380;

/** The largest size for a picture in a space, in device pixels. */
export function fitPicture(
  { width, height, aspect }: Omit<Picture, "pixels">,
  space: Size,
  scaling: Scaling,
  density = 1,
): Size {
  const filled = Math.min(space.height, space.width / aspect);
  for (let down = Math.floor(space.height / height); scaling !== "fill" && down > 0; down--) {
    const trueAcross = (down * height * aspect) / width;
    const across = Math.round(trueAcross) || 1;
    const isGood =
      density <= FINEST_SEEN &&
      filled > TALLEST_ON_A_PHONE * density &&
      down * height > filled * SMALLEST_GOOD_FIT &&
      Math.abs(across / trueAcross - 1) < WORST_GOOD_SHAPE;
    if (across * width <= space.width && (isGood || scaling === "whole"))
      return { width: across * width, height: down * height };
  }
  return { width: Math.round(filled * aspect), height: Math.round(filled) };
}
