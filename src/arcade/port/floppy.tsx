import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Download } from "./download.tsx";
import { Question } from "./question.tsx";
import { type Kept, removeDisc } from "./shelf.ts";
import { discardMachine } from "./suspended.ts";

export function Floppy({ kept: { id, disc }, onRemoved }: { kept: Kept; onRemoved(): void }): VNode {
  const [isAsking, setAsking] = useState(false);

  async function remove(): Promise<void> {
    await Promise.all([removeDisc(id), discardMachine(id)]);
    onRemoved();
  }

  return (
    <li class="floppy">
      <h3>{disc?.title ?? "Damaged, or from a newer version of the arcade"}</h3>
      {disc && (
        <>
          <a class="button primary" href={`#/port/${id}`} aria-label={`Play ${disc.title}`}>
            Play
          </a>
          <Download id={id} disc={disc} />
        </>
      )}
      <button type="button" onClick={() => setAsking(true)}>
        Remove
      </button>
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
    </li>
  );
}
