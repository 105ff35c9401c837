// What can be clicked or tapped. The places are read from the picture, since its boards slide in.

import type { Target, Targets, View } from "../../core/index.ts";
import type { Pointed } from "../../core/targets.ts";
import type { Sprite } from "../../core/vector-frame.ts";
import { createDeluxePainter } from "./draw/painter.ts";
import type { Button, DisplayState } from "./state.ts";

export function targetsOf(state: DisplayState, view: View<Button>): Targets<Button> | undefined {
  const { scene } = state;
  if (!("menu" in scene) && scene.name !== "map" && scene.name !== "story") return undefined;
  const { box, wings, sprites } = createDeluxePainter()(state, view);

  /** A drawing's key begins with its kind. They are counted in the order of painting. */
  const allOf = (kind: string, pointed: (at: number, sprite: Sprite) => Pointed<Button>): Target<Button>[] =>
    sprites
      .filter(({ drawing }) => drawing.key.split(" ")[0] === kind)
      .map((sprite, at) => {
        const { x = 0, y = 0 } = sprite;
        const [left, top, width, height] = sprite.drawing.box;
        return [[x + left, y + top, width, height], pointed(at, sprite)];
      });

  if (scene.name === "story") return { box, wings, targets: [], elsewhere: "start" };
  if (scene.name !== "map") return { box, wings, targets: allOf("button", (at) => at) };
  const first = scene.stops.findIndex(({ world }) => world === scene.stops[scene.at].world);
  const targets = [
    ...allOf("stop", (at) => first + at),
    ...allOf("arrow", (_, { stretch }) => (stretch === -1 ? "down" : "up")),
    ...allOf("board", () => "start"),
  ];
  return { box, wings, targets };
}
