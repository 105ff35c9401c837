import { download } from "../ui/download.ts";

/** Tall enough for every pixel of an 8-bit screen to stay sharp at its true shape. */
const LEAST_HEIGHT = 1000;

/** Saves the picture as a PNG, in the shape in which it is shown. */
export function saveScreenshot(name: string): void {
  const picture = document.querySelector(".stage canvas") as HTMLCanvasElement;
  const shown = picture.getBoundingClientRect();
  const copy = document.createElement("canvas");
  copy.height = picture.height * Math.ceil(LEAST_HEIGHT / picture.height);
  copy.width = Math.round((copy.height * shown.width) / shown.height);
  const context = copy.getContext("2d") as CanvasRenderingContext2D;
  context.imageSmoothingEnabled = false;
  context.drawImage(picture, 0, 0, copy.width, copy.height);
  copy.toBlob((png) => png && download(`${name}.png`, png));
}
