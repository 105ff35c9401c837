import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { listenForDrops } from "./drops.ts";
import { Cabinet } from "./pages/cabinet/cabinet.tsx";
import { chosenOriginals } from "./player/disc/originals.tsx";
import { loadGame } from "./player/load-game.ts";
import { Player } from "./player/player.tsx";
import { routeIn } from "./route.ts";
import { GAMES } from "./site.ts";
import { LazyPage, type PageLoader } from "./ui/lazy-page.tsx";
import { Modal } from "./ui/modal.tsx";

const PAGES: Readonly<Record<string, PageLoader>> = {
  achievements: () => import("./pages/achievements/page.tsx"),
  replays: () => import("./pages/replays/page.tsx"),
  saves: () => import("./pages/saves/page.tsx"),
  watch: () => import("./pages/replays/shared-link.tsx"),
  race: () => import("./pages/replays/race.tsx"),
  editor: () => import("./pages/editor/page.tsx"),
  port: () => import("./pages/discs/page.tsx"),
  lab: () => import("./pages/workbench/page.tsx"),
};

function pageAt(route: string): VNode {
  const [name, ...rest] = route.split("/");
  const page = name.toLowerCase();
  const path = rest.join("/");
  // The id of somebody's own game may hold anything.
  const title = GAMES.find(({ id }) => routeIn(id).toLowerCase() === route.toLowerCase() || id === page);
  if (title)
    return <Player key={page} title={title} load={async () => loadGame(title, await chosenOriginals(title))} />;
  if (Object.hasOwn(PAGES, page)) return <LazyPage key={page} load={PAGES[page]} path={path} />;
  return <Cabinet unknownPage={page} />;
}

/** A damaged address is put right, for the pages that read it themselves and for whoever copies it. */
function currentRoute(): string {
  const route = routeIn(location.hash);
  if (route && location.hash !== `#/${route}`) history.replaceState(history.state, "", `#/${route}`);
  return route;
}

/** Chooses the page from the address's fragment, which needs nothing of the server. */
export function Arcade(): VNode {
  const [route, setRoute] = useState(currentRoute);
  const [refusal, setRefusal] = useState<string>();

  useLayoutEffect(() => {
    const left = new AbortController();
    addEventListener("hashchange", () => setRoute(currentRoute()), left);
    listenForDrops(setRefusal, left.signal);
    return () => left.abort();
  }, []);

  return (
    <>
      {pageAt(route)}
      {refusal && (
        <Modal label="That cannot be opened" onClose={() => setRefusal(undefined)}>
          <p>{refusal}</p>
          <form method="dialog">
            <button type="submit">Close</button>
          </form>
        </Modal>
      )}
    </>
  );
}
