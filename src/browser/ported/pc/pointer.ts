// A DOS program's pointer goes where the player's is, or where a finger touches, so nothing is captured.
import type { Input } from "../../../core/index.ts";
import type { Mouse, MouseOwner } from "../../input/mouse.ts";

/** `pointedAt` is a place on the picture, from 0 to 1 each way, if the player has just pointed at one. */
export type PointedInput<Button extends string = string> = Input<Button> & {
  readonly pointedAt?: { readonly across: number; readonly down: number };
};

/** Many programs look at the buttons only a few times a second. */
const CLICK_MS = 120;
/** A finger that rests for this long is the right button. */
const LONG_PRESS_MS = 500;
/** A finger that slides further than this is only pointing. */
const SLIDE_PIXELS = 10;

/** A device in place of `createMouse`, which works the buttons `leftClick` and `rightClick`. */
export function createPointer<Button extends string>(
  stage: HTMLElement,
  _owner: MouseOwner<Button>,
  signal: AbortSignal,
): Mouse<Button> {
  const canvas = stage.querySelector("canvas") as HTMLCanvasElement;
  const releaseAtMs = new Map<Button, number>();
  let isWanted = false;
  let pointedAt: PointedInput["pointedAt"];
  let pressed: Button[] = [];
  let mouseButtons = 0;
  let resting: { x: number; y: number; sinceMs: number } | undefined;

  const buttonsOf = (bits: number): Button[] =>
    ["leftClick", "rightClick"].filter((_, bit) => (bits >> bit) & 1) as Button[];

  function click(bits: number): void {
    pressed.push(...buttonsOf(bits));
    resting = undefined;
  }

  function follow({ type, pointerType, pointerId, buttons, clientX, clientY }: PointerEvent): void {
    if (!isWanted) return;
    const { x, y, width, height } = canvas.getBoundingClientRect();
    pointedAt = { across: (clientX - x) / width, down: (clientY - y) / height };
    if (pointerType !== "touch") {
      if (type === "pointerdown") canvas.setPointerCapture(pointerId);
      click(buttons & ~mouseButtons);
      mouseButtons = buttons;
    } else if (type === "pointerdown") resting = { x: clientX, y: clientY, sinceMs: performance.now() };
    else if (resting && type === "pointerup") click(1);
    else if (resting && Math.hypot(clientX - resting.x, clientY - resting.y) > SLIDE_PIXELS) resting = undefined;
  }

  /** Otherwise a touch would also be the main button, and the right button would open the browser's menu. */
  function keepFromPage(event: Event): void {
    if (!isWanted) return;
    if (event.cancelable) event.preventDefault();
    event.stopPropagation();
  }

  for (const type of ["pointerdown", "pointermove", "pointerup"] as const) {
    canvas.addEventListener(type, follow, { signal });
  }
  for (const type of ["touchstart", "touchmove", "contextmenu"]) {
    canvas.addEventListener(type, keepFromPage, { signal, passive: false });
  }

  return {
    capture(wanted) {
      isWanted = wanted;
    },
    addTo(input): PointedInput<Button> {
      if (!isWanted) return input;
      const nowMs = performance.now();
      if (resting && nowMs - resting.sinceMs > LONG_PRESS_MS) click(2);
      for (const button of pressed) releaseAtMs.set(button, nowMs + CLICK_MS);
      const clicked = [...releaseAtMs].flatMap(([button, ms]) => (ms > nowMs ? button : []));
      const held = [...new Set([...input.held, ...buttonsOf(mouseButtons), ...clicked])];
      const joined = { ...input, held, pressed: [...input.pressed, ...pressed], pointedAt };
      pressed = [];
      pointedAt = undefined;
      return joined;
    },
  };
}
