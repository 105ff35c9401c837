import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Replay } from "../../core/index.ts";
import { Player } from "../player/player.tsx";
import { Screening } from "./screening.tsx";

/** A replay, and then the game if it is taken over. Without `onLeave`, the way out is to the cabinet. */
export function Watch({ replay, onLeave }: { replay: Replay; onLeave?: () => void }): VNode {
  const [player, setPlayer] = useState<VNode>();
  return (
    player ?? (
      <Screening
        replay={replay}
        onBack={onLeave}
        onTakeOver={(opening, { title, cartridge }) =>
          setPlayer(
            <Player title={title} load={async () => cartridge} opening={opening && (() => opening)} onBack={onLeave} />,
          )
        }
      />
    )
  );
}
