import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Opening, Replay } from "../../core/index.ts";
import { type PlayerProps, Playing } from "./playing.tsx";

/** A game's own page. While a replay is watched from it, the game is suspended. */
export function Player(props: PlayerProps): VNode {
  const [screening, setScreening] = useState<VNode>();
  const [opening, setOpening] = useState(() => props.opening);

  function playOn(takenOver?: Opening): void {
    // A trial is not suspended, so it starts again.
    setOpening(() => (takenOver ? () => takenOver : props.isTrial ? props.opening : undefined));
    setScreening(undefined);
  }

  async function watch(replay: Replay): Promise<void> {
    const { Screening } = await import("../replays/screening.tsx");
    setScreening(<Screening replay={replay} onBack={() => playOn()} onTakeOver={playOn} />);
  }

  return screening ?? <Playing {...props} opening={opening} onWatch={watch} />;
}
