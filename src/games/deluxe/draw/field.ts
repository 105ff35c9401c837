// A level in play, with no lettering: all that the cabinet's demo needs.
import { clamp } from "../../../core/clamp.ts";
import type { Painter } from "../../../core/index.ts";
import type { Sprite, VectorFrame } from "../../../core/vector-frame.ts";
import { COLUMNS, EGG, GRAIN } from "../../egg/rules/grid.ts";
import type { Button, Cell, DisplayState } from "../state.ts";
import { bigBirdSprites, glidePoint, harrySprites, ostrichSprites } from "./characters.ts";
import { footOf, type Instant, instantOf, vectorFrameOf } from "./instant.ts";
import { bursts, motes, sparkle } from "./particles.ts";
import { CREAM, wave } from "./shapes.ts";
import { structureOf } from "./structure.ts";
import { chute, egg, goldenEgg, halo, key, lift, scowl, seed, snowball } from "./things.ts";
import { backdropOf, type World } from "./world.ts";

/** A world's backdrop, and whatever moves about in it. */
export const settingOf = (world: World, { effects, time }: Instant): Sprite[] => [
  backdropOf(world),
  ...world.scenery(effects ? time : 0),
  ...(effects ? motes(world, time) : []),
];

function keySprites({ state: { attempt }, time, moves }: Instant, cell: Cell): Sprite[] {
  const { x, y } = footOf(cell);
  const harry = glidePoint(attempt.glides.harry, 1, 4, 16);
  const opacity = clamp((60 - Math.hypot(harry.x - x, (harry.y - y) * 2)) / 12, 0, 1);
  return [
    { drawing: key(), x, y, opacity },
    { drawing: sparkle(CREAM), x: x + 3, y: y - 6, scale: moves ? 0.55 + wave(time / 50) * 0.35 : 0.7 },
  ];
}

function pickings(instant: Instant): Sprite[] {
  const { state, time, effects } = instant;
  const { turn, level, hasGoldenEgg, hasKey } = state.attempt;
  const sprites: Sprite[] = [];
  turn.grid.forEach((cell, at) => {
    if (cell !== EGG && cell !== GRAIN) return;
    const foot = footOf([at % COLUMNS, Math.floor(at / COLUMNS)]);
    // Now and then an egg rocks, as if about to hatch.
    const rocking = effects ? (time + at * 37) % 190 : 190;
    const turn = rocking < 24 ? wave(rocking / 8) * 0.2 * (1 - rocking / 24) : 0;
    sprites.push(cell === EGG ? { drawing: egg(), ...foot, turn } : { drawing: seed(), ...foot });
  });
  if (level.goldenEgg && !hasGoldenEgg) {
    const { x, y } = footOf(level.goldenEgg);
    sprites.push({ drawing: halo(), x, y: y - 4.5, turn: effects ? time / 40 : 0 }, { drawing: goldenEgg(), x, y });
  }
  if (level.key && !hasKey) sprites.push(...keySprites(instant, level.key));
  return sprites;
}

export function fieldSprites(world: World, instant: Instant): Sprite[] {
  const { level, glides, snowballs } = instant.state.attempt;
  return [
    ...settingOf(world, instant),
    structureOf(world, level.layout),
    ...pickings(instant),
    ...glides.lifts.map((glide) => ({ drawing: lift(), ...glidePoint(glide, instant.progress, 8.5, -1) })),
    ...level.chutes.map(({ cell, direction }) => ({ drawing: chute(), ...footOf(cell), stretch: direction })),
    ...snowballs.flatMap((ball) => {
      const middle = glidePoint(ball, instant.progress, 4, 2.4);
      return [
        { drawing: snowball(), ...middle, turn: middle.x / 5 },
        { drawing: scowl(), ...middle, stretch: ball.direction },
      ];
    }),
    ...(instant.effects ? bursts(instant) : []),
    ...ostrichSprites(instant),
    ...bigBirdSprites(instant),
    ...harrySprites(instant),
  ];
}

/** Paints every level as if it were in `world`, so that only that world's art is loaded. */
export const createFieldPainter =
  (world: World): Painter<DisplayState, Button, VectorFrame> =>
  (state, view, progress) =>
    vectorFrameOf(fieldSprites(world, instantOf(state, view, progress)));
