import { runInThisContext } from "node:vm";
import { describeFault, framesOf } from "../../standalone/own/places.ts";
import type { OwnGame, OwnScript } from "../../standalone/own/script.ts";
import { compileOwnGame } from "./compile.ts";

const SCRIPT_NAME = "own-game-script";

/** Loads a user's game in this process, and calls `use` with it. A fault in it is thrown with its file and line. */
export async function withOwnGame<Result>(file: string, use: (ownGame: OwnGame) => Result): Promise<Result> {
  const { script, places } = await compileOwnGame(file, "command");
  try {
    const { ownGame }: OwnScript = runInThisContext(script, { filename: SCRIPT_NAME, displayErrors: false });
    return use(ownGame as OwnGame);
  } catch (error) {
    if (!framesOf(error).some((frame) => frame.script === SCRIPT_NAME)) throw error;
    throw new Error(describeFault(error as Error, SCRIPT_NAME, places), { cause: error });
  }
}
