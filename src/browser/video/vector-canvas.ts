import type { Drawing, Paint, Pen, Place, VectorFrame } from "../../core/vector-frame.ts";
import type { Monitor } from "./monitor.ts";

/** In the canvas's pixels. */
type Area = readonly [left: number, top: number, right: number, bottom: number];

/** A drawing as pixels, and where its top left corner is from its origin. */
interface Raster {
  readonly image: HTMLCanvasElement;
  readonly left: number;
  readonly top: number;
  /** The count of frames when it was last wanted. */
  usedAt: number;
}

/** A sprite as it lies on the canvas. */
interface Pasted {
  readonly raster: Raster;
  readonly matrix: Matrix;
  readonly opacity: number;
  readonly area: Area;
}

type Matrix = [a: number, b: number, c: number, d: number, x: number, y: number];

/** Rasters are kept up to this many times the whole picture's pixels, and the longest unused goes first. */
const KEPT_PICTURES = 8;
/** Beyond 4K, more pixels cost memory and show nothing. */
const TALLEST = 2160;

function matrixOf({ x = 0, y = 0, turn = 0, scale = 1, stretch = 1 }: Place): Matrix {
  const cos = Math.cos(turn) * scale;
  const sin = Math.sin(turn) * scale;
  return [cos * stretch, sin * stretch, -sin, cos, x, y];
}

const isSameMatrix = (a: Matrix, b: Matrix): boolean => a.every((value, at) => value === b[at]);

function createPen(context: CanvasRenderingContext2D): Pen {
  // A shape is commonly rimmed, outlined, filled and shaded.
  const shapes = new Map<string, Path2D>();

  function shapeOf(path: string): Path2D {
    const shape = shapes.get(path) ?? new Path2D(path);
    shapes.set(path, shape);
    return shape;
  }

  function styleOf(paint: Paint): string | CanvasGradient {
    if (typeof paint === "string") return paint;
    const { span, colours } = paint;
    const gradient =
      span.length === 4
        ? context.createLinearGradient(...span)
        : context.createRadialGradient(span[0], span[1], 0, ...span);
    for (const [at, colour] of colours.entries()) gradient.addColorStop(at / (colours.length - 1), colour);
    return gradient;
  }

  Object.assign(context, { lineCap: "round", lineJoin: "round", textAlign: "center", font: "bold 13px sans-serif" });
  return {
    fill(path, paint) {
      context.fillStyle = styleOf(paint);
      context.fill(shapeOf(path));
    },
    stroke(path, paint, width) {
      context.strokeStyle = styleOf(paint);
      context.lineWidth = width;
      context.stroke(shapeOf(path));
    },
    type(character, paint) {
      context.fillStyle = styleOf(paint);
      context.fillText(character, 0, 0);
    },
    at(place, draw) {
      context.save();
      context.transform(...matrixOf(place));
      context.globalAlpha *= place.opacity ?? 1;
      draw();
      context.restore();
    },
    inside(path, draw) {
      context.save();
      context.clip(shapeOf(path));
      draw();
      context.restore();
    },
  };
}

function createRaster({ box: [x, y, width, height], draw }: Drawing, zoom: number): Raster {
  const image = document.createElement("canvas");
  const left = Math.floor(x * zoom);
  const top = Math.floor(y * zoom);
  image.width = Math.ceil((x + width) * zoom) - left;
  image.height = Math.ceil((y + height) * zoom) - top;
  const context = image.getContext("2d") as CanvasRenderingContext2D;
  context.setTransform(zoom, 0, 0, zoom, -left, -top);
  draw(createPen(context));
  return { image, left, top, usedAt: 0 };
}

function areaOf({ image, left, top }: Raster, [a, b, c, d, x, y]: Matrix): Area {
  const [across, down] = [image.width / 2, image.height / 2];
  const middleX = x + a * (left + across) + c * (top + down);
  const middleY = y + b * (left + across) + d * (top + down);
  const reachX = Math.abs(a) * across + Math.abs(c) * down + 1;
  const reachY = Math.abs(b) * across + Math.abs(d) * down + 1;
  return [
    Math.floor(middleX - reachX),
    Math.floor(middleY - reachY),
    Math.ceil(middleX + reachX),
    Math.ceil(middleY + reachY),
  ];
}

const overlap = (a: Area, b: Area): boolean => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];

/** Adds an area to a list in which none overlap. */
function addArea(areas: Area[], area: Area): void {
  const at = areas.findIndex((other) => overlap(area, other));
  if (at < 0) areas.push(area);
  else {
    const [[left, top, right, bottom]] = areas.splice(at, 1);
    addArea(areas, [
      Math.min(left, area[0]),
      Math.min(top, area[1]),
      Math.max(right, area[2]),
      Math.max(bottom, area[3]),
    ]);
  }
}

