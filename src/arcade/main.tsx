import { render } from "preact";
import { steerMenus } from "../browser/steer.ts";
import { Arcade } from "./arcade.tsx";
import { workOffline } from "./offline.ts";
import { settings } from "./settings.ts";

// A browser that lacks something has had this element replaced with a notice.
const root = document.getElementById("arcade");
if (root) {
  render(<Arcade />, root);
  steerMenus(() => settings.read().pads);
  // Plain HTTP and private windows have no service workers. The arcade then needs its server, and nothing else changes.
  if (import.meta.env.PROD) addEventListener("load", () => workOffline().catch(() => undefined));
}
