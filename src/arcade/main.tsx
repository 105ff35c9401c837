import { render } from "preact";
import { steerMenus } from "../browser/steer.ts";
import { Arcade } from "./arcade.tsx";
import { settings } from "./settings.ts";

// A browser that lacks something has had this element replaced with a notice.
const root = document.getElementById("arcade");
if (root) {
  render(<Arcade />, root);
  steerMenus(() => settings.read().pads);
}
