import type { Game, View } from "../../core/index.ts";

/** The game, with its screens read out to a screen reader. A packed page has no room for the words. */
export const narrated = <State, Button extends string, Saved, Event>(
  game: Game<State, Button, Saved, Event>,
  narrate: (state: State, view: View<Button>) => readonly string[],
): Game<State, Button, Saved, Event> => ({
  ...game,
  notes: (state, view) => [
    ...narrate(state, view).map((text) => ({ text, spoken: true as const })),
    ...(game.notes?.(state, view) ?? []),
  ],
});
