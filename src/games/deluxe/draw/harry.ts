// Hen-House Harry, facing right, with his origin on the ground between his boots.
import type { Pen } from "../../../core/vector-frame.ts";
import { CREAM, darker, INK, limb, oval, paths, rimmed, solid, sprite, wave, YOLK } from "./shapes.ts";

export type HarryAction = "stand" | "walk" | "climb" | "jump" | "fall" | "hurt" | "cheer";

/** Drawings to one cycle of an action. */
export const HARRY_FRAMES = 16;

const SKIN = "#ffc59a";
const SHIRT = "#fff3dc";
const WAISTCOAT = "#e83c3c";
const SCARF = "#2f7fe0";
const CORDS = "#8a5230";
const WELLIES = "#2f9e58";
const HAIR = "#e0701f";

type Point = readonly [x: number, y: number];

interface Pose {
  /** The far one first. */
  readonly feet: readonly Point[];
  readonly hands: readonly Point[];
  readonly bob?: number;
  readonly lean?: number;
  /** How far his hat has left his head. */
  readonly hat?: number;
  readonly mouth?: "smile" | "open" | "gasp";
  readonly eyes?: "open" | "shut" | "dazed";
}

const both = (point: (side: number) => Point): Point[] => [point(1), point(-1)];

const POSES: Readonly<Record<Exclude<HarryAction, "climb">, (phase: number) => Pose>> = {
  stand: (phase) => ({
    feet: both((side) => [side * 1.7, 0]),
    hands: both((side) => [side * 4.1, -4.8 + wave(phase) * 0.2]),
    bob: wave(phase) * 0.25,
    eyes: phase > 0.9 ? "shut" : "open",
  }),
  walk: (phase) => ({
    feet: both((side) => [side * wave(phase) * 3.8, Math.min(0, -side * wave(phase + 0.25) * 2.2)]),
    hands: both((side) => [-0.4 - side * wave(phase) * 3.6, -5.4 - Math.abs(wave(phase)) * 1.2]),
    bob: -0.4 + wave(phase * 2 + 0.25) * 0.45,
    lean: 0.1,
    hat: 0.3 + wave(phase * 2 + 0.3) * 0.3,
  }),
  // From take-off to coming down.
  jump: (phase) => ({
    feet: both((side) => [side * (2 + wave(phase / 2) * 2), side > 0 ? -2.6 + phase * 2 : -wave(phase / 2) * 2]),
    hands: [
      [6, -12 + phase * 2],
      [-5.6, -5 - phase * 6],
    ],
    lean: 0.12 - phase * 0.2,
    hat: phase * phase * 2,
    mouth: "open",
  }),
  fall: (phase) => ({
    feet: both((side) => [side * 2.6, -1 + side * wave(phase)]),
    hands: both((side) => [side * 6.4, -11.5 + side * wave(phase) * 1.5]),
    hat: 2.6,
    mouth: "gasp",
  }),
  hurt: (phase) => ({
    feet: both((side) => [side * 4, -1.6 + side * wave(phase)]),
    hands: both((side) => [side * 7, -9 - side * wave(phase) * 2]),
    hat: Number.POSITIVE_INFINITY,
    mouth: "gasp",
    eyes: "dazed",
  }),
  cheer: (phase) => ({
    feet: both((side) => [side * (2 + wave(phase / 2) * 1.4), -wave(phase / 2) * 1.4]),
    hands: both((side) => [side * 6.8, -10 - wave(phase / 2) * 4.5]),
    hat: wave(phase / 2) * 3.5,
    mouth: "open",
    eyes: "shut",
  }),
};

function drawHat(pen: Pen): void {
  solid(pen, "M-3.7 0L-3.2-3.2Q0-4.6 3-3.4L3.6 0z", YOLK, 0.7, () => {
    pen.stroke("M-3-2.6q3-1 6-.2", darker(YOLK, 0.2), 0.25);
    pen.stroke("M-4-1q4-1 8-.2", WAISTCOAT, 1.2);
  });
  solid(pen, "M-6.6 .7Q-1-1.5 6.8-.9l-.6 .6 .5 .5Q0 .2-5.4 1.7l-.2-.7z", YOLK, 0.4, () =>
    pen.stroke(
      paths(8, (straw) => `M${straw * 1.5 - 5} -1l-.6 3`),
      darker(YOLK, 0.25),
      0.2,
    ),
  );
}

function drawArm(pen: Pen, shoulder: number, [x, y]: Point): void {
  limb(pen, `M${shoulder} -7.8Q${(shoulder + x) / 2 + Math.sign(x) * 0.7} ${y / 2 - 3.2} ${x} ${y}`, SHIRT, 1.6);
  solid(pen, oval(x, y, 1), SKIN, 0.35);
}

function drawLeg(pen: Pen, hip: number, [x, y]: Point, boot: string): void {
  limb(pen, `M${hip} -4.4L${x} ${y - 2.2}`, CORDS, 1.9);
  pen.at({ x, y, turn: Math.min(0, y) * -0.08 - (x - hip) * 0.06 }, () => solid(pen, boot, WELLIES, 0.5));
}

