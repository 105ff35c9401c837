import type { Thumbs } from "../../core/index.ts";

export interface Touch<Button extends string> {
  /** Shows the controls or puts them away. */
  arrange(shown: boolean, leftHanded: boolean): void;
  held(): readonly Button[];
}

/** Clockwise from the right, as angles go on a screen. */
const DIRECTIONS = ["right", "down", "left", "up"];

/** The part of the stick's half-width in which it does nothing. */
const DEAD_ZONE = 0.2;

// The picture takes the height, or upright the width, and the controls share what is left. They have grid areas of their
// own, so they cannot cover it. The narrowest sides hold a stick and one column of six buttons.
const STYLE = `
.thumbs{position:absolute;inset:0;container-type:size;display:grid;grid-template:"s p a"/minmax(80px,1fr) auto minmax(52px,1fr);touch-action:none;user-select:none;-webkit-user-select:none}
.thumbs>*{grid-area:p;position:relative;width:min(133.4cqh,100cqw - 132px)}
.thumbs>*+*{grid-area:s;width:auto;container-type:size;direction:ltr;display:flex;flex-wrap:wrap-reverse;place-content:center;color:#fff}
.thumbs>*+*+*{grid-area:a}
.thumbs b,.thumbs i{display:grid;place-content:center;text-align:center;aspect-ratio:1;border-radius:50%;background:#454077;margin:1.5%;width:clamp(44px,min(46%,30cqh),76px);font:bold clamp(11px,8cqmin,14px) sans-serif}
.thumbs b:first-child{background:#b8326f}
.thumbs b:only-child{width:min(94cqmin,110px)}
.thumbs i{width:min(94cqmin,170px);background:#2b2850}
.thumbs i:after{content:"";padding:min(19cqmin,32px);border-radius:50%;background:#7770b8;translate:var(--at)}
.thumbs .on{filter:brightness(1.6)}
@media(orientation:portrait){.thumbs{grid-template:"p p"auto"s a"1fr/1fr 1fr}
.thumbs>:first-child{width:auto;height:min(75cqw,100cqh - 100px)}}
.thumbs.off>:first-child{position:absolute;grid-area:auto;width:100%;height:100%}
.thumbs.off>*+*{display:none}`;

/**
 * Controls for two thumbs round `picture`: a stick on one side and the game's actions on the other. `onPress` is told
 * of each button as it goes down, so that no tap is too short to count.
 */
export function createTouch<Button extends string>(
  thumbs: Thumbs<Button> | undefined,
  picture: HTMLElement,
  onPress: (button: Button) => void,
  signal: AbortSignal,
): Touch<Button> {
  const add = (parent: Element, tag: string): HTMLElement => parent.appendChild(document.createElement(tag));
  const frame = document.createElement("div");
  picture.replaceWith(frame);
  frame.append(picture);
  const stickSide = add(frame, "div");
  const actionSide = add(frame, "div");
  const stick = add(stickSide, "i");
  const style = add(document.head, "style");
  style.textContent = STYLE;
  const actions = thumbs?.actions ?? [];
  const faces = actions.map(({ label }) => Object.assign(add(actionSide, "b"), { textContent: label }));
  let held: Button[] = [];

  function directionsAt({ clientX, clientY }: globalThis.Touch): Button[] {
    const { x, y, width } = stick.getBoundingClientRect();
    const [across, down] = [clientX - x, clientY - y].map((offset) => (2 * offset) / width - 1);
    if (Math.hypot(across, down) < DEAD_ZONE) return [];
    // A direction counts within this angle of its line; where two overlap is a diagonal.
    const leastCosine = thumbs?.diagonals ? 0.45 : Math.SQRT1_2;
    const angle = Math.atan2(down, across);
    return DIRECTIONS.filter((_, at) => Math.cos(angle - (at * Math.PI) / 2) > leastCosine) as Button[];
  }

  function actionAt({ target, clientX, clientY }: globalThis.Touch): Button[] {
    const distances = faces.map((face) => {
      const { x, y, width } = face.getBoundingClientRect();
      return Math.hypot(x + width / 2 - clientX, y + width / 2 - clientY);
    });
    // A thumb that misses gets the nearest action, and a tap on the picture gets the main one.
    const nearest = picture.contains(target as Node) ? 0 : distances.indexOf(Math.min(...distances));
    return thumbs ? [actions[nearest].button] : [];
  }

  /** Works from all the fingers that are down now, and not from changes, so that nothing can stick. */
  function follow(touches: Iterable<globalThis.Touch>): void {
    const before = held;
    held = [...touches].flatMap((touch) => {
      const target = touch.target as Node;
      return stickSide.contains(target) ? directionsAt(touch) : frame.contains(target) ? actionAt(touch) : [];
    });
    for (const button of new Set(held)) if (!before.includes(button)) onPress(button);
    const [right, down, left, up] = DIRECTIONS.map((direction) => +held.includes(direction as Button));
    stick.style.setProperty("--at", `${(right - left) * 50}% ${(down - up) * 50}%`);
    for (const [at, { button }] of actions.entries()) faces[at].className = held.includes(button) ? "on" : "";
  }

  function onTouch(event: TouchEvent): void {
    // Otherwise the browser would follow with a click, a zoom or a menu.
    if (event.cancelable) event.preventDefault();
    follow(event.touches);
  }

  for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"] as const) {
    frame.addEventListener(type, onTouch, { passive: false });
  }
  // A page that loses the focus may never hear of a finger being lifted.
  addEventListener("blur", () => follow([]), { signal });
  document.addEventListener("visibilitychange", () => follow([]), { signal });
  frame.oncontextmenu = () => held.length === 0;
  signal.addEventListener("abort", () => {
    style.remove();
    frame.remove();
  });

  return {
    arrange(shown, leftHanded) {
      frame.dir = leftHanded ? "rtl" : "ltr";
      frame.className = shown ? "thumbs" : "thumbs off";
    },
    held: () => held,
  };
}
