import type { Demo } from "../core/demo.ts";
import type { Bindings } from "../core/index.ts";
import type { Merge } from "../core/merge.ts";
import type { Racing } from "../core/replay/race.ts";
import type { Replayable } from "../core/replay/replay-file.ts";
import type { FileKind } from "./kit/file-kind.ts";
import type { LevelSolver } from "./kit/solver.ts";

/** A game whose code has been fetched. */
export interface LoadedGame extends Replayable {
  /** For a game that the solver knows: the setup of a run that begins with the level being played. */
  levelSetup?(state: unknown): unknown;
  /** Whether a run on a player-made level, which is over, ended with the level cleared. */
  hasCleared?(state: unknown): boolean;
}

/** What a game's own page says of it. */
export interface Playable {
  readonly name: string;
  /** Which television or monitor it is shown on. A modern game draws vectors, and its sound is stereo. */
  readonly machine: "bbc" | "spectrum" | "pc" | "modern";
  /** A label for each button that a player should know of, and may choose a key for. */
  readonly controls: Readonly<Record<string, string>>;
  /** Those among them whose keys cannot be changed. */
  readonly fixedControls?: readonly string[];
}

/** One of our own games, as the cabinet, the commands and the build know it. */
export interface GameManifest extends Playable {
  /** Its page is `#/id`. */
  readonly id: string;
  readonly keys: Bindings;
  readonly origin: string;
  readonly story: readonly [string, string];
  /** Each game is fetched by itself, and only when it is played. */
  load(): Promise<LoadedGame>;
  loadDemo(): Promise<Demo<unknown, string, unknown>>;
  /** The best that the player has done, in a few words, from what the game has saved. */
  bestIn?(saved: unknown): string | undefined;
  /** For a game that plays player-made levels, which are files of the kind that it `reads`. */
  readonly solver?: { readonly reads: FileKind; load(): Promise<LevelSolver> };
  /** For a game whose replays can be raced as ghosts. */
  loadRacing?(): Promise<Racing>;
  /** How an imported save joins the player's own. Without it, they are asked which to keep. */
  loadMerge?(): Promise<Merge<unknown>>;
  /** The game with the original's levels, pictures and tune, if they are among these files of the player's own. */
  loadOriginals?(files: readonly Uint8Array[]): Promise<LoadedGame | undefined>;
}
