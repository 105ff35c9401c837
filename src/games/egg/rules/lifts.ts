export interface Lifts {
  readonly x: number;
  readonly ys: number[];
  /** Which of the two moves next: they take it in turns. */
  due: number;
}

const TOP = 224;
const BOTTOM = 6;

export const createLifts = (column: number): Lifts => ({ x: column * 8, ys: [8, 90], due: 0 });

/** The original's test cannot succeed for a lift at the very left of the screen. */
export const isOverLifts = (lifts: Lifts, x: number): boolean => lifts.x > 0 && x >= lifts.x && x <= lifts.x + 9;

export function moveLift(lifts: Lifts): void {
  const y = lifts.ys[lifts.due] + 2;
  lifts.ys[lifts.due] = y === TOP ? BOTTOM : y;
  lifts.due ^= 1;
}
