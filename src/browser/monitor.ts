import type { Picture } from "../core/index.ts";
import { fitPicture } from "./fit.ts";

export interface Monitor {
  readonly canvas: HTMLCanvasElement;
  show(picture: Picture): void;
  setWholePixels(on: boolean): void;
  remove(): void;
}

/** Shows pictures in the middle of `stage`, as large as they fit. The stage must be positioned, and sized by the page. */
export function createMonitor(stage: HTMLElement): Monitor {
  const canvas = stage.appendChild(document.createElement("canvas"));
  const context = canvas.getContext("2d", { alpha: false }) as CanvasRenderingContext2D;
  canvas.style.cssText = "position:absolute;image-rendering:pixelated";
  let shown: { picture: Picture; image: ImageData } | undefined;
  let wholePixels = false;
  let zoom: MediaQueryList | undefined;

  function fit(): void {
    // Moving to another display changes the device's pixels without resizing anything.
    if (zoom) zoom.onchange = null;
    zoom = matchMedia(`(resolution:${devicePixelRatio}dppx)`);
    zoom.onchange = fit;
    if (!shown) return;

    const space = { width: stage.clientWidth * devicePixelRatio, height: stage.clientHeight * devicePixelRatio };
    const { width, height } = fitPicture(shown.picture, space, wholePixels);
    const css = (devicePixels: number): string => `${Math.floor(devicePixels) / devicePixelRatio}px`;
    canvas.style.width = css(width);
    canvas.style.height = css(height);
    canvas.style.left = css((space.width - width) / 2);
    canvas.style.top = css((space.height - height) / 2);
  }

  const resizes = new ResizeObserver(fit);
  resizes.observe(stage);

  // Phones take a canvas's memory away while the page is in the background.
  canvas.addEventListener("contextrestored", () => shown && context.putImageData(shown.image, 0, 0));

  return {
    canvas,
    show(picture) {
      const { width, height, changedTop, changedBottom } = picture;
      if (shown?.picture !== picture) {
        shown = { picture, image: new ImageData(new Uint8ClampedArray(picture.pixels.buffer), width, height) };
        Object.assign(canvas, { width, height });
        fit();
        context.putImageData(shown.image, 0, 0);
      } else if (changedTop < changedBottom) {
        context.putImageData(shown.image, 0, 0, 0, changedTop, width, changedBottom - changedTop);
      }
    },
    setWholePixels(on) {
      wholePixels = on;
      fit();
    },
    remove() {
      resizes.disconnect();
      if (zoom) zoom.onchange = null;
      canvas.remove();
    },
  };
}
