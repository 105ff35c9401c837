import type { VNode } from "preact";
import { CATALOGUE } from "../catalogue.ts";
import type { Title } from "../title.ts";
import { Player } from "./player.tsx";

/** One go at a player-made level, given as its file's text. */
export function Trial({ id, level, onLeave }: { id: string; level: string; onLeave(): void }): VNode {
  const title = CATALOGUE.find((one) => one.id === id) as Title;
  return (
    <Player
      title={title}
      load={title.load}
      opening={({ extras }) => ({ setup: extras.custom?.(level) })}
      isTrial
      onBack={onLeave}
    />
  );
}
