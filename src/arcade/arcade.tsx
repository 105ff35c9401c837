import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Cabinet } from "./cabinet/cabinet.tsx";
import { CATALOGUE } from "./catalogue.ts";
import { LazyPage, type PageLoader } from "./lazy-page.tsx";
import { Player } from "./player/player.tsx";
import { chosenOriginals } from "./port/originals.tsx";
import type { Cartridge, Title } from "./title.ts";

const PAGES: Readonly<Record<string, PageLoader>> = {
  achievements: () => import("./achievements/page.tsx"),
  replays: () => import("./replays/page.tsx"),
  saves: () => import("./saves/page.tsx"),
  watch: () => import("./replays/shared.tsx"),
  editor: () => import("./editor/editor.tsx"),
  port: () => import("./port/page.tsx"),
  lab: () => import("./lab/lab.tsx"),
};

const currentRoute = (): string => location.hash.replace(/^#\/?|\/$/g, "");

const loadGame = async ({ id, load }: Title): Promise<Cartridge> =>
  (id === "egg" && (await chosenOriginals())) || load();

/** Chooses the page from the address's fragment, which needs nothing of the server. */
export function Arcade(): VNode {
  const [route, setRoute] = useState(currentRoute);

  useLayoutEffect(() => {
    const follow = (): void => setRoute(currentRoute());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  const [name, ...rest] = route.split("/");
  const [page, path] = [name.toLowerCase(), rest.join("/")];
  if (Object.hasOwn(PAGES, page)) return <LazyPage key={page} load={PAGES[page]} path={path} />;
  const title = CATALOGUE.find(({ id }) => id === page);
  if (title) return <Player key={page} title={title} load={() => loadGame(title)} />;
  return <Cabinet unknownPage={page} />;
}
