// Boards, ribbons, buttons and medals. Each is drawn round its origin.
import type { Drawing, Pen, Sprite } from "../../../../core/vector-frame.ts";
import { TICK_MS } from "../../../egg/rules/turn.ts";
import { TUTORIAL } from "../../map.ts";
import type { Level, Medal, Menu } from "../../state.ts";
import { EVERYWHERE, type Instant, MIDDLE, WHOLE } from "../instant.ts";
import { emboss, sizeToFit, widthOf, words, wrap, write } from "../lettering.ts";
import {
  CREAM,
  darker,
  fade,
  INK,
  lighter,
  mix,
  noise,
  oval,
  paths,
  slab,
  solid,
  spring,
  sprite,
  star,
  wave,
  YOLK,
} from "../shapes.ts";
import { drawGoldenEgg, egg } from "../things.ts";

export const BROWN = "#6a3a2c";
export const PLUM = "#7a3fc0";
export const RED = "#d8344a";
const WOOD = "#b9733c";

/** The size of small lettering. Its capitals are 7 pixels high on the narrowest phone. */
export const SMALL = 7.4;

export const titleOf = ({ id, name }: Pick<Level, "id" | "name">): string =>
  `${id === TUTORIAL ? "Tutorial:" : id} ${name}`.trim();

