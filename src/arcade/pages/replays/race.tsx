import type { VNode } from "preact";
import { createGhostMaker } from "../../../core/replay/race.ts";
import { createRace } from "../../../core/replay/raced-game.ts";
import { hashOf, type Replay } from "../../../core/replay/replay-file.ts";
import type { WiredGame } from "../../player/load-game.ts";
import { Player } from "../../player/player.tsx";
import { checkReplay, gameOf } from "../../player/replay/check.ts";
import { Checking, useChecking } from "../../player/replay/checking.tsx";
import { ReplayInLink } from "./replay-in-link.tsx";

async function loadRace(replay: Replay, onProgress: (share: number) => void, signal: AbortSignal): Promise<WiredGame> {
  const { name, loadRacing } = gameOf(replay);
  if (!loadRacing) throw new Error(`${name} has no ghosts to race.`);
  const racing = await loadRacing();
  const maker = createGhostMaker(racing);
  const { loadedGame } = await checkReplay(replay, onProgress, signal, maker.watch);
  const setup = loadedGame.replaySupport.parseSetup(replay.setup);
  return { ...loadedGame, race: createRace(hashOf(replay), racing, maker.ghost(), { ...replay, setup }) };
}

function Race({ replay }: { replay: Replay }): VNode {
  const { loaded, ...checking } = useChecking((onProgress, signal) => loadRace(replay, onProgress, signal));
  return loaded ? <Player title={gameOf(replay)} load={async () => loaded} /> : <Checking {...checking} />;
}

/** A race against the replay that a link holds. */
export default function RacePage({ path }: { path: string }): VNode {
  return <ReplayInLink path={path}>{(replay) => <Race key={path} replay={replay} />}</ReplayInLink>;
}
