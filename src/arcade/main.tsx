import { render } from "preact";
import { Arcade } from "./arcade.tsx";
import { steerMenus } from "./pad/steer.ts";
import { settings } from "./settings.ts";

// A browser that lacks something has had this element replaced with a notice.
const root = document.getElementById("arcade");
if (root) {
  render(<Arcade />, root);
  steerMenus(() => settings.read().pads, new AbortController().signal);
}