export const minutesOf = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${`${Math.floor(seconds % 60)}`.padStart(2, "0")}`;

/** Minutes, seconds and tenths. */
export function clockOf(ticks: number): string {
  const ms = ticks * TICK_MS;
  return `${minutesOf(ms / 1000)}.${Math.floor(ms / 100) % 10}`;
}

/** The same drawing at another size, and as sharp. */
export const resized = ({ key, box: [x, y, width, height], draw }: Drawing, scale: number): Drawing => ({
  key: `${key} × ${scale}`,
  box: [x * scale, y * scale, width * scale, height * scale],
  draw: (pen) => pen.at({ scale }, () => draw(pen)),
});

/** A drawing round its origin, with a margin for outlines and shadows. */
const centred = (key: string, width: number, height: number, draw: Drawing["draw"]): Drawing => ({
  key: `${key} ${width} ${height}`,
  box: [-width / 2 - 6, -height / 2 - 6, width + 12, height + 12],
  draw,
});

/** How large something is that pops up when the scene is `tick` old. */
export const popping = ({ age, moves }: Instant, tick: number): number =>
  moves ? spring((age - tick) / 8) : +(age >= tick);

/** Drops sprites in from above when the scene is `tick` old. */
export function dropIn(instant: Instant, tick: number, sprites: readonly Sprite[]): Sprite[] {
  if (instant.age < tick) return [];
  const above = instant.effects ? (1 - popping(instant, tick)) * 60 : 0;
  return sprites.map((sprite) => ({ ...sprite, y: (sprite.y ?? 0) - above }));
}

export const veil = sprite("veil", WHOLE, (pen) =>
  pen.fill(EVERYWHERE, { span: [MIDDLE, 126, 260], colours: ["#24184838", "#241848a8"] }),
);

/** A sheet of paper in a wooden frame. */
export const board = (width: number, height: number, x: number, y: number): Sprite => ({
  x,
  y,
  drawing: centred("board", width, height, (pen) => {
    const left = -width / 2;
    const top = -height / 2;
    const paper = slab(left + 4, top + 4, width - 8, height - 8, 6);
    pen.fill(slab(left, top + 4, width + 1, height, 10), "#2b153355");
    solid(pen, slab(left, top, width, height, 9), WOOD, 1.6, () =>
      pen.stroke(
        paths(
          height / 1.5,
          (at) => `M${left + noise(at) * width - 20} ${top + at * 1.5}q20 1 ${30 + noise(at + 1) * 60} 0`,
        ),
        "#7d452c66",
        0.4,
      ),
    );
    pen.stroke(paper, darker(WOOD, 0.6), 1.2);
    pen.fill(paper, { span: [0, 0, width * 0.6], colours: ["#fffaea", "#fff3d6", "#f6dcae"] });
    pen.inside(paper, () => pen.at({ y: 1 }, () => pen.stroke(paper, "#b9733c40", 2.4)));
    for (const x of [left + 4, -left - 4]) solid(pen, oval(x, top + 4, 1.5) + oval(x, -top - 4, 1.5), YOLK, 0.5);
  }),
});

export function drawRibbon(pen: Pen, width: number, colour: string): void {
  const half = width / 2;
  for (const stretch of [1, -1])
    pen.at({ stretch }, () => {
      solid(pen, `M${half - 10} -5q14 1 28 4l-8 9 6 11q-14-3-26-4z`, darker(colour, 0.22), 1.2);
      pen.fill(`M${half - 10} 15V8l10 3z`, darker(colour, 0.8));
    });
  solid(pen, `M${-half} -10Q0-17 ${half} -10V12Q0 5 ${-half} 12z`, colour, 1.6, () =>
    pen.stroke(`M${-half} -7.6Q0-14.6 ${half} -7.6M${-half} 9.4Q0 2.4 ${half} 9.4`, `${YOLK}aa`, 0.5),
  );
}

export function ribbon(text: string, y: number, colour = RED): Sprite {
  const size = sizeToFit(text, 10, 190);
  const width = Math.max(110, widthOf(text, size) + 30);
  const draw = (pen: Pen): void => {
    drawRibbon(pen, width, colour);
    pen.at({ y: size / 2 - 2.6 }, () => emboss(pen, text, size));
  };
  return { drawing: centred(`ribbon ${colour} ${text}`, width + 30, 30, draw), x: MIDDLE, y };
}

function button(label: string, width: number, isChosen: boolean): Drawing {
  const colour = isChosen ? YOLK : "#6c4a9e";
  const face = slab(-width / 2, -8, width, 16, 8);
  return centred(`button ${isChosen} ${label}`, width, 16, (pen) => {
    if (isChosen) pen.stroke(slab(-width / 2, -8, width, 18, 8), "#fff", 3.4);
    solid(pen, slab(-width / 2, -8, width, 18, 8), darker(colour, 0.4));
    pen.fill(face, fade(-8, 8, lighter(colour, 0.3), colour, mix(colour, isChosen ? "#ff7a1e" : INK, 0.3)));
    pen.fill(slab(-width / 2 + 5, -6.6, width - 10, 3, 1.5), "#ffffff38");
    pen.at({ y: 3.8 }, () => write(pen, label, sizeToFit(label, SMALL, width - 14), isChosen ? "#4a2012" : CREAM, 2));
  });
}

/** The chosen button has a white rim and an egg on it, so that colour is not the only sign. */
function buttonSprites(
  { moves, time }: Instant,
  label: string,
  width: number,
  x: number,
  y: number,
  isChosen: boolean,
): Sprite[] {
  const marker = {
    drawing: resized(egg(), 1.3),
    x: x - width / 2 + 1,
    y: y + 6.5,
    turn: moves ? wave(time / 30) * 0.2 : 0,
  };
  return [{ drawing: button(label, width, isChosen), x, y }, ...(isChosen ? [marker] : [])];
}

export const menuColumn = (instant: Instant, { labels, choice }: Menu, y: number): Sprite[] =>
  labels.flatMap((label, at) => buttonSprites(instant, label, 116, MIDDLE, y + at * 22, at === choice));

export function menuRow(instant: Instant, { labels, choice }: Menu, y: number): Sprite[] {
  const widths = labels.map((label) => Math.max(62, widthOf(label, SMALL) + 20));
  let left = MIDDLE - widths.reduce((sum, width) => sum + width + 7, -7) / 2;
  return labels.flatMap((label, at) => {
    left += widths[at] + 7;
    return buttonSprites(instant, label, widths[at], left - 7 - widths[at] / 2, y, at === choice);
  });
}

/** Centred lines of dark text, with the middle of them at `y`. */
export function paragraph(text: string, y: number, size: number, width: number, x = MIDDLE): Sprite[] {
  // Lines of even length look better than a full one and a stub.
  const count = wrap(text, size, width).length;
  const even = wrap(text, size, widthOf(text, size) / count + size * 4);
  const lines =
    even.length === count && even.every((line) => widthOf(line, size) <= width) ? even : wrap(text, size, width);
  return lines.map((line, at) => words(line, x, y + (at - (count - 1) / 2) * size * 1.6 + size * 0.42, size, BROWN));
}

export const HEART = "M0 5C-9-1-3.4-7.4 0-2.6C3.4-7.4 9-1 0 5z";

const EMBLEMS: Readonly<Record<Medal, readonly [colour: string, draw: (pen: Pen) => void]>> = {
  golden: ["#8e4fd8", (pen) => pen.at({ y: 5.4, scale: 1.15 }, () => drawGoldenEgg(pen))],
  flawless: ["#fff0e0", (pen) => solid(pen, HEART, "#f0384c")],
  swift: ["#3478e0", (pen) => solid(pen, "M2-6.4L-4 1h3.2l-1 5.4L4-1.2H.8z", "#fff07a", 0.6)],
};

/** One that has not been won is only a hollow. */
export const medal = sprite("medal", [-13, -13, 26, 31], (pen, kind: Medal, isWon: boolean) => {
  const [colour, drawEmblem] = EMBLEMS[kind];
  if (isWon) {
    solid(pen, "M-7 4l-3 11 4.4-1.4L-3 17L0 8l3 9 2.6-3.4L10 15L7 4z", RED);
    solid(pen, star(0, 0, 12, 14, 0.87), YOLK);
    solid(pen, oval(0, 0, 7.8), colour, 0.8);
    drawEmblem(pen);
  } else {
    pen.fill(oval(0, 0, 10), "#b9733c30");
    pen.stroke(
      paths(16, (at) => `M${wave(at / 16) * 10} ${wave(at / 16 + 0.25) * 10}h.01`),
      "#a9765f",
      1.1,
    );
    pen.at({ opacity: 0.14 }, () => drawEmblem(pen));
  }
});
