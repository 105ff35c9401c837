import type { Picture } from "../core/index.ts";

export interface Size {
  readonly width: number;
  readonly height: number;
}

/**
 * The largest size for a picture in a space, in device pixels. With `wholePixels` each of its pixels is a whole number
 * of them each way, as near its true shape as that allows. Otherwise the picture has exactly its true shape.
 */
export function fitPicture(picture: Omit<Picture, "pixels">, space: Size, wholePixels: boolean): Size {
  const { width, height, aspect } = picture;
  for (let down = wholePixels ? Math.floor(space.height / height) : 0; down >= 1; down--) {
    const across = Math.max(1, Math.round((down * height * aspect) / width));
    if (across * width <= space.width) return { width: across * width, height: down * height };
  }
  const fitted = Math.min(space.width, space.height * aspect);
  return { width: Math.floor(fitted), height: Math.floor(fitted / aspect) };
}
