import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

/** Where the browser offers to install the arcade from a page's own button. */
export function Install(): VNode | null {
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
