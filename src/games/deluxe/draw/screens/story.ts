// A picture for each page of the story.
import { clamp } from "../../../../core/clamp.ts";
import type { Sprite } from "../../../../core/vector-frame.ts";
import { STORIES, type StoryId } from "../../content/story.ts";
import { cage } from "../big-bird.ts";
import { settingOf } from "../field.ts";
import { EVERYWHERE, type Instant, MIDDLE, WHOLE } from "../instant.ts";
import { drawCloud, rays } from "../landscape.ts";
import { heading, write } from "../lettering.ts";
import { CREAM, fade, glow, oval, paths, shaded, slab, solid, sprite, star, times, wave, YOLK } from "../shapes.ts";
import { egg } from "../things.ts";
import type { World } from "../world.ts";
import { CASTLE, drawCastle, drawCrag } from "../worlds/castle.ts";
import { FARMYARD } from "../worlds/farmyard.ts";
import { MOUNTAIN } from "../worlds/mountain.ts";
import { YARD } from "../worlds/yard.ts";
import { confetti, PARTY } from "./cards.ts";
import { baroness, basket, bird, chick, harry, lawn, nest, shadows } from "./story-figures.ts";
import { board, HEART, paragraph, RED, resized } from "./widgets.ts";

/** Where the cast stand. */
const STAGE = 200;
const GRASS = "#62c93c";
const SNOW = "#d4e4fa";

const fair = sprite("fair", WHOLE, (pen) => {
  for (const [x, scale] of [
    [-10, 0.8],
    [70, 1],
    [256, 1.1],
    [340, 0.8],
  ])
    pen.at({ x, y: 190, scale }, () => {
      const colour = x > 0 && x < 300 ? "#f0605c" : "#5aa0e8";
      shaded(pen, slab(-30, -34, 60, 36), CREAM, 2, () =>
        pen.fill(
          paths(4, (at) => slab(at * 16 - 28, -34, 8, 36)),
          colour,
        ),
      );
      pen.fill("M0-30q-2 20-12 32h24Q2-10 0-30z", "#5a3060");
      shaded(pen, `M-36-32Q-10-42 0-64Q10-42 36-32${"q-4.5 7-9 0".repeat(8)}z`, CREAM, 2, () =>
        pen.fill(
          paths(4, (at) => `M0-64L${at * 20 - 40} -26h10z`),
          colour,
        ),
      );
      pen.fill("M-.5-62v-13l11 3.5-10 3.5v6z", YOLK);
    });
  for (const [top, sag] of [
    [10, 26],
    [-6, 62],
  ]) {
    const height = (x: number): number => top + sag * (1 - ((x - MIDDLE) / 230) ** 2);
    pen.stroke(
      paths(31, (at) => `${at ? "L" : "M"}${at * 15 - 65} ${height(at * 15 - 65)}`),
      "#6a3a2c",
      0.7,
    );
    for (let x = -65, at = 0; x < 385; x += 15)
      shaded(pen, `M${x + 1} ${height(x + 1)}L${x + 14} ${height(x + 14)}l-6.5 14z`, PARTY[at++ % 5]);
  }
});

const prize = sprite("prize", [-20, -20, 40, 52], (pen) => {
  solid(pen, "M-9 6l-6 22 7-3 4 6L0 12l4 19 4-6 7 3L9 6z", RED, 1.5);
  solid(pen, star(0, 0, 18, 18, 0.86), RED, 1.5);
  solid(pen, oval(0, 0, 11.5), YOLK, 1.2);
  pen.at({ y: 3.5, x: -0.5 }, () => write(pen, "1st", 8, "#6a3a2c", 2.2));
});

const farCastle = sprite("far castle", [-70, -60, 140, 100], (pen) => {
  pen.at({ scale: 0.4 }, () => {
    drawCrag(pen, "#9a94d0");
    drawCastle(pen, "#7a74b8");
  });
  for (const x of [-26, 26, 0]) pen.at({ x, y: 37, scale: 1.05 }, () => drawCloud(pen, x, "#ffffff", "#d4ecf8"));
});

const sunrise = sprite("sunrise", WHOLE, (pen) => {
  pen.fill(EVERYWHERE, fade(0, 190, "#5a8af0e0", "#ff9ac0b0", "#ffb06a70"));
  glow(pen, MIDDLE, 160, 130, "#ffe070", "ff");
  rays(pen, MIDDLE, 150, 0, 0.6, "#ffffff");
});

const heart = sprite("heart", [-7, -6, 14, 12], (pen) => solid(pen, HEART, "#ff5a8a"));

const hearts = (time: number, x: number, y: number): Sprite[] =>
  times(3, (at) => {
    const risen = (time / 90 + at / 3) % 1;
    return { drawing: heart(), x: x + wave(risen + at / 3) * 9, y: y - risen * 44, scale: wave(risen / 2) };
  });

const prop = (drawing: Sprite["drawing"], size: number, x: number, y: number, turn = 0): Sprite => ({
  drawing: resized(drawing, size),
  x,
  y,
  turn,
});

const hatchling = (time: number, x: number): Sprite[] => [
  prop(chick(Math.round(Math.abs(wave(time / 30)) * 4) / 3), 2.8, x, STAGE - 4),
  prop(nest(), 2, x, STAGE),
];

