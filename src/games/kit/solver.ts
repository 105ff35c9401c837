// What a game's solver looks like to the editor, the pause menu and the `solve` command.

/** A cell of a level's grid, from 0 at the top left. */
export interface Square {
  readonly column: number;
  readonly row: number;
}

/** How far the best run has got: 3 of 12 eggs. */
export interface SolverProgress {
  readonly done: number;
  readonly of: number;
  readonly things: string;
}

/** It is asked after each few milliseconds of work. */
export type GoOn = (progress: SolverProgress) => boolean;

export type Solution =
  /** As `parseRun` reads it, from the setup's first tick. A stored one was not searched for. */
  | { readonly run: string; readonly isStored?: true }
  /** Why there is no run, in whole sentences, and the cells that those name. */
  | { readonly reason: string; readonly squares: readonly Square[] };

export interface LevelSolver<Setup = unknown, Levels = unknown> {
  /** The game's own levels are numbered from 1 to this. */
  readonly lastLevel: number;
  setupAt(level: number): Setup;
  /** `levels` are the game's `ReplaySupport.levels`, which may be those of the player's own disc. */
  solve(setup: Setup, goOn: GoOn, levels: Levels): Solution;
}
