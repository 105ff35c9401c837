import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { CATALOGUE } from "../catalogue.ts";
import { PadSetup } from "../pad-setup.tsx";
import { PixelText } from "../pixel-text.tsx";
import { DiscBox } from "../port/disc-box.tsx";
import { OriginalsToggle } from "../port/originals.tsx";
import { type Kept, keptDiscs } from "../port/shelf.ts";
import { settings } from "../settings.ts";
import { Card } from "./card.tsx";
import { Menu } from "./menu.tsx";

/** The front page. `unknownPage` is an address that led nowhere, if there was one. */
export function Cabinet({ unknownPage }: { unknownPage: string }): VNode {
  const [discs, setDiscs] = useState<readonly Kept[]>([]);
  const listDiscs = (): void => void keptDiscs().then(setDiscs);
  useEffect(listDiscs, []);

  return (
    <div class="cabinet" data-pad="menu">
      <header>
        <h1>
          <PixelText text="BEDROOM" /> <PixelText text="ARCADE" />
        </h1>
        <p>Games that teenagers wrote at home, after their homework or instead of it.</p>
        <Menu />
      </header>
      <main>
        {unknownPage && (
          <p class="notice">There is no page called “{unknownPage}”. Here is everything that there is.</p>
        )}
        <div class="shelf">
          {CATALOGUE.map((title) => (
            <Card key={title.id} title={title}>
              {title.id === "egg" && discs.some(({ disc }) => disc?.hasEgg) && <OriginalsToggle />}
            </Card>
          ))}
        </div>
        <DiscBox discs={discs} onChange={listDiscs} />
      </main>
      <footer>
        <PadSetup onChange={settings.record} />
        <p>
          An unofficial tribute, with art, levels and tunes of its own. Chuckie Egg is by Nigel Alderton; the BBC Micro
          version is by Doug Anderson and A&amp;F Software. Chuckie Apple's design is Nigel Alderton's too, under CC BY
          2.5. Chopper Commando is by Mark Currie.
        </p>
        <p>No account, adverts or tracking. Your scores stay in this browser.</p>
      </footer>
    </div>
  );
}
