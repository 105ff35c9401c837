import type { Bindings, Input, KeyChoice } from "./input.ts";
import type { Picture } from "./picture.ts";
import type { SaveFormat } from "./save.ts";
import type { ChipMaker, SoundWrite } from "./sound.ts";
import type { Targets } from "./targets.ts";

/** What one tick reports. */
export interface Tick<Button extends string = string, Event = unknown> {
  /** How long it lasts in the machine's time; above 0. */
  readonly ms: number;
  /** In order of time. */
  readonly sound: readonly SoundWrite[];
  /** Things that outlive the game, such as a high score. */
  readonly events: readonly Event[];
  /** Set when the player has chosen keys on one of the game's own screens. */
  readonly rebind?: KeyChoice<Button>;
}

/** A setting that a game offers. It may change input or drawing, never the rules. */
export interface Switch {
  readonly label: string;
  readonly hint: string;
  readonly initial: boolean;
}

/** A level that the player sets, from 0 to 100, such as the music's. It is written to a register of the chip. */
export interface Dial {
  readonly label: string;
  readonly register: number;
  readonly initial: number;
}

/** The player's settings, as a game sees them. */
export interface View<Button extends string = string> {
  readonly switches: Readonly<Record<string, boolean>>;
  /** Each button's keys, named as on the player's keyboard, the main one first. */
  readonly keyNames: Bindings<Button>;
}

/**
 * Draws a state without changing it. It may keep caches, but any state may follow any other. `progress` is how much of
 * the last tick has passed, from 0 to 1, for a game that glides.
 */
export type Painter<State, Button extends string = string, Frame = Picture> = {
  // Declared as a method, which lets a game of any state stand in a list of games.
  paint(state: State, view: View<Button>, progress?: number): Frame;
}["paint"];

/** A line shown outside the picture: a hint, or with a label, a reading such as ammunition. */
export interface Note {
  readonly label?: string;
  readonly text: string;
  /** Only for a screen reader: words that the picture already shows. */
  readonly spoken?: true;
}

/** An entry for the pause menu. Choosing it resumes the game with the button pressed. */
export interface PauseAction<Button extends string = string> {
  readonly label: string;
  readonly button: Button;
  /** For an action that cannot be undone: what to ask first. It names what would be lost. */
  readonly question?: string;
}

/** A line of text that the game is asking for. It arrives as keystrokes, and ends with Enter. */
export interface TextField {
  readonly label: string;
  /** So far. */
  readonly text: string;
  readonly longest: number;
}

/** How a game is played by pad and touch. The stick works the buttons named `up`, `down`, `left` and `right`. */
export interface Thumbs<Button extends string = string> {
  readonly diagonals: boolean;
  /** One to six, the main one first. */
  readonly actions: readonly { readonly label: string; readonly button: Button }[];
}

/**
 * The whole contract between a game and the arcade. `State` is plain data that `structuredClone` can copy: the same
 * start and the same inputs always give the same states. A game that is not for an 8-bit machine has another kind of
 * `Frame` or `Chip`, and is played with devices to match.
 */
export interface Game<
  State = unknown,
  Button extends string = string,
  Saved = unknown,
  Event = unknown,
  Frame = Picture,
  Chip = ChipMaker,
> {
  /** Names the game in addresses and in storage. */
  readonly id: string;
  /** For an edition with scores and progress of its own, their name in storage. */
  readonly saveId?: string;
  readonly keys: Bindings<Button>;
  readonly thumbs?: Thumbs<Button>;
  readonly switches: Readonly<Record<string, Switch>>;
  readonly dials?: Readonly<Record<string, Dial>>;
  readonly chip: Chip;
  readonly save: SaveFormat<Saved, Event>;
  /** Switches the machine on. The state must not share anything that it changes with `saved`. */
  start(saved: Saved, seed: number): State;
  /** Advances `state` in place. */
  tick(state: State, input: Input<Button>): Tick<Button, Event>;
  createPainter(): Painter<State, Button, Frame>;
  /** True if it should be painted for every frame of the display, and not only after a tick. */
  glides?(view: View<Button>): boolean;
  /** Help for the player: rewrites the input before the tick sees it. Changes nothing in `state`. */
  assist?(state: State, input: Input<Button>, switches: View["switches"]): Input<Button>;
  /** True while this key (as in `KeyboardEvent.key`) is the game's, as in name entry, so that shortcuts stand aside. */
  isTyping?(state: State, key: string): boolean;
  /** While a name is being asked for, lets a phone offer its own keyboard. */
  textField?(state: State): TextField | undefined;
  /** What can be clicked or tapped. Give `undefined` in play, where a tap on the picture is the main action. */
  targets?(state: State, view: View<Button>): Targets<Button> | undefined;
  /**
   * True while the game is steered by mouse motion, so that the pointer should be captured. Safari captures it only
   * during a key press, so this is also asked then, with the buttons that the next tick will find `pressed`.
   */
  wantsPointer?(state: State, pressed?: readonly Button[]): boolean;
  notes?(state: State, view: View<Button>): readonly Note[];
  pauseActions?(state: State): readonly PauseAction<Button>[];
}

/** A game with any kind of picture and sound. */
export type AnyGame<State = unknown, Button extends string = string, Saved = unknown, Event = unknown> = Game<
  State,
  Button,
  Saved,
  Event,
  unknown,
  unknown
>;
