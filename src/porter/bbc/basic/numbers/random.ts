import { randomUpTo } from "../../../../machines/bbc/program/random.ts";
import type { Basic } from "../state.ts";
import { type Numeric, real } from "../values.ts";

/** RND(0) and RND(1) give reals, and the rest integers. */
export function random({ memory }: Basic, limit: number): Numeric {
  const drawn = randomUpTo(memory, limit);
  return limit === 0 || limit === 1 ? real(drawn) : drawn;
}
