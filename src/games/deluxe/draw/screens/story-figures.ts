// The cast and their properties, large enough for the title and the story.
import type { Drawing, Sprite } from "../../../../core/vector-frame.ts";
import { BIG_BIRD_FRAMES, type BigBirdAction, bigBird } from "../big-bird.ts";
import { harryAt } from "../characters.ts";
import type { HarryAction } from "../harry.ts";
import { frameOf } from "../instant.ts";
import { flecks, hill, tufts } from "../landscape.ts";
import { OSTRICH_FRAMES, type OstrichAction, ostrich } from "../ostrich.ts";
import { darker, INK, lighter, limb, oval, paths, solid, sprite, wave, YOLK } from "../shapes.ts";
import { drawEgg, drawGoldenEgg, shadow } from "../things.ts";
import { resized } from "./widgets.ts";

type Actor<Action> = (action: Action, phase: number, x: number, y: number, size: number, stretch?: number) => Sprite;

/** At this size every pose takes a lot of memory, so a cycle has fewer of them. */
const actor =
  <Action>(drawingOf: (action: Action, phase: number) => Drawing, poses: number): Actor<Action> =>
  (action, phase, x, y, size, stretch = 1) => ({
    drawing: resized(drawingOf(action, (frameOf(phase, poses) + 0.6) / poses), size),
    x,
    y,
    stretch,
  });

export const harry = actor((action: HarryAction, phase) => harryAt(action, phase, { x: 0, y: 0 }).drawing, 10);
export const bird = actor((action: OstrichAction, phase) => ostrich(action, frameOf(phase, OSTRICH_FRAMES)), 12);
export const baroness = actor((action: BigBirdAction, phase) => bigBird(action, frameOf(phase, BIG_BIRD_FRAMES)), 12);

const smallBasket = sprite("basket", [-9, -17, 18, 18], (pen) => {
  limb(pen, "M-6.4-6C-7-18 7-18 6.4-6", "#c98a48", 0.9);
  for (const x of [-3.8, 3.8]) pen.at({ x, y: -4.4, turn: x / 14, scale: 0.62 }, () => drawEgg(pen));
  pen.at({ y: -5, scale: 0.68 }, () => drawGoldenEgg(pen));
  solid(pen, "M-7.2-6h14.4Q7 0 4 0h-8q-3 0-3.2-6z", "#d99a54", 0.8, () =>
    pen.stroke(
      paths(
        18,
        (at) => `M${(at % 6) * 2.8 - 8 + (Math.floor(at / 6) % 2) * 1.4} ${Math.floor(at / 6) * 1.5 - 4.4}q1 .8 2 0`,
      ),
      "#8a5230",
      0.35,
    ),
  );
  limb(pen, "M-7.2-6h14.4", "#e8b068", 1.1);
});

export const basket = (size: number): Drawing => resized(smallBasket(), size);

/** The Baroness's chick, half out of its shell. */
export const chick = sprite("chick", [-8, -19, 16, 20], (pen, peep: number) => {
  pen.at({ y: -8 - peep }, () => {
    for (const stretch of [1, -1])
      pen.at({ stretch }, () => solid(pen, `M3 2l4 ${-2 - peep * 2}q0 4-4 4.6z`, "#b47cff", 0.5));
    solid(pen, oval(0, 0, 4.2, 4.4), "#c9a0ff");
    for (const x of [-1.7, 1.7]) {
      pen.fill(oval(x, -0.6, 1, 1.2), INK);
      pen.fill(oval(x - 0.3, -1, 0.4), "#fff");
      pen.fill(oval(x * 1.6, 1, 0.8, 0.5), "#ff6fb5");
    }
    solid(pen, "M-1.1 .8h2.2L0 2z", "#ff9324", 0.2);
    solid(pen, "M-3.4-3.2q1-4.6 4.6-4t2.8 4.4l-1.6-1-1.2 1.2-1.4-1.4-1.6 1.2z", YOLK, 0.6);
  });
  solid(pen, "M-5-6.4l2 1.6 1.6-1.6L0-4.6l1.6-1.8L3-4.8l2-1.6C5.6 2-5.6 2-5-6.4z", YOLK);
});

export const nest = sprite("nest", [-16, -7, 32, 10], (pen) => {
  solid(pen, "M-14-4q14 3 28 0Q13 2 0 2t-14-6z", "#a5653a");
  for (const [at, colour] of ["#e8b068", "#7d452c", "#f7d490"].entries())
    pen.stroke(
      paths(
        9,
        (twig) =>
          `M${twig * 2.6 - 14 + at} ${wave(twig * 0.37 + at * 0.3) * 1.6 - 2.4}q3 2 6 ${wave(twig * 0.61 + at)}`,
      ),
      colour,
      0.5,
    );
});

const ground = sprite("lawn", [-65, 0, 450, 80], (pen, colour: string) => {
  hill(pen, 10, 3, 6, [lighter(colour, 0.15), darker(colour, 0.25)]);
  pen.fill(tufts(70, 14, 50), darker(colour, 0.22));
  pen.fill(flecks(50, 16, 50, 0.9, 3), lighter(colour, 0.8));
});

/** The ground that they stand on. */
export const lawn = (colour: string, y = 214): Sprite => ({ drawing: ground(colour), y });

export const shadows = (y: number, ...xs: number[]): Sprite[] =>
  xs.map((x) => ({ drawing: resized(shadow(), 4), x, y: y - 3 }));
