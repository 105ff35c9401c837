// The bar above the field, and what is said over it during play.
import { clamp } from "../../../../core/clamp.ts";
import type { Sprite } from "../../../../core/vector-frame.ts";
import { TICK_MS } from "../../../egg/rules/turn.ts";
import type { Cause, Lesson } from "../../state.ts";
import { drawHarry } from "../harry.ts";
import { footOf, type Instant, MIDDLE, pointOf } from "../instant.ts";
import { figures, heading, points, sizeToFit, words } from "../lettering.ts";
import { CREAM, fade, INK, limb, oval, slab, solid, sprite, wave, YOLK } from "../shapes.ts";
import { drawEgg, EGG_SHAPE, goldenEgg, key, seed } from "../things.ts";
import { BROWN, board, minutesOf, PLUM, paragraph, popping, RED, resized, SMALL, titleOf } from "./widgets.ts";

const FAINT = "#cdb8ec";
const ALARM = "#ff8a80";
/** The time below which the clock calls for attention. */
const SHORT = 60;

const plates = sprite("status", [-8, 0, 336, 26], (pen) => {
  for (const [x, width] of [
    [2, 34],
    [40, 58],
    [102, 102],
    [208, 60],
    [272, 46],
  ]) {
    const plate = slab(x, 1.6, width, 22.6, 7);
    pen.stroke(plate, "#2b1533", 2.4);
    pen.fill(plate, fade(3, 22, "#4a2c6c", "#2f1a48"));
    pen.stroke(plate, fade(3, 22, "#ffe08a", "#b9733c"), 0.9);
  }
  pen.inside(slab(0, 0, 30, 23.6), () => pen.at({ x: 12.5, y: 28.4, scale: 1.15 }, () => drawHarry(pen, "stand", 0)));
  pen.at({ x: 50, y: 18.4, scale: 1.25 }, () => drawEgg(pen));
  pen.at({ x: 87, y: 18, scale: 1.15 }, () => pen.stroke(EGG_SHAPE, "#8a6cb4", 0.6));
  limb(pen, "M278.4 7.4l1.6-1.2M285.6 7.4l-1.6-1.2", YOLK, 1.6);
  solid(pen, oval(282, 13, 5.6), "#e8483c", 0.6);
  pen.fill(oval(282, 13, 4.1), CREAM);
  pen.stroke("M282 10.2V13l2 1.2", INK, 0.9);
});

export function statusBar({ state: { attempt }, time, moves }: Instant): Sprite[] {
  const { scorecard, turn, ticks, hasGoldenEgg, hasKey, level } = attempt;
  const isShort = turn.time <= SHORT && !turn.freeze;
  const clock = figures(`${turn.time}`, 302, 16.6, 8.2, isShort ? ALARM : turn.freeze ? "#9ae8ff" : CREAM);
  return [
    { drawing: plates() },
    ...figures(`${scorecard.lives}`, 27, 17, 9),
    ...figures(`${turn.eggsLeft}`, 67, 17, 9),
    ...(hasGoldenEgg ? [{ drawing: resized(goldenEgg(), 1.25), x: 87, y: 18.4 }] : []),
    ...(hasKey ? [{ drawing: key(), x: 87, y: 29 }] : []),
    words("SCORE", 129, 11.4, SMALL, FAINT),
    ...figures(`${scorecard.score}`.padStart(5, "0"), 129, 21.8, SMALL, YOLK),
    words("BONUS", 178, 11.4, SMALL, FAINT),
    ...figures(`${scorecard.bonus}`, 178, 21.8, SMALL),
    words(`PAR ${minutesOf(level.par)}`, 238, 11.4, SMALL, FAINT),
    ...figures(minutesOf((ticks * TICK_MS) / 1000), 238, 21.8, SMALL),
    ...clock.map((sprite) => (isShort && moves ? { ...sprite, y: 16.6 - Math.abs(wave(time / 32)) * 1.5 } : sprite)),
    ...(turn.freeze ? [{ drawing: seed(), x: 282, y: 21 }] : isShort ? [heading("!", 320, 18, 10)] : []),
  ];
}

export const scores = ({ state, time, moves }: Instant): Sprite[] =>
  state.cues.flatMap((cue) => {
    const age = (time - cue.tick) / 28;
    const { x, y } = pointOf(cue.x, cue.y);
    if (!cue.points || age > 1) return [];
    return {
      drawing: points(cue.points),
      x,
      y: y - 13 - (moves ? 9 * (1 - (1 - age) ** 3) : 0),
      opacity: clamp(4 - age * 4, 0, 1),
    };
  });

/** It points down at its origin. */
const pointer = sprite("pointer", [-7, -13, 14, 15], (pen) => {
  const arrow = "M0 0l-5.4-6h3v-5h4.8v5h3z";
  pen.stroke(arrow, "#fff", 2.6);
  solid(pen, arrow, "#ff5a4a");
});

const bobbing = ({ moves, time }: Instant): number => (moves ? Math.abs(wave(time / 40)) * 4 : 0);

export function lessonSprites(instant: Instant, { text, cell }: Lesson): Sprite[] {
  const { x, y } = footOf(cell);
  const said = text.replace(/\{(\w+)\}/g, (_, button) => instant.view.keyNames[button]?.[0] ?? button);
  return [
    { drawing: pointer(), x, y: y - 12 - bobbing(instant) },
    board(262, 38, 184, 48),
    ...paragraph(said, 48, sizeToFit(said, 7.6, 450), 242, 184),
  ];
}

/** Its board covers the score, so that the whole level can be studied. */
export function readySprites(instant: Instant): Sprite[] {
  const { glides, level, lesson } = instant.state.attempt;
  const { x, y } = pointOf(glides.harry.x + 4, glides.harry.y + 7);
  const name = titleOf(level);
  return [
    ...(lesson ? lessonSprites(instant, lesson) : [{ drawing: pointer(), x, y: y - bobbing(instant) }]),
    board(176, 32, 186, 15),
    words(name, 186, 13, sizeToFit(name, SMALL, 164), PLUM),
    words("Ready? Move to begin!", 186, 24, SMALL, BROWN),
  ];
}

/** Over the score, where it hides nothing that the player needs. */
export const warning = ({ state }: Instant): Sprite[] =>
  state.cues.some(({ kind }) => kind === "cageOpens")
    ? [board(170, 27, 185, 14), words("The Baroness is loose!", 185, 18, 8, RED)]
    : [];

const CRIES: Readonly<Record<Cause, string>> = {
  ostrich: "Pecked!",
  bigBird: "Caught!",
  snowball: "Bowled over!",
  fall: "Mind the gap!",
  lift: "Mind your head!",
  time: "Out of time!",
};

/** It keeps to the other half of the picture, so that the player can see what went wrong. */
export const dyingCry = (instant: Instant, cause: Cause): Sprite => ({
  ...heading(CRIES[cause], MIDDLE, instant.state.attempt.turn.harry.y > 120 ? 200 : 76, 18),
  scale: popping(instant, 1),
});
