import { COLUMNS, cellAt, EGG, GRAIN } from "../../egg/rules/grid.ts";
import type { Attempt, Cell, Lesson } from "../state.ts";

/** Each is learnt by collecting what is in its cell. */
const LESSONS: readonly Lesson[] = [
  { cell: [5, 2], text: "Walk with {left} and {right}. Collect every egg to clear a level." },
  { cell: [9, 2], text: "Press {jump} as you walk, to jump over the step." },
  { cell: [11, 4], text: "Jump for eggs that hang in the air." },
  { cell: [16, 7], text: "Hold {up} at the ladder to climb it, then {left} to step off." },
  { cell: [6, 7], text: "Jump the gap. If you miss, no harm done: only a drop off the screen hurts." },
  { cell: [4, 11], text: "Jump at the ladder with {up} held, and Harry catches it in mid-air." },
  { cell: [7, 11], text: "Seed stops the clock for a while, if you get to it before an ostrich." },
  { cell: [9, 13], text: "Every level has a golden egg. You can leave it, but it wins a medal." },
  { cell: [11, 16], text: "Stand in the lift's path and jump as it comes. Jump off to the left before the top!" },
  { cell: [5, 16], text: "Nobody can jump over an ostrich. Nip in while she is walking away." },
];

const LEFTOVERS = "Now go back for any eggs that you left behind.";

function isTaken({ level, turn, hasGoldenEgg }: Attempt, cell: Cell): boolean {
  return `${cell}` === `${level.goldenEgg}` ? hasGoldenEgg : !(cellAt(turn.grid, ...cell) & (EGG | GRAIN));
}

/** The first that he has yet to learn. One about seed or the golden egg is dropped once he has gone past it. */
export function lessonOf(attempt: Attempt): Lesson | undefined {
  const { grid } = attempt.turn;
  const furthest = LESSONS.findLastIndex(({ cell }) => isTaken(attempt, cell));
  const lesson = LESSONS.find(({ cell }, at) => at > furthest || cellAt(grid, ...cell) === EGG);
  const egg = grid.indexOf(EGG);
  if (egg < 0) return undefined;
  return lesson ?? { cell: [egg % COLUMNS, Math.floor(egg / COLUMNS)], text: LEFTOVERS };
}