function drawFace(pen: Pen, { eyes = "open", mouth = "smile" }: Pose): void {
  solid(pen, oval(0, 0, 4.2, 3.7), SKIN, 0.6, () => {
    pen.fill(oval(-0.4, 1.4, 1.2, 0.8), "#ff6f6166");
    pen.fill(oval(-0.9, 1.2, 0.15) + oval(-0.2, 1.1, 0.15) + oval(-0.5, 1.7, 0.15), "#a8501c");
  });
  solid(
    pen,
    "M3.6-3q.6-1.6-1.2-1.7q0-1-2-.5q-1.4-.8-2.6 .6q-2.6 .6-2.2 3l-.6 1.4 .9 .1-.1 1.5 1.8-.4v-2q1.2-.6 1.4-1.9q1 .5 2-.3q1.4 .7 2.6 .2z",
    HAIR,
    0.5,
  );
  pen.fill(oval(-2.7, 0.6, 0.9, 1), SKIN);
  pen.stroke("M-2.5 .2q-.6 .3 0 .8", darker(SKIN, 0.5), 0.3);
  for (const x of [0.7, 2.9]) {
    if (eyes === "shut") pen.stroke(`M${x - 0.7} -.3q.7-1 1.4 0`, INK, 0.5);
    else if (eyes === "dazed") pen.stroke(`M${x - 0.6} -1.4l1.2 1.3m0-1.3l-1.2 1.3`, INK, 0.5);
    else {
      pen.fill(oval(x, -0.6, 1.05, 1.3), "#fff");
      pen.fill(oval(x + 0.25, -0.55, 0.62, 0.88), INK);
      pen.fill(oval(x + 0.05, -0.9, 0.24), "#fff");
    }
  }
  if (mouth === "smile") pen.stroke("M.7 1.8q1 1.1 2.3 .3", "#7a2330", 0.4);
  else {
    const shape = mouth === "open" ? "M.3 1.5q1.4 .4 2.9 .1q-.3 1.8-1.5 1.7t-1.4-1.8z" : oval(1.7, 2.3, 0.85, 1);
    pen.fill(shape, "#7a2330");
    pen.inside(shape, () => pen.fill(oval(1.5, 3.3, 1, 0.7), "#ff7d85"));
  }
  pen.fill(oval(2.2, 0.9, 0.65, 0.45), "#f58f6c");
}

const BODY = "M-2.4-9.4h4.8q2 2.8 1.1 4.8q-.7 1.1-3.5 1.1t-3.5-1.1q-.9-2 1.1-4.8z";
const BOOT = "M-1.2-2.7h2.3v1.1q1.8 .1 1.7 1.2h-4z";

function drawSide(pen: Pen, pose: Pose): void {
  const { feet, hands, bob = 0, lean = 0, hat = 0 } = pose;
  const upper = (draw: () => void): void => pen.at({ y: bob, turn: lean }, draw);
  upper(() => drawArm(pen, 2, hands[0]));
  drawLeg(pen, 1, feet[0], BOOT);
  drawLeg(pen, -1, feet[1], BOOT);
  upper(() => {
    solid(pen, BODY, WAISTCOAT, 0.8, () => {
      pen.fill("M-5-5l5.4 .4 .8-1 .8 1 3-.4v3h-10z", CORDS);
      pen.fill("M-.4-9.6L1.2-6.8 2.8-9.6z", CREAM);
      pen.fill(oval(1.2, -6.2, 0.3), YOLK);
    });
    solid(pen, "M-2.6-9.6h5.4L1.3-7.4z", SCARF, 0.3);
    pen.at({ x: 0.3, y: -12 }, () => {
      drawFace(pen, pose);
      if (Number.isFinite(hat)) pen.at({ x: -0.3, y: -3.1 - hat, turn: -0.1 - hat * 0.08 }, () => drawHat(pen));
    });
    drawArm(pen, -2.3, hands[1]);
  });
}

function drawBack(pen: Pen, phase: number): void {
  const reach = wave(phase);
  for (const side of [1, -1]) {
    drawLeg(pen, side * 1.6, [side * 2.2, -1 + side * reach], "M-1.1-2.6h2.2l.2 2.3h-2.6z");
    drawArm(pen, side * 2.6, [side * 5.4, -11.4 + side * reach * -2.6]);
  }
  pen.at({ x: reach * 0.3, turn: reach * -0.05 }, () => {
    solid(pen, BODY, WAISTCOAT, 0.8, () => {
      pen.fill("M-5-5.2q5 1 10 0v3h-10z", CORDS);
      pen.stroke("M-1.4-6.2h2.8", darker(WAISTCOAT, 0.5), 0.5);
    });
    solid(pen, "M-2.6-9.6h5.2L0-7.4z", SCARF, 0.3);
    solid(pen, oval(-3.9, -11.6, 0.9) + oval(3.9, -11.6, 0.9), SKIN, 0.3);
    solid(pen, "M-3.8-14h7.6q.4 3-1.2 4.6l-.8-.6-.8 1.1-1-.9-1 .9-.8-1.1-.8 .6q-1.6-1.6-1.2-4.6z", HAIR, 0.6);
    solid(pen, oval(0, -14, 6.4, 1.9), YOLK, 0.6);
    solid(pen, "M-3.7-14.4l.5-3.4q3.2-1.2 6.4 0l.5 3.4q-3.7 1.4-7.4 0z", YOLK, 0.7, () =>
      pen.stroke("M-4-15q4 1.4 8 0", WAISTCOAT, 1.2),
    );
  });
}

/** `phase` is how far through the action he is, from 0 to 1. */
export function drawHarry(pen: Pen, action: HarryAction, phase: number): void {
  if (action === "climb") drawBack(pen, phase);
  else drawSide(pen, POSES[action](phase));
}

export const harry = sprite("harry", [-10, -25, 21, 27], (pen, action: HarryAction, frame: number) =>
  rimmed(pen, (pen) => drawHarry(pen, action, frame / HARRY_FRAMES)),
);

export const hat = sprite("hat", [-8, -5, 16, 8], drawHat);
