import type { Smooth } from "../../../core/replay/support.ts";
import type { Button } from "../buttons.ts";
import type { Pictures } from "../edition.ts";
import type { EggState } from "../state.ts";
import { compose } from "./compose.ts";
import { createFinePicture } from "./fine-picture.ts";
import { createEggPainter } from "./painter.ts";
import type { Layers } from "./stamp.ts";

/** A pixel is about twice as wide as it is tall, so these make it square. */
const ACROSS = 4;
const DOWN = 2;
/** The status and the scenery. */
const STILL_LAYERS = 2;

/** Each x and y, in the order of the stamps. */
function positions({ match }: EggState): number[] {
  const { duck, lifts, hens, harry } = match.turn;
  const places = [duck.x, duck.y];
  if (lifts) for (const y of lifts.ys) places.push(lifts.x, y);
  for (const { x, y } of hens) places.push(x, y);
  places.push(harry.x, harry.y);
  return places;
}

/** A stamp need not be where its owner is, as when a hen pecks to the left, so it is moved by the difference. */
function moved(layers: Layers, from: readonly number[], to: readonly number[]): Layers {
  let at = 0;
  const shift = (fineness: number): number => {
    const by = (to[at] ?? from[at]) - from[at];
    at++;
    return Math.round(by * fineness) / fineness;
  };
  return layers.map((stamps, layer) =>
    layer < STILL_LAYERS ? stamps : stamps.map((one) => ({ ...one, x: one.x + shift(ACROSS), y: one.y + shift(DOWN) })),
  );
}

export const smoothMotion = (pictures: Pictures): Smooth<EggState, Button> => ({
  positions,
  // The duck's five pixels are the longest step.
  leap: 5,
  createPainter() {
    const fine = createFinePicture(ACROSS, DOWN);
    const paintText = createEggPainter(pictures);
    return {
      paint(state, view, places) {
        const { stamps = [], lines } = compose(pictures, state, view);
        if (lines) return fine.copy(paintText(state, view));
        // A player who asks for the flicker of 1983 gets its motion too.
        const glides = state.scene.name === "play" && !view.switches.flicker;
        return fine.show(glides ? moved(stamps, positions(state), places) : stamps);
      },
    };
  },
});
