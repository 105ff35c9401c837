import type { Game } from "./game.ts";
import type { Input } from "./input.ts";

/** A game playing by itself: where it starts, and the input for each tick from there. */
export interface Demo<State = unknown, Button extends string = string> {
  readonly game: Game<State, Button>;
  start(): State;
  readonly inputs: readonly Input<Button>[];
}
