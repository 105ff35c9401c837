import { createScreen, type Screen } from "../../../machines/spectrum/index.ts";
import type { Field } from "../field.ts";
import { drawFigures, type Figure } from "./figures.ts";
import { createScenery, drawExitSign } from "./scenery.ts";
import { createStatus } from "./status.ts";

export function createSheetDrawer(screen: Screen): (field: Field, figures?: readonly Figure[]) => void {
  // The status and the cells change seldom, so they are kept drawn.
  const backdrop = createScreen();
  const updateStatus = createStatus(backdrop);
  const updateScenery = createScenery(backdrop);
  return (field, figures) => {
    updateStatus(field);
    updateScenery(field);
    screen.memory.set(backdrop.memory);
    drawExitSign(screen, field.world);
    drawFigures(screen, field, figures);
  };
}
