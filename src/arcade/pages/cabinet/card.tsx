import type { ComponentChildren, VNode } from "preact";
import { openStore, readText, STORE_PREFIX } from "../../../browser/storage/store.ts";
import type { GameManifest } from "../../../games/manifest.ts";
import { SITE } from "../../site.ts";
import { download } from "../../ui/download.ts";
import { PixelText } from "../../ui/pixel-text.tsx";
import { Problem } from "../../ui/problem.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { useWork } from "../../ui/use-work.ts";
import { PlayButton } from "./play-button.tsx";
import { Television } from "./television.tsx";

/** Only the game can read its save, so it is fetched, but not for a player who has never played it. */
async function bestOf({ id, load, bestIn }: GameManifest): Promise<string | undefined> {
  if (!bestIn || !readText(STORE_PREFIX + id)) return undefined;
  const { game } = await load();
  // The game's own page says what is wrong with a save.
  return bestIn(openStore(id, "scores and progress", game.save, () => undefined).read());
}

/** A link's download would pass the service worker by, and so fail offline. */
async function downloadPage({ id, name }: GameManifest): Promise<void> {
  const response = await fetch(`pages/${id}.html`).catch(() => undefined);
  if (!response?.ok) throw new Error("Its page could not be fetched. Try again when you are online.");
  download(`${name}.html`, await response.blob());
}

/** One game on the shelf: a television on which it is playing, and its cassette's inlay. */
export function Card({ title, children }: { title: GameManifest; children?: ComponentChildren }): VNode {
  const { id, name, machine, origin, story } = title;
  const { loaded: best } = useLoaded(() => bestOf(title));
  const { doing, failure, start } = useWork();

  return (
    <article class={`card ${machine}`}>
      <Television title={title} />
      <div class="inlay">
        <h2>
          <PixelText text={name} />
        </h2>
        <PlayButton name={name} page={id} saveId={id} />
        {best && <p class="best">{best}</p>}
        <p class="origin">{origin}</p>
        <p>{story.join(" ")}</p>
        {children}
        {!SITE && (
          <div class="extras">
            <button
              type="button"
              aria-label={`Download as one page: ${name}`}
              onClick={() => doing || start("Fetching…", () => downloadPage(title))}
            >
              {doing ?? "Download as one page"}
            </button>
          </div>
        )}
        <Problem text={failure} />
      </div>
    </article>
  );
}
