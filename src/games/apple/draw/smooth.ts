// The machine draws all but the figures' own pixels, so their colours still clash. Those go on afterwards, on a
// picture twice as fine.
import { createPicture, type Picture } from "../../../core/index.ts";
import type { Smooth } from "../../../core/replay/support.ts";
import {
  BITMAP_BYTES,
  createDisplay,
  createScreen,
  createSprite,
  HEIGHT,
  type Screen,
  type Sprite,
  WIDTH,
} from "../../../machines/spectrum/index.ts";
import type { Button } from "../buttons.ts";
import { CELL, isOnBoundary, type Place, SIZE, STEP_X, STEP_Y } from "../rules/grid.ts";
import { canStep } from "../rules/steer.ts";
import { PIXEL } from "../rules/tuning.ts";
import type { Harry, Hen, World } from "../rules/world.ts";
import type { AppleState } from "../state.ts";
import { figuresOf, labelOf } from "./figures.ts";
import { createScenePainter } from "./painter.ts";
import { TOP_ROWS } from "./scenery.ts";

const FINENESS = 2;

/** A sprite at a pixel of the fine picture. */
interface Placed extends Place {
  readonly sprite: Sprite;
}

/** Whether a walker is sure to go on the same way. On a boundary, he may be about to stop or turn. */
const goesOn = (world: World, walker: Harry | Hen): boolean =>
  !isOnBoundary(walker) || ("held" in walker && walker.held[0] === walker.facing && canStep(world, walker.facing));

/** How far a walker is past his pixel. Harry's pace is one pixel and two by turns, which is even only with this added. */
const strideOf = (world: World, walker: Harry | Hen): number =>
  goesOn(world, walker) ? Math.max(0, walker.owed) / PIXEL : 0;

/** Each x and y: Harry's, the things', and last the hens', who come and go. */
function positions({ world }: AppleState): number[] {
  const { harry, things, hens } = world;
  const places: number[] = [];
  const add = ({ x, y }: Place, leader?: Harry | Hen): void => {
    const [stride, facing] = leader ? [strideOf(world, leader), leader.facing] : [0, "right" as const];
    places.push(x + stride * STEP_X[facing], y + stride * STEP_Y[facing]);
  };
  add(harry, harry);
  for (const thing of things) add(thing, thing.carried || thing.pushed ? harry : undefined);
  for (const hen of hens) add(hen, hen);
  return places;
}

/** Shows what a screen would look like if it were all ink, or all paper. */
function createSwatch(byte: number): (screen: Screen, frame: number) => Uint32Array {
  const swatch = createScreen();
  const display = createDisplay();
  swatch.memory.fill(byte);
  return ({ memory }, frame) => {
    swatch.memory.set(memory.subarray(BITMAP_BYTES), BITMAP_BYTES);
    return display(swatch, frame).pixels;
  };
}

