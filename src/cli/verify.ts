import { decodeReplay, LARGEST_FILE, type Replayable, verifyReplay } from "../core/index.ts";
import { appleExtras } from "../games/apple/extras.ts";
import { chuckieApple } from "../games/apple/index.ts";
import { chopperExtras } from "../games/chopper/extras.ts";
import { chopper } from "../games/chopper/game.ts";
import { deluxeExtras } from "../games/deluxe/extras.ts";
import { createDeluxe } from "../games/deluxe/game.ts";
import { readLevels } from "../games/deluxe/levels/all.ts";
import { eggExtras } from "../games/egg/extras.ts";
import { chuckieEgg, ourEdition } from "../games/egg/index.ts";
import { readText } from "./read-file.ts";

const GAMES = new Map<string, () => Replayable>([
  ["egg", () => ({ game: chuckieEgg(), extras: eggExtras(ourEdition()) })],
  ["deluxe", () => ({ game: createDeluxe(readLevels()), extras: deluxeExtras(readLevels()) })],
  ["apple", () => ({ game: chuckieApple(), extras: appleExtras() })],
  ["chopper", () => ({ game: chopper, extras: chopperExtras() })],
]);

export async function verify(file: string | number): Promise<void> {
  const replay = decodeReplay(await readText(`${file}`, LARGEST_FILE, "This replay is over the limit of 16 MiB."));
  const load = GAMES.get(replay.game);
  if (!load) throw new Error(`This replay is of a game that the arcade does not have, "${replay.game}".`);
  verifyReplay(load(), replay);
  console.log(`${replay.game}: ${replay.ticks} ticks, score ${replay.score}${replay.assisted ? ", assisted" : ""}`);
}
