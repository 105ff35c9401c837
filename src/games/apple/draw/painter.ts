import type { Painter, Picture, View } from "../../../core/index.ts";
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
import type { Figure } from "./figures.ts";
import { createLoadingPicture, drawLoading } from "./loading.ts";
import { drawInstructions, drawName, drawScores, drawTitle } from "./menus.ts";
import { drawNotice } from "./notices.ts";
import { createSheetDrawer } from "./sheet.ts";

const PAGES = {
  title: drawTitle,
  instructions: drawInstructions,
  scores: drawScores,
  name: drawName,
  lateName: drawName,
};

/** Draws any state on `screen` and shows it. `figures` stand in for those of the state. */
export function createScenePainter(
  screen: Screen,
): (state: AppleState, view: View<Button>, figures?: readonly Figure[]) => Picture {
  const display = createDisplay();
  let loadingPicture: Screen | undefined;
  const drawSheet = createSheetDrawer(screen);

  return (state, view, figures) => {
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
    } else {
      drawSheet(state, figures);
      drawNotice(screen, state);
    }
    return display(screen, ticks);
  };
}

export function createApplePainter(): Painter<AppleState, Button> {
  const paint = createScenePainter(createScreen());
  return (state, view) => paint(state, view);
}
