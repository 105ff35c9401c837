import type { Picture } from "../core/index.ts";

export interface Size {
  readonly width: number;
  readonly height: number;
}

/**
 * With "whole", each of a picture's pixels is a whole number of the display's each way, as near its true shape as that
 * allows. With "fill" it has exactly its true shape. "best" is "whole", unless that would leave the picture small.
 */
export const SCALINGS = ["best", "whole", "fill"] as const;

export type Scaling = (typeof SCALINGS)[number];

const SMALLEST_GOOD_FIT = 0.7;

/** The largest size for a picture in a space, in device pixels. */
export function fitPicture({ width, height, aspect }: Omit<Picture, "pixels">, space: Size, scaling: Scaling): Size {
  const filled = Math.min(space.height, space.width / aspect);
  const least = scaling === "whole" ? 0 : filled * SMALLEST_GOOD_FIT;
  for (let down = Math.floor(space.height / height); scaling !== "fill" && down * height > least; down--) {
    const across = Math.max(1, Math.round((down * height * aspect) / width));
    if (across * width <= space.width) return { width: across * width, height: down * height };
  }
  return { width: Math.round(filled * aspect), height: Math.round(filled) };
}
