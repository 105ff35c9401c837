import type { WorldId } from "../../content/worlds.ts";
import type { World } from "../world.ts";
import { CASTLE } from "./castle.ts";
import { FACTORY } from "./factory.ts";
import { FARMYARD } from "./farmyard.ts";
import { MOUNTAIN } from "./mountain.ts";
import { ORCHARD } from "./orchard.ts";
import { WINDMILL } from "./windmill.ts";
import { YARD } from "./yard.ts";

export const WORLDS: Readonly<Record<WorldId, World>> = {
  yard: YARD,
  farmyard: FARMYARD,
  orchard: ORCHARD,
  windmill: WINDMILL,
  factory: FACTORY,
  castle: CASTLE,
  mountain: MOUNTAIN,
};
