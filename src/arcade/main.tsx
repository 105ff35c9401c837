import { render } from "preact";
import { Arcade } from "./arcade.tsx";

// A browser that lacks something has had this element replaced with a notice.
const root = document.getElementById("arcade");
if (root) render(<Arcade />, root);
