/** The numbers that a player carries from turn to turn. */
export interface Purse {
  score: number;
  /** Counting the one in play. */
  lives: number;
  bonus: number;
  /** Set when the bonus has been counted down to 0, which is not the same as starting at 0. */
  bonusIsSpent: boolean;
}

export const SCORE_WRAP = 100_000_000;
const EXTRA_LIFE = 10_000;
const BONUS_WRAP = 10_000;
const BONUS_STEP = 10;

export function addScore(purse: Purse, points: number): void {
  if ((purse.score % EXTRA_LIFE) + points >= EXTRA_LIFE) purse.lives = (purse.lives + 1) & 255;
  purse.score = (purse.score + points) % SCORE_WRAP;
}

export function reduceBonus(purse: Purse): void {
  purse.bonus = (purse.bonus + BONUS_WRAP - BONUS_STEP) % BONUS_WRAP;
  purse.bonusIsSpent = purse.bonus === 0;
}

/** One step of the count after a level is cleared. */
export function countBonus(purse: Purse): void {
  addScore(purse, BONUS_STEP);
  reduceBonus(purse);
}
