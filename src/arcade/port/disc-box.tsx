import type { VNode } from "preact";
import { useLoaded } from "../use-loaded.ts";
import type { Kept } from "./shelf.ts";

interface DiscBoxProps {
  readonly discs: readonly Kept[];
  onChange(): void;
}

/** Their code is fetched only for a player who has some. */
function Floppies({ discs, onChange }: DiscBoxProps): VNode {
  const { loaded, failure } = useLoaded(() => import("./floppy.tsx"));
  if (failure) return <li>{failure}</li>;
  return <>{loaded && discs.map((kept) => <loaded.Floppy key={kept.id} kept={kept} onRemoved={onChange} />)}</>;
}

/** The player's own discs, on the front page. */
export const DiscBox = (props: DiscBoxProps): VNode => (
  <section class="disc-box">
    <h2>Your own discs</h2>
    <ul>
      {props.discs.length > 0 && <Floppies {...props} />}
      <li class="floppy blank">
        <p>Got a BBC Micro disc or tape? Play it here, and take it away as one tiny page.</p>
        <a class="button" href="#/port">
          Port a game
        </a>
      </li>
    </ul>
  </section>
);
