import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { OriginalsToggle } from "../../player/disc/originals.tsx";
import { GAMES, SITE } from "../../site.ts";
import { type Kept, keptDiscs } from "../../storage/disc-store.ts";
import { askToPersist } from "../../storage/persistence.ts";
import { settings } from "../../storage/settings.ts";
import { PadSetup } from "../../ui/pad-setup.tsx";
import { PixelText } from "../../ui/pixel-text.tsx";
import { Problem } from "../../ui/problem.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { Card } from "./card.tsx";
import { Install } from "./install.tsx";
import { Places, Shortcuts } from "./places.tsx";
import { SiteDiscCard } from "./site-disc-card.tsx";

/** Their code is fetched only for a player who has some. */
function DiscCards({ discs, onChange }: { discs: readonly Kept[]; onChange(): void }): VNode {
  const { loaded, failure } = useLoaded(() => import("./disc-card.tsx"));
  if (!loaded) return <Problem text={failure} />;
  return (
    <>
      {discs.map((kept) => (
        <loaded.DiscCard key={kept.id} kept={kept} onRemoved={onChange} />
      ))}
    </>
  );
}

const OurHeader = (): VNode => (
  <header>
    <h1>
      <PixelText text="BEDROOM" /> <PixelText text="ARCADE" />
    </h1>
    <p>Games that teenagers wrote at home, after their homework or instead of it.</p>
    <Shortcuts />
  </header>
);

const OurCredits = (): VNode => (
  <p>
    An unofficial tribute, with art, levels and tunes of its own. Chuckie Egg is by Nigel Alderton; the BBC Micro
    version is by Doug Anderson and A&amp;F Software. Chuckie Apple's design is Nigel Alderton's too, under CC BY 2.5.
    Chopper Commando is by Mark Currie.
  </p>
);

/** The front page. `unknownPage` is an address that led nowhere, if there was one. */
export function Cabinet({ unknownPage }: { unknownPage: string }): VNode {
  const [discs, setDiscs] = useState<readonly Kept[]>([]);
  const listDiscs = (): void => void keptDiscs().then(setDiscs);
  useEffect(listDiscs, []);
  useEffect(() => void askToPersist(), []);

  return (
    <div class="cabinet front" data-pad="menu">
      {SITE ? (
        <header>
          <h1>
            <PixelText text={SITE.title} />
          </h1>
        </header>
      ) : (
        <OurHeader />
      )}
      <main>
        {unknownPage && (
          <p class="notice">There is no page called “{unknownPage}”. Here is everything that there is.</p>
        )}
        <div class="shelf">
          {GAMES.map((title) => (
            <Card key={title.id} title={title}>
              {title.loadOriginals && discs.some(({ disc }) => disc?.hasOriginals) && (
                <OriginalsToggle game={title.id} />
              )}
            </Card>
          ))}
          {SITE?.discs.map((disc) => (
            <SiteDiscCard key={disc.id} disc={disc} />
          ))}
          {discs.length > 0 && <DiscCards discs={discs} onChange={listDiscs} />}
        </div>
        <Places />
      </main>
      <footer>
        <div class="row">
          <Install />
          <PadSetup onChange={settings.record} />
        </div>
        {SITE ? <p>Made with Bedroom Arcade.</p> : <OurCredits />}
        <p>No account, adverts or tracking. Your scores stay in this browser.</p>
      </footer>
    </div>
  );
}
