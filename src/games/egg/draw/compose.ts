import type { View } from "../../../core/index.ts";
import type { Window } from "../../../machines/bbc/index.ts";
import type { Button } from "../buttons.ts";
import type { Pictures } from "../edition.ts";
import { DRAWING_MS } from "../scenes/play.ts";
import { KEYS_PAGE, showsLevel } from "../scenes/title.ts";
import type { EggState } from "../state.ts";
import { flickerStamps } from "./flicker.ts";
import { levelStamps } from "./playfield.ts";
import { EGG_INK, type Layers, type Stamp, stamp } from "./stamp.ts";
import { statusStamps } from "./status.ts";
import {
  changingKeysLines,
  gameOverLines,
  keysLines,
  type Line,
  nameLines,
  PROMPT,
  playersLines,
  readyLines,
  tableLines,
} from "./text.ts";

/** All that is on the screen: pictures, then a box cleared over them, then text. */
export interface Page {
  readonly stamps?: Layers;
  readonly box?: Window;
  readonly lines?: readonly Line[];
}

const GAME_OVER_BOX: Window = { left: 32, bottom: 84, right: 128, top: 133 };
const TITLE_XS = [2, 17, 32, 47, 62, 77, 92, 114, 129, 144];

const titleStamps = ({ titleLetters }: Pictures): Stamp[] =>
  [..."CHUCKIEEGG"].map((letter, at) => stamp(titleLetters["CHUKIEG".indexOf(letter)], TITLE_XS[at], 240, EGG_INK));

export function compose(pictures: Pictures, state: EggState, view: View<Button>): Page {
  const { scene, match, records } = state;
  const { turn } = match;
  const level = (): Stamp[][] => levelStamps(pictures, match);

  switch (scene.name) {
    case "title": {
      if (showsLevel(scene.page)) return { stamps: level() };
      const body = scene.page === KEYS_PAGE ? keysLines(view.keyNames) : tableLines(records.scores);
      return { stamps: [titleStamps(pictures)], lines: [...body, ...PROMPT] };
    }
    case "keys":
      return { lines: changingKeysLines(scene) };
    case "players":
      return { lines: playersLines(scene, records.reached) };
    case "ready":
      return { lines: readyLines(match) };
    case "drawing": {
      const [status, scenery, movers] = level();
      const drawn = state.sceneMs / DRAWING_MS;
      return { stamps: [status, scenery.slice(0, scenery.length * drawn), drawn < 1 ? [] : movers] };
    }
    case "play":
      return { stamps: [...level(), view.switches.flicker && !scene.onHold ? flickerStamps(pictures, turn) : []] };
    case "gameOver":
      return { stamps: level(), box: GAME_OVER_BOX, lines: gameOverLines(match, scene) };
    case "lateName":
      return { lines: [...tableLines(records.scores), ...nameLines(match, scene)] };
    case "name":
    case "named": {
      const question = scene.name === "name" ? nameLines(match, scene) : [];
      return { stamps: [statusStamps(pictures, match)], lines: [...tableLines(records.scores), ...question] };
    }
    default:
      return { stamps: level() };
  }
}
