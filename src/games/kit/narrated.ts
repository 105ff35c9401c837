import type { Game, Note, View } from "../../core/index.ts";

/**
 * The game, with its screens read out to a screen reader. A packed page has no room for the words.
 * Notes are asked for on every frame, so the last are kept while `subjectOf` gives the same thing, and the game's own
 * notes are the same list.
 */
export function narrated<State, Button extends string, Saved, Event>(
  game: Game<State, Button, Saved, Event>,
  narrate: (state: State, view: View<Button>) => readonly string[],
  subjectOf?: (state: State) => unknown,
): Game<State, Button, Saved, Event> {
  let last: { subject: unknown; own?: readonly Note[]; notes: Note[] } | undefined;
  return {
    ...game,
    notes(state, view) {
      const subject = subjectOf?.(state);
      const own = game.notes?.(state, view);
      if (!subject || last?.subject !== subject || last.own !== own) {
        const spoken = narrate(state, view).map((text) => ({ text, spoken: true as const }));
        last = { subject, own, notes: [...spoken, ...(own ?? [])] };
      }
      return last.notes;
    },
  };
}
