import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Player } from "../player/player.tsx";
import type { Cartridge } from "../title.ts";
import { Download } from "./download.tsx";
import { OriginalsOffer } from "./originals.tsx";
import { type Disc, findDisc, isKept } from "./shelf.ts";

/** A kept disc, playing. */
export function DiscPlayer({ id }: { id: string }): VNode {
  const [ported, setPorted] = useState<{ disc: Disc; notes: readonly string[] }>();

  async function load(): Promise<Cartridge> {
    const [disc, { portCartridge, programOf }] = await Promise.all([findDisc(id), import("./porting.ts")]);
    const program = programOf(id, disc);
    setPorted({ disc, notes: program.notes });
    return portCartridge(program);
  }

  return (
    <Player title={{ name: ported?.disc.title ?? "Your disc", controls: {}, machine: "bbc" }} load={load}>
      {ported && (
        <div class="offers">
          <p>
            {isKept(id) ? "Kept in the cabinet." : "This browser would not keep the disc, so download its page."} Every
            key is the BBC's, Esc included. {ported.notes.join(" ")}
          </p>
          <Download id={id} disc={ported.disc} />
          {ported.disc.hasEgg && <OriginalsOffer disc={ported.disc} />}
        </div>
      )}
    </Player>
  );
}
