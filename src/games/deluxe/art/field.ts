// A level in play, with no lettering: all that the cabinet's demo needs.
import type { Collage, Painter, Piece } from "../../../core/index.ts";
import { COLUMNS, EGG, GRAIN } from "../../egg/rules/grid.ts";
import type { Button, Cell, Show } from "../state.ts";
import { CREAM, clamp, wave } from "./brush.ts";
import { bigBirdPieces, glidePoint, harryPieces, ostrichPieces } from "./cast.ts";
import { bursts, motes, sparkle } from "./particles.ts";
import { collageOf, footOf, type Shot, shotOf } from "./shot.ts";
import { structureOf } from "./structure.ts";
import { chute, egg, goldenEgg, halo, key, lift, scowl, seed, snowball } from "./things.ts";
import { backdropOf, type World } from "./world.ts";

/** A world's backdrop, and whatever moves about in it. */
export const settingOf = (world: World, { effects, time }: Shot): Piece[] => [
  backdropOf(world),
  ...world.scenery(effects ? time : 0),
  ...(effects ? motes(world, time) : []),
];

function keyPieces({ show: { attempt }, time, moves }: Shot, cell: Cell): Piece[] {
  const { x, y } = footOf(cell);
  const harry = glidePoint(attempt.glides.harry, 1, 4, 16);
  const opacity = clamp((60 - Math.hypot(harry.x - x, (harry.y - y) * 2)) / 12);
  return [
    { drawing: key(), x, y, opacity },
    { drawing: sparkle(CREAM), x: x + 3, y: y - 6, scale: moves ? 0.55 + wave(time / 50) * 0.35 : 0.7 },
  ];
}

function pickings(shot: Shot): Piece[] {
  const { show, time, effects } = shot;
  const { turn, level, hasGoldenEgg, hasKey } = show.attempt;
  const pieces: Piece[] = [];
  turn.grid.forEach((cell, at) => {
    if (cell !== EGG && cell !== GRAIN) return;
    const foot = footOf([at % COLUMNS, Math.floor(at / COLUMNS)]);
    // Now and then an egg rocks, as if about to hatch.
    const rocking = effects ? (time + at * 37) % 190 : 190;
    const turn = rocking < 24 ? wave(rocking / 8) * 0.2 * (1 - rocking / 24) : 0;
    pieces.push(cell === EGG ? { drawing: egg(), ...foot, turn } : { drawing: seed(), ...foot });
  });
  if (level.goldenEgg && !hasGoldenEgg) {
    const { x, y } = footOf(level.goldenEgg);
    pieces.push({ drawing: halo(), x, y: y - 4.5, turn: effects ? time / 40 : 0 }, { drawing: goldenEgg(), x, y });
  }
  if (level.key && !hasKey) pieces.push(...keyPieces(shot, level.key));
  return pieces;
}

export function fieldPieces(world: World, shot: Shot): Piece[] {
  const { level, glides, snowballs } = shot.show.attempt;
  return [
    ...settingOf(world, shot),
    structureOf(world, level.layout),
    ...pickings(shot),
    ...glides.lifts.map((glide) => ({ drawing: lift(), ...glidePoint(glide, shot.progress, 8.5, -1) })),
    ...level.chutes.map(({ cell, direction }) => ({ drawing: chute(), ...footOf(cell), stretch: direction })),
    ...snowballs.flatMap((ball) => {
      const middle = glidePoint(ball, shot.progress, 4, 2.4);
      return [
        { drawing: snowball(), ...middle, turn: middle.x / 5 },
        { drawing: scowl(), ...middle, stretch: ball.direction },
      ];
    }),
    ...(shot.effects ? bursts(shot) : []),
    ...ostrichPieces(shot),
    ...bigBirdPieces(shot),
    ...harryPieces(shot),
  ];
}

/** Paints every level as if it were in `world`, so that only that world's art is loaded. */
export const createFieldPainter =
  (world: World): Painter<Show, Button, Collage> =>
  (show, view, progress) =>
    collageOf(fieldPieces(world, shotOf(show, view, progress)));
