import type { VNode } from "preact";
import type { SiteDisc } from "../../site-list.ts";
import { saveIdOf } from "../../storage/disc-store.ts";
import { PixelText } from "../../ui/pixel-text.tsx";
import { PlayButton } from "./play-button.tsx";

/** A disc, a listing or a Pascal program that came with the site. Its jacket is as tall as the televisions beside it. */
export const SiteDiscCard = ({ disc }: { disc: SiteDisc }): VNode => (
  <article class={`card floppy ${disc.pascal ? "pc" : "bbc"}`} style="grid-template-rows: 1fr auto">
    <div class="jacket" style="height: auto; min-height: 6rem" />
    <div class="inlay">
      <h2>
        <PixelText text={disc.title} />
      </h2>
      <PlayButton name={disc.title} page={`port/${disc.id}`} saveId={saveIdOf(disc.id, disc)} />
    </div>
  </article>
);
