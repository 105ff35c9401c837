import { LARGEST_FILE } from "../core/file-header.ts";
import { decodeReplay, type Replay } from "../core/replay/replay-file.ts";
import { verifyReplay } from "../core/replay/verify.ts";
import { checkFileKind } from "../games/kit/file-kind.ts";
import { GAMES } from "../games/list.ts";
import { readText } from "./read-file.ts";

/** About three hours of play, which takes seconds to go through. */
const LONG_TICKS = 500_000;

async function check(replay: Replay, ownGame?: string): Promise<unknown> {
  if (ownGame !== undefined) {
    const { withOwnGame } = await import("./own/run-here.ts");
    return withOwnGame(ownGame, ({ load }) => {
      const loaded = load();
      if (loaded.replaySupport.snapshots) throw new Error(`${ownGame} has no replays. Export it through withScores.`);
      return verifyReplay(loaded, replay);
    });
  }
  const load = GAMES.find(({ id }) => id === replay.game)?.load;
  if (load) return verifyReplay(await load(), replay);
  throw new Error(
    `This replay is of a game that the arcade does not have, "${replay.game}". If it is your own, give its file with --game.`,
  );
}

export async function verify(file: string, flags: { readonly game?: string } = {}): Promise<void> {
  const text = await readText(file, LARGEST_FILE, "This replay is over the limit of 16 MiB.");
  checkFileKind(["replay"], text, file);
  const replay = decodeReplay(text);
  if (replay.ticks > LONG_TICKS) console.error(`Playing ${replay.ticks.toLocaleString("en")} ticks`);
  await check(replay, flags.game);
  console.log(`${replay.game}: ${replay.ticks} ticks, score ${replay.score}${replay.assisted ? ", assisted" : ""}`);
}
