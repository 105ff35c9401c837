// A machine's keyboard on the screen, for fingers, a mouse, a pad or a screen reader.
import { heldRoles, type PadLayouts, type PadRole, pollPads } from "../input/gamepads.ts";
import { DIRECTIONS, moveFocus } from "./key-focus.ts";
import type { PortControls } from "./port.ts";

export interface Keycap {
  /** The game's button. */
  readonly button: string;
  readonly face: string;
  /** What is printed above the face. */
  readonly shifted?: string;
  /** Its name for a screen reader, if that is not its face. */
  readonly spoken?: string;
  /** A latch holds its button down until it is pressed again. A restart asks first, and has no button. */
  readonly kind?: "latch" | "restart";
}

type Rows = readonly (readonly Keycap[])[];

export interface KeyboardLayout {
  /** Such as "BBC keyboard". */
  readonly name: string;
  readonly wide: Rows;
  /** For a phone. */
  readonly folded: Rows;
  /** The button that the focus starts on. */
  readonly home: string;
  /** CSS for its colours and its wider keys. Each key has its button as `data-key`. */
  readonly style: string;
}

export interface KeyboardOptions {
  readonly layout: KeyboardLayout;
  readonly controls: Pick<PortControls, "hold" | "tap" | "isKeyboardOut">;
  /** True if it was not brought out with a finger or the mouse. */
  readonly takesFocus: boolean;
  pads(): PadLayouts;
  onRestart(): void;
  onClose(): void;
}

/** What is holding a key down: a pointer by its id, the pad, or a latch. */
type Holder = number | "pad" | Keycap;

const TOO_SMALL_FOR_WIDE = "(width<44rem),(height<34rem)";

const STYLE = `
.screen-keyboard{display:grid;flex:none;grid-auto-rows:clamp(2rem,5.2dvh,3rem);gap:3px;box-sizing:border-box;width:min(100%,52rem);min-width:0;margin:0 auto;padding:8px;background:#0b0b0c;touch-action:none;user-select:none;-webkit-user-select:none}
.screen-keyboard>div{display:flex;justify-content:center;gap:3px;min-height:0}
aside>.screen-keyboard{grid-auto-rows:minmax(0,1fr);height:100%}
.screen-keyboard.folded{grid-auto-rows:minmax(0,1fr);width:min(100%,30rem);height:min(100%,22rem);padding:3px}
:is(#shell,*) .keycap{display:grid;place-content:center;flex:1 1 0;gap:0;min-width:0;min-height:0;height:auto;padding:0;border:0;border-radius:5px;font:600 15px/1 system-ui,sans-serif;color:#f4f1e6;background:var(--key,#2e2e31);white-space:normal;outline-offset:0}
:is(#shell,*) .keycap.word{flex-grow:1.4;font-size:9px}
:is(#shell,*) .keycap[data-key]{flex-grow:var(--width,1)}
.keycap.word{--width:1.4}
.keycap:before{content:attr(data-shifted);font-size:9px}
:is(#shell,*) .keycap.down{color:#221a00;background:#ffd23f}`;

/** The stick moves the focus, the first button holds that key down, and the second puts the keyboard away. */
function followPad(
  board: HTMLElement,
  { layout, pads, onClose }: KeyboardOptions,
  setKey: (holder: Holder, button?: string) => void,
  signal: AbortSignal,
): void {
  let before = heldRoles(pads());
  let wasCovered = false;
  let isClosing = false;

  function act(role: PadRole): void {
    const key = board.querySelector<HTMLElement>(".keycap:focus");
    if (role === "1") isClosing = true;
    else if (DIRECTIONS.includes(role) || (role === "0" && !key)) moveFocus(board, layout.home, role);
    else if (role === "0" && key?.dataset.key) setKey("pad", key.dataset.key);
    else if (role === "0") key?.click();
  }

  pollPads(() => {
    const roles = heldRoles(pads());
    const isCovered = document.querySelector("dialog[open]") !== null;
    // The press that closes a box was meant for the box.
    if (!isCovered && !wasCovered) for (const role of roles) if (!before.includes(role)) act(role);
    if (before.includes("0") && !roles.includes("0")) setKey("pad");
    // Not until it is let go, or the game would have the rest of the press.
    if (isClosing && !roles.includes("1")) onClose();
    before = roles;
    wasCovered = isCovered;
  }, signal);
}

/** Makes an empty element into the keyboard, until `signal` aborts. */
export function showKeyboard(board: HTMLElement, options: KeyboardOptions, signal: AbortSignal): void {
  const { layout, controls } = options;
  const holders = new Map<Holder, string>();
  const elements = new Map<HTMLElement, Keycap>();
  const style = document.head.appendChild(document.createElement("style"));
  const tooSmall = matchMedia(TOO_SMALL_FOR_WIDE);

  function showHeld(): void {
    for (const [element, key] of elements) {
      const isDown = key.kind ? holders.has(key) : [...holders.values()].includes(key.button);
      element.classList.toggle("down", isDown);
      if (key.kind === "latch") element.ariaPressed = `${isDown}`;
    }
  }

  function setKey(holder: Holder, button?: string): void {
    if (button) holders.set(holder, button);
    else holders.delete(holder);
    controls.hold([...holders.values()]);
    showHeld();
  }

  function keycap(key: Keycap): HTMLElement {
    const { button, face, shifted, spoken = face, kind } = key;
    const element = Object.assign(document.createElement("button"), {
      className: face.length > 2 ? "keycap word" : "keycap",
      textContent: face,
      ariaLabel: spoken,
      tabIndex: button === layout.home ? 0 : -1,
    });
    if (shifted) element.dataset.shifted = shifted;
    if (kind === "restart") element.onclick = options.onRestart;
    else if (kind) element.onclick = () => setKey(key, holders.has(key) ? undefined : button);
    else {
      element.dataset.key = button;
      element.onpointerdown = ({ pointerId }) => setKey(pointerId, button);
      // A click that no pointer made is a screen reader's or a keyboard's.
      element.onclick = ({ detail }) => detail || controls.tap(button);
    }
    elements.set(element, key);
    return element;
  }

  function layOut(): void {
    elements.clear();
    board.textContent = "";
    board.className = tooSmall.matches ? "screen-keyboard folded" : "screen-keyboard";
    for (const row of tooSmall.matches ? layout.folded : layout.wide) {
      board.appendChild(document.createElement("div")).append(...row.map(keycap));
    }
    showHeld();
  }

  style.textContent = STYLE + layout.style;
  board.role = "group";
  board.ariaLabel = layout.name;
  // A key that took the focus would take Space and the arrows away from the game.
  board.onmousedown = board.oncontextmenu = () => false;
  board.onkeydown = (event) => {
    const direction = event.key.replace("Arrow", "").toLowerCase();
    if (!DIRECTIONS.includes(direction)) return;
    event.preventDefault();
    moveFocus(board, layout.home, direction);
  };
  // A key may be gone by the time that its finger lifts, as when a phone is turned.
  for (const type of ["pointerup", "pointercancel"] as const) {
    addEventListener(type, ({ pointerId }) => setKey(pointerId), { signal });
  }
  tooSmall.addEventListener("change", layOut, { signal });
  signal.addEventListener("abort", () => {
    style.remove();
    controls.isKeyboardOut = false;
    controls.hold([]);
  });
  followPad(board, options, setKey, signal);
  layOut();
  controls.isKeyboardOut = true;
  if (options.takesFocus) moveFocus(board, layout.home);
}