/** Shows frames in the middle of `stage`, as large as they fit. The stage must be positioned, and sized by the page. */
export function createVectorCanvas(stage: HTMLElement): Monitor<VectorFrame> {
  const canvas = stage.appendChild(document.createElement("canvas"));
  // Not desynchronised. Without a GPU that shows fewer frames, and only seems quicker, as DevTools misses half its work.
  const context = canvas.getContext("2d", { alpha: false }) as CanvasRenderingContext2D;
  const rasters = new Map<string, Raster>();
  let keptPixels = 0;
  let frames = 0;
  let pasted: Pasted[] = [];
  let shown: VectorFrame | undefined;
  let zoom = 0;
  let density = 0;
  /** Until the page has been laid out, the stage's size may change, and everything would be drawn twice. */
  let isLaidOut = false;

  function rasterOf(drawing: Drawing): Raster {
    let raster = rasters.get(drawing.key);
    if (!raster) {
      raster = createRaster(drawing, zoom);
      rasters.set(drawing.key, raster);
      keptPixels += raster.image.width * raster.image.height;
    }
    raster.usedAt = frames;
    return raster;
  }

  function forgetRasters(pixelsToKeep: number): void {
    if (keptPixels <= pixelsToKeep) return;
    for (const [key, { image }] of [...rasters].sort(([, a], [, b]) => a.usedAt - b.usedAt)) {
      if (keptPixels <= pixelsToKeep) break;
      keptPixels -= image.width * image.height;
      rasters.delete(key);
    }
  }

  function fit({ box: [, , width, height], wings }: VectorFrame): void {
    density = devicePixelRatio;
    const space = stage.getBoundingClientRect();
    const tall = Math.floor(Math.min(space.height, (space.width * height) / width) * density) || 1;
    const wide = Math.floor(Math.min(space.width * density, (tall * (width + 2 * wings)) / height)) || 1;
    const [x, y] = [space.width * density - wide, space.height * density - tall].map((spare) => spare >> 1);
    canvas.style.cssText = `position:absolute;left:${x / density}px;top:${y / density}px;width:${wide / density}px;height:${tall / density}px`;
    const share = Math.min(1, TALLEST / tall);
    canvas.width = wide * share;
    canvas.height = tall * share;
    if (zoom !== canvas.height / height) forgetRasters(0);
    zoom = canvas.height / height;
    pasted = [];
  }

  function repaint(area: Area): void {
    const [left, top, right, bottom] = area;
    context.save();
    context.beginPath();
    context.rect(left, top, right - left, bottom - top);
    context.clip();
    for (const { raster, matrix, opacity, area: covered } of pasted) {
      if (!overlap(area, covered)) continue;
      context.setTransform(...matrix);
      context.globalAlpha = opacity;
      context.drawImage(raster.image, raster.left, raster.top);
    }
    context.restore();
  }

  function show(vectorFrame: VectorFrame): void {
    shown = vectorFrame;
    if (!isLaidOut) return;
    if (density !== devicePixelRatio) fit(vectorFrame);
    frames++;
    const [left, top, width, height] = vectorFrame.box;
    const originX = canvas.width / 2 - (left + width / 2) * zoom;
    const gone = pasted;
    const changed: Area[] = [];
    pasted = vectorFrame.sprites.map((sprite) => {
      const raster = rasterOf(sprite.drawing);
      const { opacity = 1 } = sprite;
      const matrix = matrixOf(sprite);
      // On whole pixels a raster is copied as it is, which is both sharper and quicker.
      matrix[4] = Math.round(matrix[4] * zoom + originX);
      matrix[5] = Math.round((matrix[5] - top) * zoom);
      const at = gone.findIndex(
        (old) => old.raster === raster && old.opacity === opacity && isSameMatrix(old.matrix, matrix),
      );
      if (at >= 0) return gone.splice(at, 1)[0];
      const area = areaOf(raster, matrix);
      addArea(changed, area);
      return { raster, matrix, opacity, area };
    });
    for (const { area } of gone) addArea(changed, area);
    changed.forEach(repaint);
    forgetRasters(KEPT_PICTURES * (width + 2 * vectorFrame.wings) * height * zoom ** 2);
  }

  function refit(): void {
    isLaidOut = true;
    density = 0;
    if (shown) show(shown);
  }

  const resizes = new ResizeObserver(refit);
  resizes.observe(stage);
  // Phones take a canvas's memory away while the page is in the background.
  canvas.addEventListener("contextrestored", () => {
    forgetRasters(0);
    refit();
  });

  return {
    canvas,
    show,
    // Curves are sharp at any size.
    setScaling() {},
    remove() {
      resizes.disconnect();
      canvas.remove();
    },
  };
}
