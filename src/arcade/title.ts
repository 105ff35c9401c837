import type { Demo } from "../core/index.ts";

/** What a game's own page says of it. */
export interface Playable {
  readonly name: string;
  /** A label for each button that a player should know of, and may choose a key for. */
  readonly controls: Readonly<Record<string, string>>;
  /** Those among them whose keys cannot be changed. */
  readonly fixedControls?: readonly string[];
}

/** One of our own games, as the cabinet presents it. */
export interface Title extends Playable {
  /** Its page is `#/id`. */
  readonly id: string;
  readonly origin: string;
  /** Which television or monitor it is shown on. */
  readonly machine: "bbc" | "spectrum" | "pc";
  readonly story: readonly [string, string];
  /** Each game is fetched by itself. The demo carries the game. */
  load(): Promise<Demo>;
}
