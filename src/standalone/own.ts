// The page round a user's own game, which the commands bundle with it.
import { EIGHT_BIT } from "../browser/devices.ts";
import { createMouse } from "../browser/mouse.ts";
import { type Game, isRecord } from "../core/index.ts";
import { runPage } from "./page.ts";

const MEMBERS = ["id", "keys", "switches", "chip", "save", "start", "tick", "createPainter"] as const;

/** Nothing checks the game's types on the way here, so the mistakes that would hang or blank the page are named. */
function checked(game: Game): Game {
  if (!isRecord(game)) throw new Error("The file's default export must be a Game.");
  const missing = MEMBERS.filter((member) => game[member] === undefined);
  if (missing.length) throw new Error(`The game has no ${missing.join(", ")}.`);
  return {
    ...game,
    tick(state, input) {
      const tick = game.tick(state, input);
      if (tick?.ms > 0 && tick.sound && tick.events) return tick;
      throw new Error("A tick must return { ms, sound, events }, with ms above 0.");
    },
  };
}

export function runOwnGame({ default: game, title }: { default: Game; title?: string }): void {
  if (title) document.title = title;
  runPage(checked(game), Object.keys(game.keys), { ...EIGHT_BIT, createMouse });
}
