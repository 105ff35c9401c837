import { EIGHT_BIT } from "../browser/devices.ts";
import { createMouse } from "../browser/mouse.ts";
import { BUTTONS } from "../games/chopper/controls.ts";
import { chopper } from "../games/chopper/game.ts";
import { runPage } from "./page.ts";

runPage(
  chopper,
  BUTTONS.filter((button) => button !== "leave"),
  { ...EIGHT_BIT, createMouse },
);
