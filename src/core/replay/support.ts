// What a game gives for replays, rewind, suspend and achievements.
import type { View } from "../game.ts";
import type { Picture } from "../picture.ts";
import type { SoundWrite } from "../sound.ts";

/** How a run stands. A run is one go at a game: from leaving its menus until coming back to them. */
export interface RunStatus {
  /** Names the runs that this one can be compared with, such as "Arcade" or "Mission 3". */
  readonly table: string;
  /** Of several players' scores, the best. */
  readonly score: number;
  /** True once nothing can change the score. A replay ends here; name entry may follow. */
  readonly over: boolean;
  /** True where death is for ever, so that there is no rewinding. */
  readonly permanent?: boolean;
  /** With several players, whose turn it is, from 0. */
  readonly player?: number;
}

/** A name going into one of the game's own tables. */
export interface Entry {
  readonly name: string;
  readonly score: number;
}

export interface Achievement<State = unknown> {
  /** Names it in storage, among the game's others. */
  readonly id: string;
  readonly name: string;
  /** How to earn it. */
  readonly hint: string;
  readonly goal: number;
  /** How much of the goal this state shows. It is asked after every tick of a run, and the best answer is kept. */
  progress(state: State): number;
}

/** Drawing between ticks, for a machine whose own pixels are too coarse for it. */
export interface Smooth<State = unknown, Button extends string = string> {
  /** Where the moving things are, in a fixed order. A number that changes by more than `leap` is not blended. */
  positions(state: State): readonly number[];
  readonly leap: number;
  /** Paints a state with its moving things at `positions`, which may be fractions. */
  createPainter(): { paint(state: State, view: View<Button>, positions: readonly number[]): Picture };
}

/** For a game whose unfinished run is kept as a copy of its state, because its input alone would not give it back. */
export interface Snapshots<State = unknown, Saved = unknown> {
  /** Change it when what `take` gives changes its meaning. */
  readonly version: number;
  /** What to keep, for `structuredClone` to copy, or `undefined` if this state is not worth coming back to. */
  take(state: State): unknown;
  /** Brings a snapshot of any version up to date. Gives `undefined` if it cannot be carried on. */
  restore(snapshot: unknown, version: number, saved: Saved): State | undefined;
}

/** `Setup` is all that decides how a run begins: players, level, seed. It is small, and survives JSON. */
export interface ReplaySupport<
  State = unknown,
  Button extends string = string,
  Saved = unknown,
  Event = unknown,
  Setup = unknown,
> {
  /** Raise it when the same inputs would give a different run. */
  readonly rules: number;
  /** The built-in levels, each as plain data. A replay names the hashes of those that it plays. */
  readonly levels: readonly unknown[];
  /** Names the levels as a set, and stays the same when one is changed. Without it, their hash is their name. */
  readonly levelSet?: string;
  /** The place in `levels` of the one being played, unless that is player-made. Without it, a run needs them all. */
  levelIn?(state: State): number | undefined;
  /** Writes that silence the chip, whatever it is playing. */
  readonly silence?: readonly SoundWrite[];
  /** Gives `undefined` outside a run. At least one tick outside comes between two runs. */
  runStatus(state: State): RunStatus | undefined;
  /** Asked on the first state of a run, which `begin` then replaces. */
  setupOf(state: State): Setup;
  /** Checks a setup from a file. Gives `undefined` if it is damaged. */
  parseSetup(data: unknown): Setup | undefined;
  /** The first state of a run. Until the run is over, `saved` may change what is shown but not what happens. */
  begin(saved: Saved, setup: Setup): State;
  /** Makes the game mark this run as assisted in its own tables. It changes nothing else. */
  markAssisted(state: State): void;
  /** For a run with something at stake, the same play with nothing, so that anyone can take it over. */
  practice?(setup: Setup): Setup;
  /** False if what was at stake has been settled elsewhere, so that the run can go on only as `practice`. */
  isAtStake?(saved: Saved, setup: Setup): boolean;
  /** The setup for a player-made level, from its file's text. Throws an error that says what is wrong with it. */
  custom?(level: string): Setup;
  /** Rewinding stops at such an event, so that nothing is entered twice. */
  entryOf?(event: Event): Entry | undefined;
  readonly snapshots?: Snapshots<State, Saved>;
  readonly achievements?: readonly Achievement<State>[];
  /** True if its achievements are not given for play that was rewound or slowed. */
  readonly helpWithholds?: boolean;
  readonly smooth?: Smooth<State, Button>;
}
