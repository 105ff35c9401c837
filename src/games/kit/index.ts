// All that users may import from bedroom-arcade/kit. docs/programmers/your-own-game.md describes it.

export type { ScoredGame, ScoreRules } from "./scored/state.ts";
export { withScores } from "./scored/with-scores.ts";
