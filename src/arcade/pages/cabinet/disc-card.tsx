import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Download } from "../../player/disc/download.tsx";
import { type Kept, removeDisc, saveIdOf } from "../../storage/disc-store.ts";
import { ignoreSecondPress } from "../../ui/double-press.ts";
import { Question } from "../../ui/question.tsx";
import { PlayButton } from "./play-button.tsx";

/** A program of the player's own, on the shelf beside ours. */
export function DiscCard({ kept: { id, disc }, onRemoved }: { kept: Kept; onRemoved(): void }): VNode {
  const [isAsking, setAsking] = useState(false);

  async function remove(): Promise<void> {
    await removeDisc(id);
    onRemoved();
  }

  return (
    <article class="card floppy bbc">
      <div class="jacket" />
      <div class="inlay">
        <h2>{disc?.title ?? "Damaged, or from a newer version of the arcade"}</h2>
        {disc && <PlayButton name={disc.title} page={`port/${id}`} saveId={saveIdOf(id, disc)} />}
        <p class="origin">Your own</p>
        <div class="extras">
          {disc && <Download id={id} disc={disc} />}
          <button
            type="button"
            onClick={(click) => {
              ignoreSecondPress(click);
              setAsking(true);
            }}
          >
            Remove
          </button>
        </div>
      </div>
      {isAsking && (
        <Question
          label={`Remove ${disc?.title ?? "this disc"}?`}
          yes="Remove it"
          onYes={remove}
          onClose={() => setAsking(false)}
        >
          Any game in progress goes with it. Its saved files and your choice of keys stay, in case you bring it back.
        </Question>
      )}
    </article>
  );
}