/** `time` runs on, and `entry` goes once from 0 to 1. */
type Page = readonly [
  world: World,
  ground: string,
  cast: (time: number, entry: number) => Sprite[],
  behind?: () => Sprite["drawing"],
];

const PAGES: Readonly<Record<StoryId, readonly Page[]>> = {
  opening: [
    [
      YARD,
      GRASS,
      (time, entry) => [
        { drawing: basket(3.4), x: 226, y: STAGE },
        harry(entry < 1 ? "walk" : "stand", time / (entry < 1 ? 16 : 80), 60 + entry * 104, STAGE, 4.4),
        ...hearts(time, 226, 136),
      ],
    ],
    [
      YARD,
      GRASS,
      (time, entry) => {
        const x = 150 + entry * 70;
        const y = 118 - entry * 44;
        return [
          prop(cage(true, 0), 1.9, 292, 170, 0.15),
          harry("fall", time / 9, 84, STAGE, 4.4),
          { ...heading("!", 122, 108, 26), turn: 0.25 },
          { drawing: basket(3), x: x - 18, y: y + 74, turn: 0.15 },
          baroness("fly", time / 16, x, y, 3.8),
        ];
      },
    ],
    [
      FARMYARD,
      GRASS,
      (time, entry) => {
        const x = 180 + entry * 40;
        return [
          ...times(5, (at) => {
            const fallen = (time / 70 + at / 5) % 1;
            return prop(egg(), 1.2, x - 10 - fallen * 110, 76 + fallen * fallen * 116, fallen * -6);
          }),
          { drawing: basket(1.5), x: x - 8, y: 86, turn: -0.7 },
          baroness("fly", time / 16, x, 52, 1.9),
          bird("strut", time / 14, 226, STAGE, 2.7),
          bird("strut", time / 14 + 0.3, 166, STAGE + 2, 3),
          harry("walk", time / 12, 70, STAGE, 3.6),
        ];
      },
    ],
  ],
  ending: [
    [
      CASTLE,
      "#4a4890",
      (time, entry) => [
        baroness("dazed", time / 64, 246, 124, 3, -1),
        { ...prop(cage(false, 6), 3, 246, 124), stretch: -1 },
        harry("cheer", time / 22, 84, STAGE, 4.4),
        { drawing: basket(2.8), x: 134, y: STAGE, scale: clamp(entry * 9, 0, 1) },
      ],
    ],
    [
      FARMYARD,
      GRASS,
      (time) => [
        bird("cheer", time / 24, 66, STAGE, 3.2),
        bird("cheer", time / 24 + 0.4, 262, STAGE, 3.2, -1),
        harry("cheer", time / 18, MIDDLE - 14, STAGE - Math.abs(wave(time / 36)) * 8, 4.4),
        { drawing: basket(2.4), x: 200, y: STAGE },
        { drawing: prize(), x: 206, y: 118, turn: wave(time / 80) * 0.1 },
      ],
      fair,
    ],
    [
      MOUNTAIN,
      SNOW,
      (time, entry) => [
        baroness("fly", time / 16, 176 + entry * 24, 40 - entry * 14, 0.7),
        ...times(7, (at) =>
          prop(egg(), 1.9 - at * 0.22, 156 + wave(at / 5) * (20 - at * 2) + at * 2, 200 - at * 28 + at * at),
        ),
        prop(cage(true, 0), 2.4, 260, 166),
        harry("stand", time / 80, 70, STAGE, 4.4),
        { ...heading("?", 106, 108, 22), turn: 0.2 },
      ],
    ],
  ],
  summit: [
    [
      MOUNTAIN,
      SNOW,
      (time) => [
        harry("stand", time / 80, 84, STAGE, 4.4),
        baroness("glad", time / 64, 244, STAGE - 42, 4, -1),
        ...hatchling(time, 154),
        ...hearts(time, 160, 136),
      ],
      sunrise,
    ],
    [
      FARMYARD,
      GRASS,
      (time) => [
        bird("cheer", time / 24, 30, STAGE, 2.8),
        harry("cheer", time / 18, 94, STAGE, 4),
        baroness("glad", time / 64, 240, STAGE - 40, 3.6, -1),
        prop(nest(), 3, 242, STAGE),
        ...hatchling(time, 160),
        heading("The End", MIDDLE, 98, 22),
      ],
      fair,
    ],
  ],
};

export function storySprites(instant: Instant, story: StoryId, page: number): Sprite[] {
  const [world, ground, cast, behind] = PAGES[story][page];
  const { time, age, moves, effects } = instant;
  return [
    // Raised, to make room for the caption.
    ...settingOf(world, instant).map((sprite) => ({ ...sprite, y: (sprite.y ?? 0) - 38 })),
    ...(story === "opening" && page === 2 ? [{ drawing: farCastle(), x: 298, y: 76 }] : []),
    lawn(ground, 180),
    ...(behind ? [{ drawing: behind() }] : []),
    ...cast(moves ? time : 0, moves ? clamp(age / 60, 0, 1) : 1).flatMap((sprite) => [
      ...(sprite.y === STAGE ? shadows(STAGE, sprite.x ?? 0) : []),
      sprite,
    ]),
    ...(effects && behind === fair ? confetti(age % 300) : []),
    board(316, 42, MIDDLE, 227),
    ...paragraph(STORIES[story][page], 227, 7.2, 290),
  ];
}
