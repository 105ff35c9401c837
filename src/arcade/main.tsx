import { render } from "preact";
import { navigateMenus } from "../browser/input/menu-navigation.ts";
import { workOffline } from "./offline.ts";
import { Arcade } from "./router.tsx";
import { SITE, servedPage } from "./site.ts";
import { moveOldStores } from "./storage/old-stores.ts";
import { hasUnsaved } from "./storage/persistence.ts";
import { settings } from "./storage/settings.ts";
import { dropSubpageSteps } from "./ui/use-subpage.ts";

// A browser that lacks something has had this element replaced with a notice.
const root = document.getElementById("arcade");
if (root) {
  if (SITE?.isServed && !location.hash) history.replaceState(null, "", servedPage(SITE));
  moveOldStores();
  dropSubpageSteps();
  addEventListener("beforeunload", (event) => hasUnsaved() && event.preventDefault());
  render(<Arcade />, root);
  navigateMenus(() => settings.read().pads);
  // Plain HTTP and private windows have no service workers. The arcade then needs its server, and nothing else changes.
  if (import.meta.env.PROD && !SITE?.isServed) addEventListener("load", () => workOffline().catch(() => undefined));
}
