import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Cabinet } from "./cabinet/cabinet.tsx";
import { CATALOGUE } from "./catalogue.ts";
import { Player } from "./player/player.tsx";

const pageName = (): string => location.hash.replace(/^#\/?|\/$/g, "").toLowerCase();

/** Chooses the page from the address's fragment, which needs nothing of the server. */
export function Arcade(): VNode {
  const [page, setPage] = useState(pageName);
  const title = CATALOGUE.find(({ id }) => id === page);

  useEffect(() => {
    const follow = (): void => setPage(pageName());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  useEffect(() => {
    document.title = title ? `${title.name} · Bedroom Arcade` : "Bedroom Arcade";
  }, [title]);

  return title ? <Player key={page} title={title} /> : <Cabinet unknownPage={page} />;
}
