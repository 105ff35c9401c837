// What Harry collects, rides and dodges. Each stands on its origin, unless it says otherwise.
import type { Pen } from "../../../core/vector-frame.ts";
import {
  CREAM,
  darker,
  glow,
  INK,
  limb,
  mix,
  noise,
  oval,
  paths,
  rimmed,
  slab,
  solid,
  sprite,
  star,
  wave,
  YOLK,
} from "./shapes.ts";

export const EGG_SHAPE = "M0-9.4C2.4-9.4 3.8-5.8 3.8-3.8C3.8 1-3.8 1-3.8-3.8C-3.8-5.8-2.4-9.4 0-9.4z";

export function drawEgg(pen: Pen, colour = CREAM): void {
  pen.stroke(EGG_SHAPE, INK, 1.2);
  pen.fill(EGG_SHAPE, { span: [-1.2, -6, 7], colours: ["#fff", colour, mix(colour, "#c8703c", 0.5)] });
  pen.stroke("M-2.2-5.4q.3-1.6 1.3-2.4", "#fff", 0.8);
}

export const egg = sprite("egg", [-5, -11, 10, 12], (pen) => {
  drawEgg(pen);
  pen.fill(oval(1.4, -5.4, 0.35) + oval(2, -3.6, 0.45) + oval(0.6, -2.4, 0.3), "#c8905c");
});

/** The star tells it from the others without colour. */
export function drawGoldenEgg(pen: Pen): void {
  drawEgg(pen, "#ffc000");
  pen.fill(star(0.2, -4, 2.5), "#a8500c");
}

export const goldenEgg = sprite("golden egg", [-5, -11, 10, 12], drawGoldenEgg);

/** Round its origin. */
export const halo = sprite("halo", [-12, -12, 24, 24], (pen) => {
  glow(pen, 0, 0, 12, "#ffd83c", "ee");
  pen.fill(star(0, 0, 11, 8, 0.4), "#fff3a8bb");
});

export const seed = sprite("seed", [-7, -7, 14, 8], (pen) => {
  solid(pen, "M-6-.2Q-3-1.4-1.4-4.8Q0-6.4 1.4-4.8Q3-1.4 6-.2z", "#e8861c", 0.6);
  for (let row = 0; row < 4; row++)
    for (let at = 0; at <= row; at++)
      pen.at({ x: (at - row / 2) * 2.3, y: row * 1.3 - 4.8, turn: noise(row * 4 + at) * 2 - 1 }, () => {
        pen.stroke(oval(0, 0, 1.05, 0.65), "#8a4414", 0.45);
        pen.fill(oval(0, 0, 1.05, 0.65), at % 2 ? "#ffe474" : YOLK);
      });
});

export const key = sprite("key", [-7, -9, 14, 10], (pen) =>
  limb(pen, `${oval(-3.2, -4.4, 2.1)}m4.2 0h6.4v2.2m-2.2-2.2v1.8`, YOLK, 1.2),
);

/** Its deck is at the origin. */
export const lift = sprite("lift", [-15, -2, 30, 11], (pen) => rimmed(pen, drawLift));

function drawLift(pen: Pen): void {
  limb(pen, "M-9 3L0 6.4 9 3M0 3v3", "#8fa0bc", 0.9);
  solid(pen, slab(-13, 0, 26, 3.8, 1.6), YOLK, 0.8, () =>
    pen.fill(
      paths(5, (at) => `M${at * 5 - 12} 3.2l2-2.2 2 2.2h-1.3l-.7-.8-.7 .8z`),
      INK,
    ),
  );
  solid(pen, oval(0, 6, 1.6), "#e8483c", 0.5);
}

/** Round its origin. It turns, but its scowl, which tells it from an egg, does not. */
export const snowball = sprite("snowball", [-7, -7, 14, 14], (pen) => {
  solid(
    pen,
    paths(7, (lump) => oval(wave(lump / 7) * 2.2, wave(lump / 7 + 0.25) * 2.2, 2.8)),
    "#a8dcff",
    1.1,
  );
  pen.stroke("M-3.8 1q.6 2 2.4 2.8M3.6-1.4q-.6-1.6-2-2.2", "#ffffff", 0.7);
});

export const scowl = sprite("scowl", [-4, -3, 9, 6], (pen) => {
  pen.fill(oval(-0.6, -0.4, 0.8) + oval(2.4, -0.4, 0.8), INK);
  pen.stroke("M-2-2.2L.4-1.2M3.6-2.1l-2 .9M-.2 2.2q1.1-1.2 2.2 0", INK, 0.65);
});

/** A hollow log, facing right. */
export const chute = sprite("chute", [-11, -14, 20, 15], (pen) => {
  solid(pen, slab(-9, -11, 14, 11, 2), "#8a5236", 1.6, () =>
    pen.stroke("M-8-7h7M-6-3.6h8", darker("#8a5236", 0.6), 0.4),
  );
  solid(pen, oval(4.4, -5.5, 3.2, 5.5), "#e0b078", 0.5);
  pen.fill(oval(4.6, -5.3, 2.2, 4.4), INK);
  solid(pen, "M-9.4-10q0-3 5-2.8t8.4 1.6q-2 2.4-5 1.4q-2 2.4-4 .6q-3 1.4-4.4-.8z", "#f4faff", 0.6);
});

export const shadow = sprite("shadow", [-6, -1, 12, 3], (pen) => pen.fill(oval(0, 0.6, 5.5, 1.1), "#2b153348"));
