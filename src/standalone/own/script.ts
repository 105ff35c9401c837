// What a user's game and the command that compiled it know of each other.
import type { Suspendable } from "../../browser/storage/suspension.ts";
import type { Bindings } from "../../core/index.ts";
import type { GameManifest, Playable } from "../../games/manifest.ts";

/** From this place in the script up to the next, it is from this line of the user's file, or with none, the library's. */
export type Stretch = readonly [scriptLine: number, scriptColumn: number, file?: number, line?: number];

export interface Places {
  readonly files: readonly string[];
  readonly stretches: readonly Stretch[];
}

/** A user's game, checked. */
export interface OwnGame<Loaded = Suspendable> extends Playable {
  readonly id: string;
  readonly keys: Bindings;
  /** Each call gives one that has not yet gone wrong. */
  load(): Loaded;
}

/** Where a script that an arcade has loaded leaves its game. */
export type OwnScriptElement = HTMLScriptElement & { manifest?: GameManifest };

/** The whole bundle is the body of a function, and this is its argument. See cli/own/compile.ts. */
export interface OwnScript extends Places {
  /** For a game that exports no title. */
  readonly name: string;
  /** A hash of the bundle. */
  readonly build: string;
  /** Each of the user's loops calls this at each turn. */
  turn(): void;
  /** For a command that runs the script. */
  ownGame?: OwnGame;
}

declare global {
  const ownScript: OwnScript;
}
