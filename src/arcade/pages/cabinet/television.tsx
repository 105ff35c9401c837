import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { attract } from "../../../browser/attract.ts";
import { US_LAYOUT } from "../../../browser/input/key-names.ts";
import { viewFor } from "../../../browser/storage/settings.ts";
import type { GameManifest } from "../../../games/manifest.ts";
import { whenOffline } from "../../offline.ts";
import { loadDevices } from "../../player/load-game.ts";
import { settings } from "../../storage/settings.ts";
import { useLoaded } from "../../ui/use-loaded.ts";

/** Shown until a game's demo has been fetched. A game need not have one. */
const STILLS = import.meta.glob<string>("../../../games/*/still.*", {
  eager: true,
  query: "?no-inline",
  import: "default",
});

/**
 * All the demos would double what a first visit fetches. So each waits until it is in the offline copy, which costs
 * nothing more, or until the player points at its television.
 */
const isWanted = (tube: Element): Promise<unknown> =>
  new Promise((resolve) => {
    tube.closest("a")?.addEventListener("pointerenter", resolve);
    whenOffline(resolve);
  });

/** A game playing by itself. If its demo cannot be fetched, the still stays. */
export function Television({ title }: { title: GameManifest }): VNode {
  const tube = useRef<HTMLDivElement>(null);
  const still = Object.entries(STILLS).find(([path]) => path.includes(`/games/${title.id}/`))?.[1];
  const { loaded } = useLoaded(async () => {
    if (still) await isWanted(tube.current as Element);
    return Promise.all([title.loadDemo(), loadDevices(title)]);
  });

  useEffect(() => {
    if (!loaded || !tube.current) return undefined;
    const [demo, { createMonitor }] = loaded;
    return attract(demo, tube.current, viewFor(demo.game, settings.read(), US_LAYOUT), createMonitor);
  }, [loaded]);

  return (
    <a class="television" href={`#/${title.id}`} tabIndex={-1}>
      <span class="unseen">{title.name}, playing by itself</span>
      <div class="glass">
        <div class="tube" ref={tube}>
          {still && <img src={still} alt="" loading="lazy" />}
        </div>
      </div>
      <div class="fascia" />
    </a>
  );
}
