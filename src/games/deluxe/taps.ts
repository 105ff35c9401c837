// Turns a click or a tap on a menu into the buttons that a player would press instead, so that replays hold only those.
import type { Collage, Painter, Piece } from "../../core/index.ts";
import { isDeaf } from "./scenes/results.ts";
import type { Button, Show } from "./state.ts";

export interface Screen extends Collage {
  /** To be pressed one after another. Gives `undefined` in play, where a tap is the touch controls' to take. */
  buttonsAt(x: number, y: number): readonly Button[] | undefined;
}

type Target = readonly [piece: Piece, buttons: readonly Button[]];

/** How far a finger may miss by. A button is 16 high. */
const REACH = 12;

/** The pieces of one kind, in the order of painting. A drawing's key begins with its kind. */
const allOf = (pieces: readonly Piece[], kind: string): Piece[] =>
  pieces.filter(({ drawing }) => drawing.key.split(" ")[0] === kind);

/** Goes so many entries along, or back, and chooses. */
const choosing = (steps: number): Button[] => [...Array(Math.abs(steps)).fill(steps < 0 ? "left" : "right"), "start"];

function targetsOf(show: Show, pieces: readonly Piece[]): Target[] | undefined {
  const { scene } = show;
  if ("menu" in scene)
    return isDeaf(show) ? [] : allOf(pieces, "button").map((piece, at) => [piece, choosing(at - scene.menu.chosen)]);
  if (scene.name !== "map") return undefined;
  const first = scene.stops.findIndex(({ world }) => world === scene.stops[scene.at].world);
  return [
    ...allOf(pieces, "stop").map((piece, at): Target => [piece, choosing(first + at - scene.at)]),
    ...allOf(pieces, "arrow").map((piece): Target => [piece, [piece.stretch === -1 ? "down" : "up"]]),
    ...allOf(pieces, "board").map((piece): Target => [piece, choosing(0)]),
  ];
}

/** How far outside a piece a point is. Inside it is below 0, and the deeper the lower, since boxes overlap. */
function distance({ drawing, x: originX = 0, y: originY = 0 }: Piece, x: number, y: number): number {
  const [left, top, width, height] = drawing.box;
  const [across, down] = [x - originX - left, y - originY - top];
  return Math.max(-across, across - width, -down, down - height);
}

function buttonsAt(show: Show, pieces: readonly Piece[], x: number, y: number): readonly Button[] | undefined {
  if (show.scene.name === "story") return choosing(0);
  const targets = targetsOf(show, pieces);
  const [nearest] = targets?.sort(([a], [b]) => distance(a, x, y) - distance(b, x, y)) ?? [];
  return nearest && distance(nearest[0], x, y) <= REACH ? nearest[1] : targets && [];
}

export const tappable =
  (paint: Painter<Show, Button, Collage>): Painter<Show, Button, Screen> =>
  (show, view, progress) => {
    const collage = paint(show, view, progress);
    return { ...collage, buttonsAt: (x, y) => buttonsAt(show, collage.pieces, x, y) };
  };
