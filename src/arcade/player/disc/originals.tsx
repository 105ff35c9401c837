// A game's original layouts, pictures and tune, which are read from a kept disc each time that they are played.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { GameManifest, LoadedGame } from "../../../games/manifest.ts";
import { type Disc, keepDisc, keptDiscs } from "../../storage/disc-store.ts";
import { settings } from "../../storage/settings.ts";
import { Toggle } from "../../ui/toggle.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";

const areChosen = (game: string): boolean => settings.read().games[game]?.switches.originals ?? false;

const choose = (game: string, originals: boolean): void => settings.record({ game, switches: { originals } });

const discWithOriginals = async (): Promise<Disc | undefined> =>
  (await keptDiscs()).find(({ disc }) => disc?.hasOriginals)?.disc;

/** The game with the originals, if the player has them. */
export async function discOriginals(manifest: GameManifest): Promise<LoadedGame | undefined> {
  const disc = await discWithOriginals();
  return disc && (await import("./porting.ts")).originalsOn(disc, manifest);
}

export const chosenOriginals = async (manifest: GameManifest): Promise<LoadedGame | undefined> =>
  manifest.loadOriginals && areChosen(manifest.id) ? discOriginals(manifest) : undefined;

/** A disc whose own program will not run is kept only if its levels are wanted. */
export function OriginalsOffer({ disc }: { disc: Disc }): VNode {
  async function accept(game: string): Promise<void> {
    const { idFor } = await import("./porting.ts");
    await keepDisc(await idFor(disc), disc);
    choose(game, true);
    location.hash = `#/${game}`;
  }

  const { loaded: games = [] } = useLoaded(async () => (await import("./porting.ts")).gamesWithOriginalsOn(disc));
  return (
    <>
      {games.map(({ id, name }) => (
        <button key={id} type="button" onClick={() => accept(id)}>
          Use its levels in our {name}
        </button>
      ))}
    </>
  );
}

export function OriginalsToggle({ game }: { game: string }): VNode {
  const [on, setOn] = useState(() => areChosen(game));
  return (
    <Toggle
      label="Original layouts, pictures and tune"
      hint="From your own disc, with a score table of their own."
      on={on}
      onChange={(wanted) => {
        choose(game, wanted);
        setOn(wanted);
      }}
    />
  );
}