function createPainter(): ReturnType<Smooth<AppleState, Button>["createPainter"]> {
  const screen = createScreen();
  const paintScene = createScenePainter(screen);
  const inksOf = createSwatch(0xff);
  const papersOf = createSwatch(0);
  const { width, height, aspect } = createDisplay()(screen, 0);
  const border = { x: (width - WIDTH) / 2, y: (height - HEIGHT) / 2 };
  const picture = createPicture(width * FINENESS, height * FINENESS, aspect);
  const { pixels } = picture;
  /** The coarse picture as last enlarged. */
  const enlarged = new Uint32Array(width * height);
  /** Takes a figure's colours without its pixels. */
  const unseen = createSprite(SIZE, 0, () => ".");
  let shown: readonly Placed[] = [];

  function touch(top: number, bottom: number): void {
    picture.changedTop = Math.min(picture.changedTop, top);
    picture.changedBottom = Math.max(picture.changedBottom, bottom);
  }

  function enlarge(coarse: Picture): void {
    if (coarse.changedTop >= coarse.changedBottom) return;
    for (let y = coarse.changedTop; y < coarse.changedBottom; y++) {
      for (let at = y * width, to = y * FINENESS * picture.width; at < (y + 1) * width; at++, to += FINENESS) {
        const colour = coarse.pixels[at];
        if (enlarged[at] === colour) continue;
        enlarged[at] =
          pixels[to] =
          pixels[to + 1] =
          pixels[to + picture.width] =
          pixels[to + picture.width + 1] =
            colour;
      }
    }
    touch(coarse.changedTop * FINENESS, coarse.changedBottom * FINENESS);
  }

  /** Gives each pixel that a sprite covers the colour that one of two coarse pictures has there. */
  function stamp({ sprite, x: left, y: top }: Placed, inks: Uint32Array, papers: Uint32Array): void {
    const [from, to] = [
      Math.max(left, border.x * FINENESS),
      Math.min(left + SIZE * FINENESS, (border.x + WIDTH) * FINENESS),
    ];
    for (let y = top; y < Math.min(top + SIZE * FINENESS, (border.y + HEIGHT) * FINENESS); y++) {
      // A row of a figure is two bytes.
      const row = (y - top) & ~1;
      const [mask, ink] = [
        (sprite.mask[row] << 8) | sprite.mask[row + 1],
        (sprite.ink[row] << 8) | sprite.ink[row + 1],
      ];
      for (let x = from; x < to; x++) {
        const bit = 0x8000 >> ((x - left) >> 1);
        if (mask & bit) pixels[y * picture.width + x] = (ink & bit ? inks : papers)[(y >> 1) * width + (x >> 1)];
      }
    }
  }

  function uncover(column: number, row: number, text: string): void {
    const left = (border.x + column * CELL) * FINENESS;
    const top = (border.y + row * CELL) * FINENESS;
    for (let y = top; y < top + CELL * FINENESS; y++) {
      for (let x = left; x < left + text.length * CELL * FINENESS; x++) {
        pixels[y * picture.width + x] = enlarged[(y >> 1) * width + (x >> 1)];
      }
    }
  }

  return {
    paint(state, view, places) {
      const { harry, things, hens } = state.world;
      const movers: readonly Place[] = [harry, ...things, ...hens];
      const placeOf = (mover: Place): Place => {
        const at = 2 * movers.indexOf(mover);
        const x = places[at] ?? mover.x;
        const y = places[at + 1] ?? mover.y;
        return { x: Math.round(x * FINENESS) / FINENESS, y: Math.round(y * FINENESS) / FINENESS };
      };
      const figures = state.scene === "play" ? figuresOf(state, placeOf) : undefined;
      const placed = (figures ?? []).flatMap(({ sprite, x, y }) =>
        y < 0 ? [] : { sprite, x: (border.x + x) * FINENESS, y: (border.y + TOP_ROWS * CELL + y) * FINENESS },
      );

      [picture.changedTop, picture.changedBottom] = [picture.height, 0];
      enlarge(
        paintScene(
          state,
          view,
          figures?.map((figure) => ({ ...figure, sprite: unseen })),
        ),
      );
      for (let at = 0; at < Math.max(shown.length, placed.length); at++) {
        const old = shown[at];
        const now = placed[at];
        if (old?.sprite === now?.sprite && old.x === now.x && old.y === now.y) continue;
        if (old) stamp(old, enlarged, enlarged);
        for (const changed of [old, now]) if (changed) touch(changed.y, changed.y + SIZE * FINENESS);
      }
      shown = placed;
      if (figures) {
        const inks = inksOf(screen, state.ticks);
        const papers = papersOf(screen, state.ticks);
        for (const figure of placed) stamp(figure, inks, papers);
        for (const label of state.sparks.map(labelOf)) if (label) uncover(...label);
      }
      picture.changedTop = Math.min(picture.changedTop, picture.changedBottom);
      return picture;
    },
  };
}

/** Nothing is faster than a kicked apple, at four pixels a tick. */
export const smoothMotion = (): Smooth<AppleState, Button> => ({ positions, leap: 5, createPainter });
