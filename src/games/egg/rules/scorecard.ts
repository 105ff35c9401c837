/** The numbers that a player carries from turn to turn. */
export interface Scorecard {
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

export function addScore(scorecard: Scorecard, points: number): void {
  if ((scorecard.score % EXTRA_LIFE) + points >= EXTRA_LIFE) scorecard.lives = (scorecard.lives + 1) & 255;
  scorecard.score = (scorecard.score + points) % SCORE_WRAP;
}

export function reduceBonus(scorecard: Scorecard): void {
  scorecard.bonus = (scorecard.bonus + BONUS_WRAP - BONUS_STEP) % BONUS_WRAP;
  scorecard.bonusIsSpent = scorecard.bonus === 0;
}

/** One step of the count after a level is cleared. */
export function countBonus(scorecard: Scorecard): void {
  addScore(scorecard, BONUS_STEP);
  reduceBonus(scorecard);
}
