import { createPicture, type Picture } from "../../../core/picture.ts";
import {
  type Band,
  type BandPainter,
  cursorLinesIn,
  type Frame,
  type Look,
  lookAlike,
  steadyBands,
  stripUnits,
} from "./bands.ts";
import { createBitmapPainter, pixelsAcross } from "./bitmap.ts";
import { BLACK, pixelOf } from "./colours.ts";
import { TELETEXT, type Video } from "./registers.ts";
import { createTeletextPainter } from "./teletext.ts";

/** Shows memory as the video registers say, or a frame's bands. It reuses its picture, and converts only what has changed. */
export type Display = (shown: Frame | { readonly memory: Uint8Array; readonly video: Video }) => Picture;

// The usual picture, and as much as a television shows, in eightieths and in lines.
const USUAL_UNITS = 80;
const USUAL_LINES = 256;
const MOST_UNITS = 104;
const MOST_LINES = 288;

/** Teletext's 250 lines are put in the middle. */
const TELETEXT_MARGIN = 3;

/** The part of the television's screen that is shown. */
interface View {
  readonly left: number;
  readonly top: number;
  readonly units: number;
  readonly lines: number;
  readonly unitWidth: number;
}

/** The usual picture's place, moved and enlarged as little as will take in all the bands. */
function viewOf(bands: readonly Band[]): View {
  let left = MOST_UNITS;
  let right = -MOST_UNITS;
  let width = USUAL_UNITS;
  let seen: Look | undefined;
  for (const { look } of bands) {
    if (look === seen) continue;
    seen = look;
    left = Math.min(left, look.left);
    right = Math.max(right, look.left + look.columns * stripUnits(look.control));
    width = Math.max(width, look.control & TELETEXT ? 320 : pixelsAcross(look.control));
  }
  const last = bands[bands.length - 1];
  const { top } = bands[0];
  const { control } = bands[0].look;
  const bottom = last.top + last.lines;
  const size = (needed: number, usual: number, most: number): number =>
    Math.min(most, Math.max(usual, 8 * Math.ceil(needed / 8)));
  const units = size(right - left, USUAL_UNITS, MOST_UNITS);
  const lines = size(bottom - top, USUAL_LINES, MOST_LINES);
  return {
    left: Math.min(left, Math.max(0, right - units)),
    top: Math.min(top, Math.max(control & TELETEXT ? -TELETEXT_MARGIN : 0, bottom - lines)),
    units,
    lines,
    unitWidth: width / USUAL_UNITS,
  };
}

const isSameView = (first: View, second: View): boolean =>
  first.left === second.left &&
  first.units === second.units &&
  first.lines === second.lines &&
  first.unitWidth === second.unitWidth;

const pictureFor = ({ units, lines, unitWidth }: View): Picture =>
  createPicture(units * unitWidth, lines, (4 / 3) * (units / USUAL_UNITS) * (USUAL_LINES / lines));

const isPaintedAlike = (band: Band, before: Band): boolean =>
  band.lines === before.lines &&
  band.firstLine === before.firstLine &&
  cursorLinesIn(band) === cursorLinesIn(before) &&
  lookAlike(band, before);

const cropped = (band: Band, columns: number, lines: number): Band => ({
  ...band,
  look: { ...band.look, columns: Math.max(0, Math.min(band.look.columns, columns)) },
  lines: Math.min(band.lines, lines),
});

function displayWith(paint: BandPainter): Display {
  let view: View = { left: 0, top: 0, units: USUAL_UNITS, lines: USUAL_LINES, unitWidth: 4 };
  let picture = pictureFor(view);
  /** What each line shows: the band that starts on it, part of one that starts higher, or black. */
  const lines = Array<Band | "part" | "black">(MOST_LINES).fill("part");

  function noteChange(top: number, bottom: number): void {
    picture.changedTop = Math.min(picture.changedTop, top);
    picture.changedBottom = Math.max(picture.changedBottom, bottom);
  }

  function blacken(top: number, bottom: number): void {
    for (let line = top; line < bottom; line++) {
      if (lines[line] === "black") continue;
      lines[line] = "black";
      picture.pixels.fill(pixelOf(BLACK), line * picture.width, (line + 1) * picture.width);
      noteChange(line, line + 1);
    }
  }

  function paintBand(memory: Uint8Array, whole: Band): void {
    const { look } = whole;
    const y = whole.top - view.top;
    const x = ((look.left - view.left) * view.unitWidth) | 0;
    const stripWidth = stripUnits(look.control) * view.unitWidth;
    const fits = x + look.columns * stripWidth <= picture.width && y + whole.lines <= view.lines;
    const band = fits ? whole : cropped(whole, Math.floor((picture.width - x) / stripWidth), view.lines - y);
    const before = lines[y];
    const isStale = typeof before === "string" || !isPaintedAlike(band, before);
    if (isStale) {
      blacken(y, y + band.lines);
      lines.fill("part", y, y + band.lines)[y] = band;
    }
    if (paint(picture, memory, band, { x, y, stripWidth, isStale }) || isStale) noteChange(y, y + band.lines);
  }

  return (shown) => {
    const bands = "bands" in shown ? shown.bands : steadyBands(shown.video);
    const wanted = bands.length ? viewOf(bands) : view;
    if (!isSameView(view, wanted)) {
      picture = pictureFor(wanted);
      lines.fill("part");
    }
    view = wanted;
    picture.changedTop = view.lines;
    picture.changedBottom = 0;
    let line = 0;
    for (const band of bands) {
      const y = band.top - view.top;
      if (y >= view.lines) break;
      blacken(line, y);
      paintBand(shown.memory, band);
      line = y + band.lines;
    }
    blacken(line, view.lines);
    return picture;
  };
}

/** The display for modes 0 to 6. */
export const createBitmapDisplay = (): Display => displayWith(createBitmapPainter());

/** The display for every mode. A program that never uses mode 7 is smaller with `createBitmapDisplay`. */
export function createDisplay(): Display {
  const bitmap = createBitmapPainter();
  let teletext: BandPainter | undefined;
  return displayWith((picture, memory, band, place) => {
    if (!(band.look.control & TELETEXT)) return bitmap(picture, memory, band, place);
    teletext ??= createTeletextPainter();
    return teletext(picture, memory, band, place);
  });
}
