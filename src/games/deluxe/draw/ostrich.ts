// An ostrich, facing right, with her origin on the ground between her feet.
import type { Pen } from "../../../core/vector-frame.ts";
import { CREAM, INK, limb, oval, rimmed, solid, sprite, wave } from "./shapes.ts";

export type OstrichAction = "strut" | "climb" | "peck" | "cheer";

export const OSTRICH_FRAMES = 16;

const FEATHERS = "#22c8d4";
const WING = "#1896c0";
const SKIN = "#ffa9b8";
/** With her beak as wide as this, her eyes shut. */
const LAUGH = 0.7;
const HORN = "#ff9324";

function drawLeg(pen: Pen, hip: number, x: number, y: number): void {
  // A bird's knee points backwards.
  const knee = `${(hip + x) / 2 - 1.2 + y * 0.7} ${-3.8 + y * 0.5}`;
  limb(pen, `M${hip} -7.5L${knee}L${x} ${y - 0.8}l2.3 ${0.2 - y * 0.3}m-2.3 ${y * 0.3 - 0.2}l-.9 .2`, HORN, 0.85);
}

function drawHead(pen: Pen, gape: number): void {
  limb(pen, "M-.6-2q-.4-1.6-1.8-1.8M0-2q.4-1.2-.3-2.3M-1.2-1.6q-1-.6-2-.2", FEATHERS, 0.55);
  pen.at({ x: 1.4, y: 0.7, turn: gape }, () => solid(pen, "M0 0h3.2q-1 1.3-3.2 1z", HORN, 0.3));
  solid(pen, oval(0, 0, 2.5, 2.3), SKIN, 0.5);
  solid(pen, "M1.5-.5q3.2-.3 4 1.3q-2 .5-4.4 .3z", HORN, 0.3);
  if (gape >= LAUGH) {
    pen.stroke("M-.8-.2q1-1.6 2 0M-.7-.5l-.7-.4", INK, 0.5);
    return;
  }
  const eye = oval(0.4, -0.5, 1.25, 1.35);
  pen.stroke(eye, INK, 0.5);
  pen.fill(eye, "#fff");
  pen.fill(oval(0.85, -0.25, 0.6, 0.7), INK);
  pen.inside(eye, () => pen.fill("M-1-2.2h3v1.5l-3-.6z", "#8a4fc7"));
  pen.stroke("M-1.2-1.5l2.9 .8", INK, 0.45);
}

function drawSide(pen: Pen, stride: number, bend: number, gape: number): void {
  const step = stride * (1 - bend);
  for (const side of [1, -1])
    drawLeg(
      pen,
      side * 0.6,
      side * (wave(step) * 3.4 + bend * 2),
      Math.min(0, -side * wave(step + 0.25) * 2.8 * +!bend),
    );
  const bob = wave(step * 2 + 0.25) * -0.4;
  const x = 2.6 + wave(step * 2) * 1.1 + bend * 8.6;
  const y = -18.2 + bob * 0.5 + bend ** 2 * 13;
  limb(pen, `M2.4 ${-10 + bend}Q${5.4 + bend * 3} ${-12 - bend} ${x - 0.5} ${y + 1}`, SKIN, 1.6);
  pen.at({ y: -9.2 + bob, turn: bend * 0.45 }, () => {
    pen.at({ x: -3.6, y: -0.6, turn: wave(step * 2) * 0.12 }, () =>
      solid(pen, "M1 1Q-3 2.6-4.4 .4q1 0 1.4-.6q-2-.6-1.8-2.6q1 .6 1.9 .4q-1-1.6 .3-3Q-1.6-2.6 1-2z", CREAM, 0.7),
    );
    solid(pen, "M-5-1C-4-4.6 3-4.8 4.8-1.6C6 1.6 3 3.6 0 3.5l-1-.6-.8 .5-.8-.9-1 .1C-5 1.6-5.3 0-5-1z", FEATHERS, 1.1);
    solid(
      pen,
      "M1.8-3.2q.6-1.4 1.6-.8q1.4-.4 1.5 .8q1.1 .8 .1 1.6q-.4 .9-1.3 .2q-1.2 .3-1.2-.7q-1-.2-.7-1.1z",
      CREAM,
      0.4,
    );
    pen.at({ x: 1.4, y: -1, turn: wave(step * 2) * 0.1 + bend * 0.3 }, () =>
      solid(pen, "M0 0q.6 2.8-2.6 2.9l.4-.8q-1.6 .5-2.4-.3l.9-.5q-1.3-.2-1.6-1.2Q-2-1.4 0 0z", WING, 0.5),
    );
  });
  pen.at({ x, y, turn: bend * 0.9 }, () => drawHead(pen, gape));
}

function drawClimb(pen: Pen, phase: number): void {
  const reach = wave(phase);
  limb(pen, `M0-11Q${-reach * 1.5} -15 ${reach * 0.6} -17.5`, SKIN, 1.6);
  pen.at({ x: reach * 0.6, y: -18.4, turn: -0.4 + reach * 0.1 }, () => drawHead(pen, 0));
  for (const side of [1, -1]) {
    const lift = 1.5 + side * reach * 1.5;
    limb(
      pen,
      `M${side * 1.6} -7L${side * (2.6 + lift * 0.5)} ${-3.6 - lift * 0.6}L${side * 2} ${-0.7 - lift}m-1 0h2`,
      HORN,
      0.85,
    );
    pen.at({ x: side * 3, y: -10, stretch: side, turn: reach * 0.5 }, () =>
      solid(pen, "M-1-1Q1-2 2.4-5q1.2 1.4 .6 2.6l.8-.2q0 1.6-1 2.2l.6 .2Q2 2-1 2z", WING, 0.5),
    );
  }
  solid(pen, oval(0, -9.2, 4.3, 3.8), FEATHERS, 1.1);
  pen.at({ y: -7, turn: reach * 0.3 }, () =>
    solid(pen, "M0 .6Q-3.4 0-3-2.4q1 0 1.6 .5Q-1.6-4 0-4.6Q1.6-4 1.4-1.9q.6-.5 1.6-.5Q3.4 0 0 .6z", CREAM, 0.6),
  );
}

/** `phase` is from 0 to 1: two steps, or one whole meal. */
function drawOstrich(pen: Pen, action: OstrichAction, phase: number): void {
  if (action === "climb") drawClimb(pen, phase);
  else if (action === "cheer") drawSide(pen, phase, 0, LAUGH + 0.1 + wave(phase * 2) * 0.09);
  else if (action === "strut") drawSide(pen, phase, 0, 0);
  else {
    const down = Math.min(1, wave(phase / 2) * 1.5);
    const jab = Math.max(0, wave(phase * 4));
    drawSide(pen, 0, Math.max(0.01, down - (down === 1 ? jab * 0.14 : 0)), jab * 0.6);
  }
}

export const ostrich = sprite("ostrich", [-10, -25, 27, 27], (pen, action: OstrichAction, frame: number) =>
  rimmed(pen, (pen) => drawOstrich(pen, action, frame / OSTRICH_FRAMES)),
);
