import type { VNode } from "preact";
import { Download } from "./download.tsx";
import { type Kept, removeDisc } from "./shelf.ts";

function Floppy({ kept: { id, disc }, onRemoved }: { kept: Kept; onRemoved(): void }): VNode {
  const remove = async (): Promise<void> => {
    if (!confirm(`Remove ${disc?.title ?? "this disc"} from the cabinet?`)) return;
    await removeDisc(id);
    onRemoved();
  };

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
      <button type="button" onClick={remove}>
        Remove
      </button>
    </li>
  );
}

/** The player's own discs, on the front page. */
export const DiscBox = ({ discs, onChange }: { discs: readonly Kept[]; onChange(): void }): VNode => (
  <section class="disc-box">
    <h2>Your own discs</h2>
    <ul>
      {discs.map((kept) => (
        <Floppy key={kept.id} kept={kept} onRemoved={onChange} />
      ))}
      <li class="floppy blank">
        <p>Got a BBC Micro disc or tape? Play it here, and take it away as one tiny page.</p>
        <a class="button" href="#/port">
          Port a game
        </a>
      </li>
    </ul>
  </section>
);
