import { type Pointed, pointedAt, strokeForLine, type Targets } from "../../core/targets.ts";
import type { Keyboard } from "./keyboard.ts";

/** Passes clicks and taps on a game's menus to its keyboard, for as long as the canvas lasts. */
export function listenForClicks<Button extends string>(
  canvas: HTMLCanvasElement,
  targetsNow: () => Targets<Button> | undefined,
  keyboard: Keyboard<Button>,
): void {
  let isOnMenu = false;

  function under(
    targets: Targets<Button> | undefined,
    { clientX, clientY }: PointerEvent,
  ): Pointed<Button> | undefined {
    if (!targets) return undefined;
    const [left, top, width, height] = targets.box;
    const shown = canvas.getBoundingClientRect();
    // A canvas with wings is as wide as there is room for, and its units are square.
    const widthShown = targets.wings ? (height * shown.width) / shown.height : width;
    const x = left + width / 2 + ((clientX - shown.x) / shown.width - 0.5) * widthShown;
    return pointedAt(targets, x, top + ((clientY - shown.y) / shown.height) * height);
  }

  canvas.onpointermove = (event) => {
    canvas.style.cursor = under(targetsNow(), event) === undefined ? "" : "pointer";
  };
  canvas.onpointerdown = (event) => {
    const targets = targetsNow();
    const pointed = event.button ? undefined : under(targets, event);
    isOnMenu = targets !== undefined;
    if (typeof pointed === "number") keyboard.type([strokeForLine(pointed)]);
    else if (pointed) keyboard.tap(pointed);
  };
  // The touch controls would take a finger on the picture for the main action.
  for (const type of ["touchstart", "touchmove"]) {
    canvas.addEventListener(type, (event) => isOnMenu && event.stopPropagation());
  }
}
