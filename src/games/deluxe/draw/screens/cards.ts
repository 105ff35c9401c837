// The boards that come before and after a level.
import { clamp } from "../../../../core/clamp.ts";
import type { Sprite } from "../../../../core/vector-frame.ts";
import { WORLD_NAMES } from "../../content/worlds.ts";
import { type Best, FIRST_MEDAL_TICK, MEDAL_TICKS, MEDALS, type Medal, type Menu, type Scene } from "../../state.ts";
import { BIG_BIRD_FRAMES, bigBird } from "../big-bird.ts";
import { cheering, harryAt } from "../characters.ts";
import { hat } from "../harry.ts";
import { frameOf, HEIGHT, type Instant, MIDDLE } from "../instant.ts";
import { figures, sizeToFit, words } from "../lettering.ts";
import { noise, slab, sprite, times, wave } from "../shapes.ts";
import { egg, halo } from "../things.ts";
import {
  BROWN,
  board,
  clockOf,
  dropIn,
  medal,
  menuRow,
  minutesOf,
  PLUM,
  paragraph,
  popping,
  RED,
  resized,
  ribbon,
  SMALL,
  veil,
} from "./widgets.ts";

/** The results wait for Harry's cheer. */
const RESULTS_TICK = 15;
const COUNTED_TICK = 40;

export const larger = (sprite: Sprite, scale: number): Sprite => ({
  ...sprite,
  drawing: resized(sprite.drawing, scale),
});

export const bestLine = ({ score, ticks, assisted }: Best): string =>
  `Best ${score} in ${clockOf(ticks)}${assisted ? ", with help" : ""}`;

function medalRow({ state }: Instant, y: number, sizeOf: (kind: Medal) => number): Sprite[] {
  const captions = {
    golden: "Golden egg",
    flawless: "No life lost",
    swift: `Beat ${minutesOf(state.attempt.level.par)}`,
  };
  return MEDALS.flatMap((kind, at) => {
    const x = MIDDLE + (at - 1) * 78;
    const scale = sizeOf(kind);
    return [
      { drawing: medal(kind, false), x, y },
      ...(scale > 0 ? [{ drawing: medal(kind, true), x, y, scale }] : []),
      words(captions[kind], x, y + 26, SMALL, BROWN),
    ];
  });
}

export function cardSprites(instant: Instant, menu: Menu, best?: Best): Sprite[] {
  const { id, name, idea, world } = instant.state.attempt.level;
  const place = id ? `${WORLD_NAMES[world]}  ${id}` : "Home-made";
  return [
    { drawing: veil() },
    ...dropIn(instant, 0, [
      board(262, 156, MIDDLE, 126),
      ribbon(name, 50),
      words(world === "yard" && id ? "Tutorial" : place, MIDDLE, 76, SMALL, PLUM),
      ...paragraph(idea, 97, sizeToFit(idea, SMALL, 660), 240),
      ...medalRow(instant, 134, (kind) => +(best?.medals.includes(kind) ?? 0)),
      words(best ? bestLine(best) : "Not cleared yet", MIDDLE, 180, SMALL, PLUM),
      ...menuRow(instant, menu, 203),
    ]),
  ];
}

const paper = sprite("confetti", [-2, -2, 4, 4], (pen, colour: string) => pen.fill(slab(-1.8, -1.1, 3.6, 2.2), colour));
export const PARTY = ["#ff5a6a", "#ffd23e", "#4fd8c8", "#b47cff", "#7ce05a"];

export const confetti = (age: number): Sprite[] =>
  times(30, (at) => ({
    drawing: paper(PARTY[at % PARTY.length]),
    x: noise(at) * 400 - 40 + wave(age / 50 + noise(at + 5)) * 8,
    y: age * (1.3 + noise(at + 40)) - noise(at + 70) * 120,
    turn: age / 6 + at,
    stretch: wave(age / 20 + at / 5),
  })).filter(({ y }) => y > -4 && y < HEIGHT);

export function clearedSprites(instant: Instant, scene: Extract<Scene, { name: "cleared" }>): Sprite[] {
  const { scorecard, ticks, assisted } = instant.state.attempt;
  const { age, moves } = instant;
  const uncounted = moves
    ? Math.round((scene.bonus / 10) * clamp((COUNTED_TICK - age) / (COUNTED_TICK - RESULTS_TICK), 0, 1)) * 10
    : 0;
  const line = (label: string, value: string, y: number, isBest: boolean): Sprite[] => [
    words(label, 138, y, SMALL, BROWN),
    ...figures(value, 196, y, 9, PLUM),
    ...(isBest ? [{ ...words("New best!", 252, y - 1, SMALL, RED), turn: -0.12 }] : []),
  ];
  const sizeOf = (kind: Medal): number =>
    scene.medals.includes(kind) ? popping(instant, FIRST_MEDAL_TICK + scene.medals.indexOf(kind) * MEDAL_TICKS) : 0;
  return [
    ...(age < RESULTS_TICK ? [] : [{ drawing: veil() }]),
    ...dropIn(instant, RESULTS_TICK, [
      board(262, 156, MIDDLE, 126),
      { drawing: resized(halo(), 2.6), x: 76, y: 96 },
      ribbon(assisted ? "Cleared, with help" : "Level cleared!", 50, "#2fa84a"),
      larger(cheering(moves ? age : 9, { x: 76, y: 127 }), 2.3),
      ...line("Bonus", `${scene.bonus}`, 84, false),
      ...line("Score", `${scorecard.score - uncounted}`, 103, scene.isBestScore),
      ...line("Time", clockOf(ticks), 122, scene.isBestTime),
      ...medalRow(instant, 153, sizeOf),
      ...menuRow(instant, scene.menu, 203),
    ]),
    ...(instant.effects ? confetti(age) : []),
  ];
}

export function failedSprites(instant: Instant, menu: Menu): Sprite[] {
  const { eggsLeft } = instant.state.attempt.turn;
  const eggs = `${eggsLeft} egg${eggsLeft === 1 ? "" : "s"}`;
  return [
    { drawing: veil() },
    ...dropIn(instant, 0, [
      board(250, 130, MIDDLE, 126),
      ribbon("Out of lives", 63, PLUM),
      larger(harryAt("hurt", instant.time / 60, { x: 112, y: 146 }), 2.8),
      { drawing: resized(hat(), 2.8), x: 72, y: 142, turn: -0.3 },
      {
        drawing: resized(bigBird("perch", frameOf(instant.time / 30, BIG_BIRD_FRAMES)), 2.4),
        x: 212,
        y: 122,
        stretch: -1,
      },
      ...times(3, (at) => ({
        drawing: resized(egg(), 1.6),
        x: 166 + at * 10,
        y: 148 + (at % 2) * 2,
        turn: at * 0.25 - 0.25,
      })),
      words(eggsLeft ? `Only ${eggs} to go.` : "So close!", MIDDLE, 168, SMALL, BROWN),
      ...menuRow(instant, menu, 190),
    ]),
  ];
}
