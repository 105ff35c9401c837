// An easel whose picture can be clicked or tapped. The game never hears of that: it gets the buttons that do the same.
import { type Collage, NO_INPUT } from "../core/index.ts";
import { createEasel } from "./easel.ts";
import type { Monitor } from "./monitor.ts";
import type { Mouse } from "./mouse.ts";

interface Tappable extends Collage {
  /** To be pressed one after another. Gives `undefined` while the picture has nothing to choose from. */
  buttonsAt(x: number, y: number): readonly string[] | undefined;
}

/** Carries a tap's buttons from the canvas up to the stage. */
const TAP = "easeltap";

export function createTapEasel(stage: HTMLElement): Monitor<Tappable> {
  const easel = createEasel(stage);
  const { canvas } = easel;
  let shown: Tappable | undefined;
  let isTaken = false;

  function buttonsUnder({ offsetX, offsetY }: PointerEvent): readonly string[] | undefined {
    if (!shown) return undefined;
    const [left, top, width, height] = shown.box;
    const scale = height / canvas.clientHeight;
    return shown.buttonsAt(left + width / 2 + (offsetX - canvas.clientWidth / 2) * scale, top + offsetY * scale);
  }

  canvas.onpointermove = (event) => {
    canvas.style.cursor = buttonsUnder(event)?.length ? "pointer" : "";
  };
  canvas.onpointerdown = (event) => {
    const detail = event.button ? undefined : buttonsUnder(event);
    isTaken = detail !== undefined;
    if (detail?.length) canvas.dispatchEvent(new CustomEvent(TAP, { bubbles: true, detail }));
  };
  // The touch controls would take a finger on the picture for the main button.
  for (const type of ["touchstart", "touchmove"])
    canvas.addEventListener(type, (event) => isTaken && event.stopPropagation());

  return {
    ...easel,
    show(collage) {
      shown = collage;
      easel.show(collage);
    },
  };
}

/** Presses a tap's buttons, one to a tick. It stands in for the mouse. */
export function createTapper<Button extends string>(
  stage: HTMLElement,
  _owner: unknown,
  signal: AbortSignal,
): Mouse<Button> {
  let waiting: Button[] = [];
  const take = (event: Event): void => {
    waiting = [...(event as CustomEvent<Button[]>).detail];
  };
  stage.addEventListener(TAP, take, { signal });
  return {
    capture() {},
    addTo(input) {
      const pressed = waiting.splice(0, 1);
      return pressed.length ? { ...NO_INPUT, held: pressed, pressed } : input;
    },
  };
}
