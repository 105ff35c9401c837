import type { Instrument, Player, Tune } from "../../../audio/index.ts";
import { KIT } from "./drums.ts";

export interface Song extends Tune {
  readonly key: `${string} ${"major" | "minor" | "dorian"}`;
  /** How many seconds its room takes to fall silent. */
  readonly room: number;
}

const playing =
  (role: Player["role"], usual: Partial<Player>) =>
  (instrument: Instrument, level: number, more?: Partial<Player>): Player => ({
    role,
    instrument,
    level,
    ...usual,
    ...more,
  });

export const melody = playing("melody", { wet: 0.3 });
export const harmony = playing("harmony", { wet: 0.3 });
export const bass = playing("bass", { wet: 0.03, lowest: "a1" });
export const drums = (level: number, wet = 0.12): Player => ({ role: "drums", kit: KIT, level, wet });
