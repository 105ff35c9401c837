import { PLAY_BUTTONS } from "../games/apple/buttons.ts";
import { chuckieApple } from "../games/apple/index.ts";
import { runPage } from "./page.ts";

runPage(chuckieApple(), PLAY_BUTTONS);
