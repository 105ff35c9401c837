import type { Game } from "./game.ts";
import type { Input } from "./input.ts";
import type { Picture } from "./picture.ts";

/** A game playing by itself: where it starts, and the input for each tick from there. */
export interface Demo<State = unknown, Button extends string = string, Frame = Picture> {
  /** The cabinet loads every game's demo, so this should leave out all that it can: menus, texts, sounds, levels. */
  readonly game: Pick<
    Game<State, Button, unknown, unknown, Frame>,
    "id" | "keys" | "switches" | "createPainter" | "glides"
  > & {
    tick(state: State, input: Input<Button>): { readonly ms: number };
  };
  start(): State;
  readonly inputs: readonly Input<Button>[];
}
