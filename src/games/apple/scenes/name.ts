import { scoreOf } from "../field.ts";
import { isHighScore, NAME_LENGTH } from "../records.ts";
import { enter, keep, type Moment } from "../state.ts";
import { nudge } from "./menus.ts";
import { DEAF_TICKS } from "./play.ts";

const GAME_OVER_TICKS = 170;
/** What up and down go through. The blank comes first, so that each new place starts empty. */
export const LETTERS = " ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-";

export function tickGameOver({ state, input }: Moment): void {
  if (state.ticks < (input.pressed.includes("kick") ? DEAF_TICKS : GAME_OVER_TICKS)) return;
  state.name = "";
  enter(
    state,
    !state.isCustom && isHighScore(state.records[state.world.mode].scores, scoreOf(state)) ? "name" : "title",
  );
}

/** The name so far, with the letter that up and down have brought round, which is `choice`. */
const spelled = ({ state }: Moment): string => (state.name + LETTERS[state.choice]).slice(0, NAME_LENGTH);

export function tickName(moment: Moment): void {
  const { state, input } = moment;
  const rewrite = (name: string): void => {
    state.name = name.slice(0, NAME_LENGTH);
    state.choice = 0;
  };
  const rubOut = (): void => rewrite(state.choice ? state.name : state.name.slice(0, -1));
  const strokes = input.typed.filter(({ code, text }) => code === "Backspace" || text.trim());
  for (const { text } of strokes) {
    const letter = text.toUpperCase().normalize("NFD")[0];
    if (!letter) rubOut();
    else if (letter <= "~") rewrite(spelled(moment).trimEnd() + letter);
  }
  // A letter key may also be a button, which must not act as well, however long it is held.
  if (strokes.length) state.heldTicks = -Infinity;
  else if (input.pressed.includes("kick") || input.typed.some(({ code }) => code.endsWith("Enter"))) {
    keep(moment, {
      mode: state.world.mode,
      score: scoreOf(state),
      name: spelled(moment).trim() || "HARRY",
      assisted: state.assisted,
    });
    enter(state, "scores");
  } else {
    const along = nudge(moment, "left", "right");
    if (along > 0) rewrite(spelled(moment));
    if (along < 0) rubOut();
    if (state.name.length < NAME_LENGTH)
      state.choice = (state.choice + nudge(moment, "down", "up") + LETTERS.length) % LETTERS.length;
  }
}
