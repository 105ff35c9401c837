import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Player } from "../player.tsx";
import { ReplayView, type ReplayViewProps } from "./replay-view.tsx";

/** A replay, and then the game if it is taken over. A trial is not kept when it is left. */
export function Watch({ isTrial, ...props }: Omit<ReplayViewProps, "onTakeOver"> & { isTrial?: boolean }): VNode {
  const [player, setPlayer] = useState<VNode>();
  return (
    player ?? (
      <ReplayView
        {...props}
        onTakeOver={(runStart, { title, loadedGame }) =>
          setPlayer(
            <Player
              title={title}
              load={async () => loadedGame}
              runStart={runStart && (() => runStart)}
              isTrial={isTrial}
              onBack={props.onBack}
            />,
          )
        }
      />
    )
  );
}
