import fc from "fast-check";
import { expect, test } from "vitest";
import { NO_INPUT } from "../../src/core/index.ts";
import { PLAY_BUTTONS } from "../../src/games/egg/buttons.ts";
import { playerOf } from "../../src/games/egg/match.ts";
import { createOurEgg, ourEdition } from "../../src/games/egg/our-edition.ts";
import { readPixel } from "../../src/machines/bbc/index.ts";
import { egg, reached } from "./support.ts";

const PICTURES = ourEdition().pictures;

/** The part of screen memory under a picture, with "#" where the pixel is `value`. */
const under = (screen, bitmap, x, y, value) =>
  bitmap.map((row, down) =>
    [...row].map((_, across) => (readPixel(screen, x + across, y - down) === value ? "#" : ".")).join(""),
  );

const bytes = ({ pixels }) => Buffer.from(pixels.buffer.slice(0));

test("pictures have the original's sizes, so that another edition's fit the same places", () => {
  const sizes = (part) => {
    if (typeof part[0] !== "string") return [...new Set(Object.values(part).flatMap(sizes))];
    return [`${[...new Set(part.map((row) => row.length))]}x${part.length}`];
  };
  expect(Object.fromEntries(Object.entries(PICTURES).map(([name, part]) => [name, sizes(part).join(" ")]))).toEqual({
    platform: "8x8",
    ladder: "8x8",
    egg: "8x8",
    grain: "8x8",
    lift: "16x4",
    life: "8x3",
    harry: "8x16 8x18",
    henWalking: "8x20",
    henClimbing: "8x20 8x22",
    henFeeding: "16x20",
    duck: "16x24",
    cage: "24x48",
    digits: "8x7",
    labels: "24x9 32x9 40x9 48x9",
    titleLetters: "16x30",
  });
});

test("each thing is in MODE 2 memory at its place, in its own value", () => {
  const screen = egg({ rows: ["o.g.H.........1", "===================", "..........^"] })
    .begin()
    .screen();
  const places = [
    [PICTURES.egg, 0, 23, 1],
    [PICTURES.grain, 16, 23, 2],
    [PICTURES.ladder, 32, 23, 2],
    [PICTURES.platform, 0, 15, 3],
    [PICTURES.harry.right[0], 60, 32, 4],
    [PICTURES.henWalking.right[0], 112, 36, 8],
    [PICTURES.lift, 80, 90, 1],
    [PICTURES.duck.right[0], 4, 204, 4],
  ];
  expect(screen.mode.number).toBe(2);
  expect(screen.palette).toEqual([0, 3, 5, 2, 3, 3, 3, 3, 6, 6, 6, 6, 3, 3, 3, 3]);
  for (const [bitmap, ...place] of places) expect(under(screen, bitmap, ...place)).toEqual(bitmap);
});

test("the status lines show scores, lives, level, bonus and time", () => {
  const player = egg({ saved: reached(123) }).begin(2, 123);
  Object.assign(playerOf(player.state.match), { score: 12_345_670, lives: 3 });
  player.state.match.players[1].lives = 20;
  const screen = player.screen();
  const digits = PICTURES.digits.map((digit) => digit.map((row) => row.slice(0, 4)));
  const number = (count, x, y, value) =>
    Array.from({ length: count }, (_, at) =>
      digits.findIndex((digit) => `${digit}` === `${under(screen, digit, x + 5 * at, y, value)}`),
    ).join("");
  const markers = (x) =>
    [0, 1, 2, 3, 4, 5, 6, 7, 8].filter((at) => readPixel(screen, x + 4 * at + 1, 237) === 4).length;

  expect([number(6, 28, 247, 0), number(6, 62, 247, 2)]).toEqual(["345670", "000000"]);
  expect([number(1, 27, 231, 0), number(3, 59, 231, 0), number(4, 102, 231, 0), number(3, 145, 231, 0)]).toEqual([
    "1",
    "123",
    "9000",
    "200",
  ]);
  expect([markers(27), markers(61)]).toEqual([2, 8]);
});

test("with flicker on, Harry is sometimes partly missing; with it off, never", () => {
  const wholeFrames = (flicker) => {
    const player = egg({ switches: { flicker } }).begin();
    const [harry] = PICTURES.harry.right;
    return Array.from({ length: 400 }).filter(() => {
      player.tick();
      return `${under(player.screen(), harry, 60, 32, 4)}` === `${harry}`;
    }).length;
  };
  expect(wholeFrames(false)).toBe(400);
  expect(wholeFrames(true)).toSatisfy((frames) => frames > 100 && frames < 360);
});

const stretches = fc.array(fc.tuple(fc.subarray([...PLAY_BUTTONS]), fc.integer({ min: 1, max: 40 })), {
  minLength: 30,
  maxLength: 60,
});

test("after any play, the kept picture is what a new painter draws, and a copy of the state carries on alike", () => {
  const game = createOurEgg();
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 40 }), fc.boolean(), stretches, (level, flicker, run) => {
      const player = egg({ saved: reached(40), switches: { flicker, ladderHelp: false } }).begin(1, level);
      const copy = structuredClone(player.state);
      for (const [held, ticks] of run) {
        for (let tick = 0; tick < ticks; tick++) {
          expect(game.tick(copy, { ...NO_INPUT, held }).sound).toEqual(player.tick({ held }).sound);
          if (tick % 4 === 0) player.picture();
        }
      }
      expect(bytes(player.picture()).equals(bytes(game.createPainter()(copy, player.view)))).toBe(true);
      expect(copy).toEqual(player.state);
    }),
    { numRuns: 15 },
  );
});
