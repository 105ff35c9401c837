// Harry's arch-enemy, facing right, with her origin in the middle of her body; and her cage.
import type { Pen } from "../../../core/vector-frame.ts";
import { CREAM, darker, INK, lighter, limb, oval, paths, rimmed, slab, solid, sprite, wave, YOLK } from "./shapes.ts";

export type BigBirdAction = "perch" | "fly" | "dazed" | "glad";

export const BIG_BIRD_FRAMES = 12;

const PLUMAGE = "#8e4fd8";
const WING = "#6d35b8";
const BILL = "#ff9324";
const BRASS = "#e0a53c";

function drawWing(pen: Pen, turn: number, colour: string, scale: number): void {
  pen.at({ turn, scale }, () => {
    for (let quill = 3; quill >= 0; quill--)
      pen.at({ x: -2, turn: 0.12 - quill * 0.27, scale: 1 - quill * 0.13 }, () =>
        solid(pen, "M0-1.4Q-7-3.2-12.4-1Q-8 2.4 0 1.4z", colour, 0.6, () => pen.fill(oval(-12, -1, 3.2), "#ff6fb5")),
      );
    solid(
      pen,
      "M2 0Q2-3-2-3.2t-5.4 .8q-.4 1.4 1 1.8q-.8 1.6 1.2 1.8q-.2 1.6 1.8 1.4Q1.4 3.6 2 0z",
      lighter(colour, 0.1),
      0.8,
    );
  });
}

function drawHead(pen: Pen, gape: number, action: BigBirdAction): void {
  const dazed = action === "dazed";
  solid(pen, "M-3-2q-3.4-1-4-3.4q2 .2 3.4 1q-1.4-1.6-1-3.2q2.4 1.2 3.6 4z", "#ff6fb5", 0.5);
  pen.at({ x: 2.4, y: 1.8, turn: gape }, () => solid(pen, "M0-.4h6q-1 2.4-6 2z", darker(BILL, 0.12), 0.4));
  solid(pen, oval(0, 0, 4.5, 4.2), PLUMAGE, 0.9);
  solid(pen, "M2-.2q2-1.2 3.6 0q2 .8 3.8 .4q.8 1.8-2.4 1.9q-3.6 .2-6 0q-.2-1.4 1-2.3z", BILL, 0.5);
  pen.fill(oval(5, 0.5, 0.4, 0.25), INK);
  for (const [x, size] of [
    [3.2, 0.8],
    [0.4, 1],
  ])
    pen.at({ x, y: -1.3, scale: size }, () => {
      if (action === "glad") return pen.stroke("M-1.3 .4q1.3-2 2.6 0M-1.2 0l-.8-.5", INK, 0.6);
      pen.stroke(oval(0, 0, 1.6, 1.7), INK, 0.6);
      pen.fill(oval(0, 0, 1.6, 1.7), "#fff3b0");
      if (dazed) pen.stroke("M0 0q.6 0 .3 .5t-.9-.3t.6-.9t1.1 .8", INK, 0.35);
      else {
        pen.fill(oval(0.45, 0.2, 0.85), "#e02040");
        pen.fill(oval(0.5, 0.2, 0.45), INK);
      }
    });
  if (!dazed && action !== "glad") pen.stroke("M-1.6-3.4L1.9-1.8L4.4-2.9", INK, 1);
  pen.at({ x: -0.2, y: -3.9, turn: dazed ? -0.6 : -0.15 }, () =>
    solid(pen, "M-2 0l-.7-3 1.6 1.2L0-3.6l1.1 1.8L2.7-3 2 0z", YOLK, 0.5),
  );
}

function drawBigBird(pen: Pen, action: BigBirdAction, phase: number): void {
  const flies = action === "fly";
  const beat = wave(phase);
  const flap = flies ? 0.2 + beat * 0.85 : -0.3 + beat * 0.08;
  pen.at({ y: beat * (flies ? 0.8 : 0.25), turn: flies ? 0.12 : 0 }, () => {
    if (flies) pen.at({ x: 1, y: -2 }, () => drawWing(pen, flap * 1.2 + 0.7, darker(WING), 0.9));
    for (const x of [1.5, -2])
      pen.at({ x, y: 6.5, turn: flies ? 0.7 + beat * 0.15 : 0 }, () => {
        limb(pen, "M0 0v3", BILL, 1);
        solid(pen, "M-.8 2.6h1.6l2.4 1.4h-4.2z", BILL, 0.3);
      });
    solid(pen, "M-4 5Q-10 4-11.5-1q1.6 .2 2.6 1q-1.2-1.8-.8-4Q-7-2-4-1z", "#ff6fb5", 0.8);
    solid(pen, "M-7.6 1C-7-3-2-3 0-6h5C9-1 8.6 7.6 0 7.6C-5 7.6-8 5-7.6 1z", PLUMAGE, 1.5, () => {
      pen.fill(oval(5, 3, 4.4, 5), "#e3c8ff");
      pen.stroke("M2.4 2q.8 1 1.6 0q.8 1 1.6 0M2.6 4.2q.8 1 1.6 0", PLUMAGE, 0.35);
    });
    for (let pearl = 0; pearl < 5; pearl++)
      solid(pen, oval(pearl * 1.6 - 0.4, -2.8 + wave(pearl / 9) * 1.4, 0.6), CREAM, 0.25);
    pen.at({ x: 2.8, y: -7, turn: flies ? -0.1 : beat * 0.06 }, () =>
      drawHead(pen, flies ? 0.3 - beat * 0.2 : action === "dazed" ? 0.4 : 0, action),
    );
    pen.at({ x: -2, y: 0.6 }, () => drawWing(pen, flap, WING, flies ? 0.95 : 0.6));
  });
}

export const bigBird = sprite("big bird", [-18, -18, 33, 33], (pen, action: BigBirdAction, frame: number) =>
  rimmed(pen, (pen) => drawBigBird(pen, action, frame / BIG_BIRD_FRAMES)),
);

/** With its origin where she sits. An open cage has had its bars bent, and one that hangs has links of chain. */
function drawCage(pen: Pen, isOpen: boolean, links: number): void {
  limb(pen, oval(0, -23.4, 2) + paths(links, (link) => oval(0, -26.6 - link * 3.4, 0.9, 1.7)), BRASS, 0.4);
  const bars = paths(5, (bar) => {
    const x = [-16, -9.5, -1, 9.5, 16][bar];
    if (isOpen && bar === 2) return "M0-20q-1 4 0 7l3 2M-1 11V8l-3-2";
    return `M0-20Q${x} -19 ${x} -6q${isOpen && bar % 2 ? x : 0} 8 0 17`;
  });
  limb(pen, bars, BRASS, 0.45);
  solid(pen, "M-12 13.6q12 5 24 0z", darker(BRASS, 0.15), 0.6);
  solid(pen, slab(-17.5, 10.6, 35, 3, 1.5), BRASS, 0.8);
  solid(pen, "M-4-19q4-5 8 0z", BRASS, 0.5);
  if (isOpen) return;
  solid(pen, slab(7.4, 5.5, 4.4, 3.8, 1), "#c9d2e3", 0.5);
  pen.stroke("M9.6 6.8v1.2", INK, 0.7);
}

export const cage = sprite("cage", [-19, -64, 38, 82], drawCage);
