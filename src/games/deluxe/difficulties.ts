import { oneOf } from "../../core/schema.ts";
import type { Round } from "../egg/rules/round.ts";
import type { Difficulty } from "./state.ts";

interface Terms {
  readonly label: string;
  readonly lives: number;
  /** Whether a key that comes a moment early or late still works. */
  readonly forgives: boolean;
  readonly round: Round;
}

export const DIFFICULTIES: Readonly<Record<Difficulty, Terms>> = {
  normal: {
    label: "Normal",
    lives: 5,
    forgives: true,
    round: { hens: "some", henSlots: 9, duckIsLoose: false, time: 900, bonus: 2000, eggScore: 100 },
  },
  hard: {
    label: "Hard",
    lives: 3,
    forgives: false,
    round: { hens: "all", henSlots: 6, duckIsLoose: false, time: 500, bonus: 3000, eggScore: 200 },
  },
};

export const DIFFICULTY = oneOf<Difficulty>(["normal", "hard"]);

export const otherDifficulty = (difficulty: Difficulty): Difficulty => (difficulty === "hard" ? "normal" : "hard");
