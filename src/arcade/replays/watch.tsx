import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Player } from "../player/player.tsx";
import { Screening, type ScreeningProps } from "./screening.tsx";

/** A replay, and then the game if it is taken over. */
export function Watch(props: Omit<ScreeningProps, "onTakeOver">): VNode {
  const [player, setPlayer] = useState<VNode>();
  return (
    player ?? (
      <Screening
        {...props}
        onTakeOver={(opening, { title, cartridge }) =>
          setPlayer(
            <Player
              title={title}
              load={async () => cartridge}
              opening={opening && (() => opening)}
              onBack={props.onBack}
            />,
          )
        }
      />
    )
  );
}
