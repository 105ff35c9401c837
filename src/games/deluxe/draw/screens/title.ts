import type { Pen, Sprite } from "../../../../core/vector-frame.ts";
import type { Menu } from "../../state.ts";
import { settingOf } from "../field.ts";
import { type Instant, MIDDLE } from "../instant.ts";
import { rays } from "../landscape.ts";
import { emboss, write } from "../lettering.ts";
import { sparkle } from "../particles.ts";
import { glow, INK, rimmed, sprite, times, wave } from "../shapes.ts";
import { drawEgg, drawGoldenEgg } from "../things.ts";
import { FARMYARD } from "../worlds/farmyard.ts";
import { baroness, basket, bird, harry, lawn, shadows } from "./story-figures.ts";
import { drawRibbon, menuColumn } from "./widgets.ts";

/** Letters on an arc whose top is at the origin. */
function drawArch(pen: Pen, text: string, places: readonly number[], size: number, colours?: readonly string[]): void {
  const eachLetter = (draw: (letter: string) => void): void => {
    for (const [at, x] of places.entries()) pen.at({ x, y: (x * x) / 900, turn: x / 500 }, () => draw(text[at]));
  };
  eachLetter((letter) => pen.at({ y: size * 0.06 }, () => write(pen, letter, size, "#fff", 6.6, 1)));
  eachLetter((letter) => emboss(pen, letter, size, colours));
}

const logo = sprite("logo", [-150, -64, 300, 150], (pen) => {
  glow(pen, 0, 8, 76, "#ffffff", "bb");
  for (const [x, turn, draw] of [
    [-68, -0.3, drawEgg],
    [68, 0.3, drawGoldenEgg],
  ] as const)
    pen.at({ x, y: 54, turn, scale: 3.2 }, () => rimmed(pen, draw));
  pen.at({ y: -1 }, () => drawArch(pen, "CHUCKIE", [-89, -58, -26, 6, 37, 61, 84], 29));
  pen.at({ y: 43 }, () => drawArch(pen, "EGG", [-32, -2, 31], 29, ["#fff", "#fff6df", "#f5c890"]));
  pen.at({ y: 66, scale: 0.92 }, () => {
    drawRibbon(pen, 112, "#8e3fd0");
    pen.at({ y: 4 }, () => write(pen, "D E L U X E", 11, INK, 3.6));
    pen.at({ y: 3.2 }, () => write(pen, "D E L U X E", 11, "#fff3a8", 2.1));
  });
});

const sunburst = sprite("sunburst", [-65, 0, 450, 214], (pen) => rays(pen, MIDDLE, 66, 0, 1, "#ffffff"));

export function titleSprites(instant: Instant, menu: Menu): Sprite[] {
  const { time, moves, effects } = instant;
  return [
    ...settingOf(FARMYARD, instant),
    { drawing: sunburst() },
    lawn("#62c93c"),
    { drawing: logo(), x: MIDDLE, y: 50 },
    ...times(effects ? 4 : 0, (at) => ({
      drawing: sparkle("#fff"),
      x: [72, 150, 240, 232][at],
      y: [34, 24, 36, 76][at],
      scale: Math.max(0, wave(time / 90 + at * 0.37) * 3 - 2),
    })),
    ...shadows(240, 16, 58, 280),
    { drawing: basket(2.2), x: 16, y: 240 },
    harry(time % 240 < 54 ? "cheer" : "stand", time % 240 < 54 ? (time % 240) / 18 : time / 80, 58, 240, 4.2),
    bird("strut", time / 50, 282, 240, 3.2, -1),
    baroness("fly", time / 22, 286, 126 + (moves ? wave(time / 110) * 4 : 0), 2.3, -1),
    ...menuColumn(instant, menu, 154),
  ];
}
