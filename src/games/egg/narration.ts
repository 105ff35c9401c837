// The screens in words, for a player who cannot see them.
import type { View } from "../../core/index.ts";
import { type Button, PLAY_BUTTONS } from "./buttons.ts";
import { playerOf } from "./match.ts";
import type { EggState } from "./state.ts";

function table({ records }: EggState): string {
  const rows = records.scores.map(({ name, score, assisted }) => `${name} ${score}${assisted ? " assisted" : ""}`);
  return `High scores: ${rows.join(", ")}.`;
}

/** What the screen says, and then what is selected on it. */
export function narrate(state: EggState, { keyNames }: View<Button>): string[] {
  const { scene, match, records } = state;
  const { level, lives, score } = playerOf(match);
  const player = `player ${match.current + 1}`;
  switch (scene.name) {
    case "title":
      // The pages turn by themselves, and would interrupt, so all are read as one.
      return [
        `Chuckie Egg. Keys: ${PLAY_BUTTONS.map((button) => `${button} ${keyNames[button][0]}`).join(", ")}. K changes them.`,
        table(state),
      ];
    case "keys":
      return ["Choose your keys.", `The key for ${PLAY_BUTTONS[scene.chosen.length]}.`];
    case "players":
      return [
        "How many players?",
        `${scene.choice + 1} selected${records.reached > 1 ? `, from level ${scene.level}` : ""}.`,
      ];
    case "ready":
      return [`Get ready, ${player}. Level ${level}. Lives: ${lives}.`];
    case "dying":
      return ["A life is lost."];
    case "bonus":
      return [`Level ${level} cleared.`];
    case "gameOver":
      return [`${scene.won ? "Well done" : "Game over"}, ${player}. Score ${score}.`];
    case "name":
    case "lateName":
      return [
        `A high score ${scene.name === "name" ? `for ${player}` : "from your last visit"}, in place ${scene.rank + 1}.`,
        `Name: ${[...scene.entry.text].join(" ") || "empty"}.`,
      ];
    case "named":
      return [table(state)];
    default:
      return [];
  }
}
