import { PLAY_BUTTONS } from "../games/egg/buttons.ts";
import { chuckieEgg } from "../games/egg/index.ts";
import { runPage } from "./page.ts";

runPage(chuckieEgg(), [...PLAY_BUTTONS, "hold", "abort"]);
