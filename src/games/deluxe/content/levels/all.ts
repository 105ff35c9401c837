import type { Level } from "../../state.ts";
import { WORLD_IDS, type WorldId } from "../worlds.ts";
import { CASTLE } from "./castle.ts";
import { FACTORY } from "./factory.ts";
import { FARMYARD } from "./farmyard.ts";
import { MOUNTAIN } from "./mountain.ts";
import { ORCHARD } from "./orchard.ts";
import { readDeluxeLevel } from "./read.ts";
import { WINDMILL } from "./windmill.ts";
import { YARD } from "./yard.ts";

const TEXTS: Readonly<Record<WorldId, readonly string[]>> = {
  yard: YARD,
  farmyard: FARMYARD,
  orchard: ORCHARD,
  windmill: WINDMILL,
  factory: FACTORY,
  castle: CASTLE,
  mountain: MOUNTAIN,
};

/** In the order of the map, each hidden level just after the one that holds its key. */
export const readLevels = (): Level[] =>
  WORLD_IDS.flatMap((world) => TEXTS[world].map((text) => readDeluxeLevel(text, world)));
