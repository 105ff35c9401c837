// The script of a one-page game, for any game on the list.
import type { GameManifest } from "../games/manifest.ts";
import { bundleScript } from "./bundle.ts";

/** The page plays the game's `bareGame`, where it has one, and so leaves out what only the arcade uses. */
export async function scriptOf({ id, machine, controls, load }: GameManifest): Promise<string> {
  const isBare = "bareGame" in (await import(`../games/${id}/load.js`));
  const { game } = await load();
  return bundleScript(`
    import { createMouse } from "./browser/input/mouse.js";
    import * as source from "./games/${id}/load.js";
    import { ${machine === "modern" ? "playModern" : "playEightBit"} as play } from "./standalone/our-game.js";
    const game = ${isBare ? "source.bareGame()" : "source.loadGame().game"};
    play(game, ${JSON.stringify(controls)}${game.wantsPointer ? ", createMouse" : ""});`);
}
