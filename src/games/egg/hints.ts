import type { View } from "../../core/index.ts";
import type { Button } from "./buttons.ts";
import { playerOf } from "./match.ts";
import type { EggState } from "./state.ts";

function playHint({ match }: EggState): string {
  const { level } = playerOf(match);
  if (match.turn.round.duckIsLoose)
    return level === 9 ? "The duck is out. It cannot turn quickly, so keep moving." : "";
  if (level === 1) return "Hold up or down while you walk, and Harry takes the next ladder that he passes.";
  if (level === 2) return "Grain stops the clock, if the hens leave you any. You cannot jump over a hen.";
  if (level === 3) return "Jump on to a lift, and jump off again before it reaches the top.";
  return level < 7 ? "Hold up during a jump to catch a ladder in the air." : "";
}

/** The line under the picture: what to press, or something worth learning on this level. */
export function hint(state: EggState, { keyNames }: View<Button>): string {
  const { scene, records, match } = state;
  if (scene.name === "play") return scene.onHold ? "On hold. Move to carry on." : playHint(state);
  const press = `Press ${keyNames.jump[0]}`;
  switch (scene.name) {
    case "title":
      return `${press} or ${keyNames.start[0]} to start.`;
    case "keys":
      return "Press a key for each move. Esc, a click or a tap keeps the old keys.";
    case "players":
      return `${press} to start. Left and right choose the players.${records.reached > 1 ? " Up and down choose a level to practise." : ""}`;
    case "ready":
      return `Collect all twelve eggs. ${press} when you are ready.`;
    case "name":
    case "lateName":
      return "Type your name and press Enter. With a stick: up and down spell, right adds a letter, jump ends.";
    case "gameOver":
    case "named":
      return match.isPractice ? "Practice does not count for the high scores." : "";
    default:
      return playHint(state);
  }
}
