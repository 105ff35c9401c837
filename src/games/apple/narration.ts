// The screens in words, for a player who cannot see them.
import type { View } from "../../core/index.ts";
import type { Button } from "./buttons.ts";
import { INSTRUCTIONS } from "./draw/menus.ts";
import { scoreOf } from "./field.ts";
import { withKeys } from "./hints.ts";
import { MODES } from "./rules/world.ts";
import { MENU } from "./scenes/menus.ts";
import type { AppleState } from "./state.ts";

const tables = ({ records }: AppleState): string[] =>
  MODES.map((mode, at) => {
    const rows = records[mode].scores.map(
      ({ name, score, assisted }) => `${name} ${score}${assisted ? " assisted" : ""}`,
    );
    return `${MENU[at]} high scores: ${rows.join(", ") || "none yet"}.`;
  });

/** While a sheet is being played, the words stay the same. */
export const subjectOf = ({ scene, world }: AppleState): unknown => scene === "play" && world;

/** What the screen says, and then what is selected on it. */
export function narrate(state: AppleState, view: View<Button>): string[] {
  const { scene, choice, world, naming } = state;
  switch (scene) {
    case "loading":
      return ["Chuckie Apple is loading."];
    case "title":
      return [`Chuckie Apple: ${MENU.join(", ")}.`, `${MENU[choice]} selected, ${choice + 1} of ${MENU.length}.`];
    case "instructions": {
      const [title, ...paragraphs] = INSTRUCTIONS[choice];
      const words = paragraphs.map(([, , text]) => withKeys(text, view).replaceAll("\n", " "));
      return [`${title}, page ${choice + 1} of ${INSTRUCTIONS.length}. ${words.join(" ")}`];
    }
    case "scores":
      return tables(state);
    case "select":
      return ["Choose a level.", `Level ${world.level}, ${world.sheet.name}, selected.`];
    case "play":
      return [`Level ${world.level}, ${world.sheet.name}.`];
    case "caught":
      return [`Caught by a hen. Lives: ${state.lives}.`];
    case "cleared":
      return [`Sheet cleared. Score ${scoreOf(state)}.`];
    case "gameOver":
      return [`Game over. Score ${scoreOf(state)}.`];
    case "name":
    case "lateName":
      return [`A high score: ${naming.score}.`, `Name: ${[...naming.text].join(" ") || "empty"}.`];
  }
}
