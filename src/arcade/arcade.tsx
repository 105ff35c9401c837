import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Game } from "../core/index.ts";
import { Cabinet } from "./cabinet/cabinet.tsx";
import { CATALOGUE } from "./catalogue.ts";
import { Player } from "./player/player.tsx";
import { DiscPlayer } from "./port/disc-player.tsx";
import { chosenOriginals } from "./port/originals.tsx";
import { PortPage } from "./port/port-page.tsx";
import type { Title } from "./title.ts";

const pageName = (): string => location.hash.replace(/^#\/?|\/$/g, "").toLowerCase();

const loadGame = async ({ id, load }: Title): Promise<Game> =>
  (id === "egg" && (await chosenOriginals())) || (await load()).game;

/** Chooses the page from the address's fragment, which needs nothing of the server. */
export function Arcade(): VNode {
  const [page, setPage] = useState(pageName);

  useEffect(() => {
    const follow = (): void => setPage(pageName());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  const title = CATALOGUE.find(({ id }) => id === page);
  if (title) return <Player key={page} title={title} load={() => loadGame(title)} />;
  if (page.startsWith("port/")) return <DiscPlayer key={page} id={page.slice("port/".length)} />;
  return page === "port" ? <PortPage /> : <Cabinet unknownPage={page} />;
}
