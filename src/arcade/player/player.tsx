import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Replay } from "../../core/replay/replay-file.ts";
import type { RunStart } from "../../core/replay/run.ts";
import { useSubpage } from "../ui/use-subpage.ts";
import { type PlayerProps, Playing } from "./playing.tsx";

/** A game's own page. While a replay is watched from it, the game is suspended. */
export function Player(props: PlayerProps): VNode {
  const replayView = useSubpage<VNode>(playOn);
  const [runStart, setRunStart] = useState(() => props.runStart);

  function playOn(takenOver?: RunStart): void {
    // A trial is not suspended, so it starts again.
    setRunStart(() => (takenOver ? () => takenOver : props.isTrial ? props.runStart : undefined));
    replayView.close();
  }

  async function watch(replay: Replay): Promise<void> {
    const { ReplayView } = await import("./replay/replay-view.tsx");
    replayView.open(<ReplayView replay={replay} onBack={() => playOn()} onTakeOver={playOn} />);
  }

  return replayView.shown ?? <Playing {...props} runStart={runStart} onWatch={watch} />;
}
