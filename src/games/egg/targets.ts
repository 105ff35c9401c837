// What can be clicked or tapped.
import type { Box, Target, Targets } from "../../core/index.ts";
import type { Button } from "./buttons.ts";
import { COUNT_XS, COUNTS_Y, KEYS_PROMPT_Y, LEVEL_Y, START_PROMPT_Y } from "./draw/text.ts";
import { showsLevel } from "./scenes/title.ts";
import type { EggState } from "./state.ts";

const box: Box = [0, 0, 160, 256];

/** The box of some text, whose y goes upwards as the machine's does. */
const textBox = (x: number, y: number, width: number): Box => [x, 255 - y, width, 8];

export function targetsOf({ scene }: EggState): Targets<Button> | undefined {
  switch (scene.name) {
    case "title": {
      const prompts: Target<Button>[] = [
        [textBox(16, START_PROMPT_Y, 128), "start"],
        [textBox(16, KEYS_PROMPT_Y, 128), "changeKeys"],
      ];
      return { box, targets: showsLevel(scene.page) ? [] : prompts, elsewhere: "start" };
    }
    case "players": {
      const counts = COUNT_XS.map((x, line): Target<Button> => [textBox(x, COUNTS_Y, 8), line]);
      const levels: Target<Button>[] = [
        [textBox(0, LEVEL_Y, 80), "down"],
        [textBox(80, LEVEL_Y, 80), "up"],
      ];
      return { box, targets: [...counts, ...levels], elsewhere: "start" };
    }
    case "keys":
      return { box, targets: [], elsewhere: "abort" };
    case "ready":
      return { box, targets: [], elsewhere: "start" };
    case "name":
    case "lateName":
      return { box, targets: [] };
    default:
      return undefined;
  }
}
