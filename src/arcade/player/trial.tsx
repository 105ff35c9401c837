import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Replay } from "../../core/replay/replay-file.ts";
import { GAMES } from "../../games/list.ts";
import type { GameManifest, LoadedGame } from "../../games/manifest.ts";
import { loadGame } from "./load-game.ts";
import { Player } from "./player.tsx";
import type { Puzzle } from "./solver/use-solver.ts";

const manifestOf = (id: string): GameManifest => GAMES.find((one) => one.id === id) as GameManifest;

/** A game, and the setup of a run on a player-made level, given as its file's text. */
export async function loadLevel(id: string, level: string): Promise<Puzzle> {
  const loadedGame = await manifestOf(id).load();
  return { loadedGame, setup: loadedGame.replaySupport.custom?.(level) };
}

interface TrialProps {
  readonly id: string;
  readonly level: string;
  onCleared?(replay: Replay): void;
  onLeave(): void;
}

/** One go at a player-made level. */
export function Trial({ id, level, onCleared, onLeave }: TrialProps): VNode {
  const title = manifestOf(id);
  const loaded = useRef<LoadedGame>(undefined);
  return (
    <Player
      title={title}
      load={() => loadGame(title)}
      runStart={(loadedGame) => {
        loaded.current = loadedGame;
        return { setup: loadedGame.replaySupport.custom?.(level) };
      }}
      isTrial
      onFinished={(replay, state) => loaded.current?.hasCleared?.(state) && onCleared?.(replay)}
      onBack={onLeave}
    />
  );
}
