/** The settings that a level is played with. The rules know nothing of level numbers. */
export interface Round {
  /** None, the layout's own count, or all five. */
  readonly hens: "none" | "some" | "all";
  /** Hens take turns to move. The fewer turns there are to share, the faster each one goes. */
  readonly henSlots: number;
  readonly duckIsLoose: boolean;
  readonly time: number;
  readonly bonus: number;
  readonly eggScore: number;
}

export const LAST_LEVEL = 256;

const HENS_BY_ROUND = ["some", "none", "some"] as const;

/** The 1983 game's settings for a level from 1 to 256. */
export function classicRound(level: number): Round {
  const passed = level - 1;
  return {
    hens: HENS_BY_ROUND[passed >> 3] ?? "all",
    henSlots: level > 32 ? 6 : 9,
    duckIsLoose: level > 8,
    time: Math.max(100, 900 - 100 * (passed >> 4)),
    // The original counts levels in a byte, so the last one's bonus is worked out from 0.
    bonus: Math.min(9000, 1000 * (level % LAST_LEVEL)),
    eggScore: Math.min(1000, 100 * ((passed >> 2) + 1)),
  };
}
