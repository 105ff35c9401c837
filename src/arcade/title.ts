import type { Devices } from "../browser/index.ts";
import type { Bindings, Demo, Replayable } from "../core/index.ts";
import type { Suspension } from "./player/suspension.ts";

/** A game with all that the arcade plays it with. */
export interface Cartridge extends Replayable {
  /** For a game whose unfinished run cannot be kept as a replay. */
  readonly suspension?: Suspension;
  /** For a game that the solver knows: the setup of a run that begins with the level being played. */
  levelSetup?(state: unknown): unknown;
  /** A television and a loudspeaker, unless given. */
  readonly devices?: Devices<unknown, unknown>;
}

/** What plays on a game's television in the cabinet. */
interface Attraction extends Pick<Partial<Devices<unknown, unknown>>, "createMonitor"> {
  readonly demo: Demo<unknown, string, unknown>;
}

/** What a game's own page says of it. */
export interface Playable {
  readonly name: string;
  /** Which television or monitor it is shown on. */
  readonly machine: "bbc" | "spectrum" | "pc" | "modern";
  /** A label for each button that a player should know of, and may choose a key for. */
  readonly controls: Readonly<Record<string, string>>;
  /** Those among them whose keys cannot be changed. */
  readonly fixedControls?: readonly string[];
}

/** One of our own games, as the cabinet presents it. */
export interface Title extends Playable {
  /** Its page is `#/id`. */
  readonly id: string;
  readonly keys: Bindings;
  readonly origin: string;
  readonly story: readonly [string, string];
  /** Each game is fetched by itself, and only when it is played. */
  load(): Promise<Cartridge>;
  loadAttraction(): Promise<Attraction>;
}
