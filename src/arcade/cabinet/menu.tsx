import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

const PAGES = {
  replays: "Replays",
  achievements: "Achievements",
  editor: "Level editor",
  lab: "Workbench",
  saves: "Saves",
};

/** Where the browser offers to install the arcade from a page's own button. */
function Install(): VNode | null {
  const [offer, setOffer] = useState<Event & { prompt?(): void }>();
  useEffect(() => {
    addEventListener("beforeinstallprompt", setOffer);
    return () => removeEventListener("beforeinstallprompt", setOffer);
  }, []);

  function install(): void {
    offer?.prompt?.();
    setOffer(undefined);
  }

  return offer ? (
    <button type="button" onClick={install}>
      Install
    </button>
  ) : null;
}

export const Menu = (): VNode => (
  <nav class="row">
    {Object.entries(PAGES).map(([page, name]) => (
      <a key={page} class="button" href={`#/${page}`}>
        {name}
      </a>
    ))}
    <Install />
  </nav>
);
