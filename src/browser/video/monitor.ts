import type { Picture } from "../../core/index.ts";
import { fitPicture, type Scaling } from "./fit.ts";

export interface Monitor<Frame = Picture> {
  readonly canvas: HTMLCanvasElement;
  show(frame: Frame): void;
  setScaling(scaling: Scaling): void;
  remove(): void;
}

/** The canvas's size before it is transformed: a whole number of device pixels at every usual zoom. */
const BOX = 240;

/** Shows pictures in the middle of `stage`, as large as they fit. The stage must be positioned, and sized by the page. */
export function createMonitor(stage: HTMLElement): Monitor {
  const canvas = stage.appendChild(document.createElement("canvas"));
  // A desynchronised canvas reaches the display without repainting the page: less work, and less delay.
  const context = canvas.getContext("2d", { alpha: false, desynchronized: true }) as CanvasRenderingContext2D;
  canvas.style.cssText = `position:absolute;width:${BOX}px;height:${BOX}px;transform-origin:0 0;image-rendering:pixelated`;
  let shown: { picture: Picture; image: ImageData } | undefined;
  let scaling: Scaling = "fill";
  let zoom: MediaQueryList | undefined;

  function fit(): void {
    // Moving to another display changes the device's pixels without resizing anything.
    if (zoom) zoom.onchange = null;
    zoom = matchMedia(`(resolution:${devicePixelRatio}dppx)`);
    zoom.onchange = fit;
    if (!shown) return;

    const box = stage.getBoundingClientRect();
    const space = { width: box.width * devicePixelRatio, height: box.height * devicePixelRatio };
    const { width, height } = fitPicture(shown.picture, space, scaling, devicePixelRatio);
    const x = Math.round(box.x * devicePixelRatio + (space.width - width) / 2);
    const y = Math.round(box.y * devicePixelRatio + (space.height - height) / 2);
    // Layout would round the canvas's edges, so it is laid out at the window's corner and transformed into place.
    canvas.style.inset = `${-box.y}px auto auto ${-box.x}px`;
    canvas.style.transform = `scale(${1 / devicePixelRatio}) matrix(${[width / BOX, 0, 0, height / BOX, x, y]})`;
  }

  const resizes = new ResizeObserver(fit);
  resizes.observe(stage);

  // Phones take a canvas's memory away while the page is in the background.
  canvas.addEventListener("contextrestored", () => shown && context.putImageData(shown.image, 0, 0));

  return {
    canvas,
    show(picture) {
      const { width, height, changedTop, changedBottom, changedLeft = 0, changedRight = width } = picture;
      if (shown?.picture !== picture) {
        shown = { picture, image: new ImageData(new Uint8ClampedArray(picture.pixels.buffer), width, height) };
        Object.assign(canvas, { width, height });
        fit();
        context.putImageData(shown.image, 0, 0);
      } else if (changedTop < changedBottom) {
        context.putImageData(
          shown.image,
          0,
          0,
          changedLeft,
          changedTop,
          changedRight - changedLeft,
          changedBottom - changedTop,
        );
      }
    },
    setScaling(wanted) {
      scaling = wanted;
      fit();
    },
    remove() {
      resizes.disconnect();
      if (zoom) zoom.onchange = null;
      canvas.remove();
    },
  };
}
