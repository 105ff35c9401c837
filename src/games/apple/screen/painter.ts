import type { Painter } from "../../../core/index.ts";
import {
  BLACK,
  clear,
  createDisplay,
  createScreen,
  type Screen,
  setBorder,
  WHITE,
} from "../../../machines/spectrum/index.ts";
import type { Button } from "../buttons.ts";

import type { AppleState } from "../state.ts";
import { drawFigures } from "./figures.ts";
import { createLoadingPicture, drawLoading } from "./loading.ts";
import { drawInstructions, drawName, drawScores, drawTitle } from "./pages.ts";
import { createScenery, drawExitSign } from "./scenery.ts";
import { createStatus, drawNotice } from "./status.ts";

const PAGES = { title: drawTitle, instructions: drawInstructions, scores: drawScores, name: drawName };

export function createApplePainter(): Painter<AppleState, Button> {
  const display = createDisplay();
  const screen = createScreen();
  let loadingPicture: Screen | undefined;
  // The status and the cells change seldom, so they are kept drawn.
  const backdrop = createScreen();
  const updateStatus = createStatus(backdrop);
  const updateScenery = createScenery(backdrop);

  function drawSheet(state: AppleState): void {
    updateStatus(state);
    updateScenery(state);
    screen.memory.set(backdrop.memory);
    drawExitSign(screen, state.world);
    drawFigures(screen, state);
    drawNotice(screen, state);
  }

  return (state, view) => {
    const { scene, ticks } = state;
    const { flashing } = view.switches;
    const cheering = flashing && state.sparks.find(({ kind }) => kind === "super");
    setBorder(screen, cheering ? 1 + ((cheering.ticks >> 2) % WHITE) : BLACK);
    if (scene === "loading") {
      loadingPicture ??= createLoadingPicture();
      drawLoading(screen, loadingPicture, ticks, flashing);
    } else if (scene in PAGES) {
      clear(screen, WHITE);
      PAGES[scene as keyof typeof PAGES](screen, state, view);
    } else drawSheet(state);
    return display(screen, ticks);
  };
}
