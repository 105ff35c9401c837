import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Question } from "../ui/question.tsx";
import type { ArcadeLive } from "./live.ts";

/** For somebody's own game, which may have no way of its own to end a run. */
export function StartAgain({ live, onStart }: { live: ArcadeLive; onStart(): void }): VNode {
  const [isAsking, setAsking] = useState(false);

  function startAgain(): void {
    live.discard();
    onStart();
  }

  return (
    <>
      <button type="button" onClick={() => setAsking(true)}>
        Start again
      </button>
      {isAsking && (
        <Question label="Are you sure?" yes="Start again" onYes={startAgain} onClose={() => setAsking(false)}>
          The game in progress will be lost.
        </Question>
      )}
    </>
  );
}
