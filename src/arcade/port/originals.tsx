// Chuckie Egg's original layouts, pictures and tune, which are read from a kept disc each time that they are played.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { settings } from "../settings.ts";
import type { Cartridge } from "../title.ts";
import { Toggle } from "../toggle.tsx";
import { type Disc, keepDisc, keptDiscs } from "./shelf.ts";

const areChosen = (): boolean => settings.read().games.egg?.switches.originals ?? false;

const choose = (originals: boolean): void => settings.record({ game: "egg", switches: { originals } });

const discWithEgg = async (): Promise<Disc | undefined> => (await keptDiscs()).find(({ disc }) => disc?.hasEgg)?.disc;

/** The game with the originals, if the player has them. */
export async function discOriginals(): Promise<Cartridge | undefined> {
  const disc = await discWithEgg();
  return disc && (await import("./porting.ts")).originalEgg(disc);
}

export const chosenOriginals = async (): Promise<Cartridge | undefined> => (areChosen() ? discOriginals() : undefined);

/** A disc whose own program will not run is kept only if its levels are wanted. */
export function OriginalsOffer({ disc }: { disc: Disc }): VNode {
  async function accept(): Promise<void> {
    await keepDisc(disc);
    choose(true);
    location.hash = "#/egg";
  }

  return (
    <button type="button" onClick={accept}>
      Use its levels in our Chuckie Egg
    </button>
  );
}

export function OriginalsToggle(): VNode {
  const [on, setOn] = useState(areChosen);
  return (
    <Toggle
      label="Original layouts, pictures and tune"
      hint="From your own disc, with a score table of their own."
      on={on}
      onChange={(wanted) => {
        choose(wanted);
        setOn(wanted);
      }}
    />
  );
}
