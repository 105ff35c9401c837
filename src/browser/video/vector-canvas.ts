import type { Drawing, Paint, Pen, Place, Sprite, VectorFrame } from "../../core/vector-frame.ts";
import type { Monitor } from "./monitor.ts";

/** In the canvas's pixels. */
type Area = readonly [left: number, top: number, right: number, bottom: number];

/** A drawing as pixels, and where its top left corner is from its origin. */
interface Raster {
  readonly image: HTMLCanvasElement;
  readonly left: number;
  readonly top: number;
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

function createPen(context: CanvasRenderingContext2D): Pen {
  // A shape is commonly outlined, filled and shaded in turn.
  let last = { path: "", shape: new Path2D() };

  function shapeOf(path: string): Path2D {
    if (path !== last.path) last = { path, shape: new Path2D(path) };
    return last.shape;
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
  return { image, left, top };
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
  // Without a GPU, an ordinary canvas is copied whole for every frame, however little of it has changed.
  const context = canvas.getContext("2d", { alpha: false, desynchronized: true }) as CanvasRenderingContext2D;
  /** In order of last use. */
  const rasters = new Map<string, Raster>();
  let keptPixels = 0;
  let pasted = new Map<string, Pasted>();
  let shown: VectorFrame | undefined;
  let zoom = 0;
  let density = 0;

  function rasterOf(drawing: Drawing): Raster {
    const raster = rasters.get(drawing.key) ?? createRaster(drawing, zoom);
    if (!rasters.delete(drawing.key)) keptPixels += raster.image.width * raster.image.height;
    rasters.set(drawing.key, raster);
    return raster;
  }

  function forgetRasters(pixelsToKeep: number): void {
    for (const [key, { image }] of rasters) {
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
    pasted.clear();
  }

  function repaint(area: Area): void {
    const [left, top, right, bottom] = area;
    context.save();
    context.beginPath();
    context.rect(left, top, right - left, bottom - top);
    context.clip();
    for (const { raster, matrix, opacity, area: covered } of pasted.values()) {
      if (!overlap(area, covered)) continue;
      context.setTransform(...matrix);
      context.globalAlpha = opacity;
      context.drawImage(raster.image, raster.left, raster.top);
    }
    context.restore();
  }

  function paste(sprite: Sprite, originX: number, originY: number): void {
    const { drawing, opacity = 1 } = sprite;
    const matrix = matrixOf(sprite);
    // On whole pixels a raster is copied as it is, which is both sharper and quicker.
    matrix[4] = Math.round(matrix[4] * zoom + originX);
    matrix[5] = Math.round(matrix[5] * zoom + originY);
    const raster = rasterOf(drawing);
    pasted.set(`${matrix} ${opacity} ${drawing.key}`, { raster, matrix, opacity, area: areaOf(raster, matrix) });
  }

  function show(vectorFrame: VectorFrame): void {
    if (density !== devicePixelRatio) fit(vectorFrame);
    shown = vectorFrame;
    const [left, top, width, height] = vectorFrame.box;
    const before = pasted;
    pasted = new Map();
    for (const sprite of vectorFrame.sprites) paste(sprite, canvas.width / 2 - (left + width / 2) * zoom, -top * zoom);
    const changed: Area[] = [];
    for (const [name, { area }] of pasted) if (!before.delete(name)) addArea(changed, area);
    for (const { area } of before.values()) addArea(changed, area);
    changed.forEach(repaint);
    forgetRasters(KEPT_PICTURES * (width + 2 * vectorFrame.wings) * height * zoom ** 2);
  }

  function refit(): void {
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
