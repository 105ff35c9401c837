import { type Bindings, type Input, NO_INPUT } from "../../core/index.ts";

export interface Mouse<Button extends string> {
  /** Captures the pointer or lets it go. Where a browser refuses, the next key or click asks again. */
  capture(wanted: boolean): void;
  /** Adds the motion and buttons since the last call to one tick's input. */
  addTo(input: Input<Button>): Input<Button>;
}

export interface MouseOwner<Button extends string> {
  bindings(): Bindings<Button>;
  /** True if the game will want the pointer once it has seen these buttons. */
  willWant(pressed: readonly Button[]): boolean;
  /** The player has taken the pointer back, with an Escape that the page never hears. */
  escaped(): void;
}

/** What bindings call each value of `MouseEvent.button`. */
const CODES = ["MouseLeft", "MouseMiddle", "MouseRight"];

/** How long a capture that was asked for in a key press waits for the game to see the key. */
const GRACE_MS = 500;

/** Reads the mouse while `stage` has captured it, until `signal` aborts. */
export function createMouse<Button extends string>(
  stage: HTMLElement,
  owner: MouseOwner<Button>,
  signal: AbortSignal,
): Mouse<Button> {
  let wanted = false;
  let askedMs = -Infinity;
  let down: Button[] = [];
  let pressed: Button[] = [];
  let { pointer } = NO_INPUT;

  const isCaptured = (): boolean => document.pointerLockElement === stage;

  function buttonsOf(code: string): Button[] {
    const bindings = owner.bindings();
    return (Object.keys(bindings) as Button[]).filter((name) => bindings[name].includes(code));
  }

  async function request(): Promise<void> {
    try {
      await stage.requestPointerLock();
    } catch {
      // The next key, or a click on the picture, asks again.
    }
  }

  function capture(nowWanted: boolean): void {
    const isJustAsked = performance.now() - askedMs < GRACE_MS;
    if (nowWanted && !wanted && !isJustAsked) request();
    if (!nowWanted && (wanted || !isJustAsked) && isCaptured()) document.exitPointerLock();
    // The game has seen the key, so the wait is over and a Resume must ask afresh.
    if (nowWanted) askedMs = -Infinity;
    wanted = nowWanted;
  }

  function keyDown({ code, repeat }: KeyboardEvent): void {
    if (repeat || isCaptured() || !owner.willWant(buttonsOf(code))) return;
    askedMs = performance.now();
    request();
  }

  function press(event: MouseEvent): void {
    if (isCaptured()) {
      down.push(...buttonsOf(CODES[event.button]));
      pressed.push(...buttonsOf(CODES[event.button]));
    } else if (wanted) request();
  }

  function release(event: MouseEvent): void {
    down = down.filter((name) => !buttonsOf(CODES[event.button]).includes(name));
  }

  function move({ movementX, movementY }: MouseEvent): void {
    if (isCaptured()) pointer = { dx: pointer.dx + movementX, dy: pointer.dy + movementY };
  }

  function captureChanged(): void {
    down = [];
    pressed = [];
    pointer = NO_INPUT.pointer;
    if (wanted && !isCaptured()) owner.escaped();
    // The browser takes its time, and the game may have changed its mind meanwhile.
    capture(wanted);
  }

  addEventListener("keydown", keyDown, { signal });
  stage.addEventListener("mousedown", press, { signal });
  stage.addEventListener("mouseup", release, { signal });
  stage.addEventListener("mousemove", move, { signal });
  stage.addEventListener("contextmenu", (event) => wanted && event.preventDefault(), { signal });
  document.addEventListener("pointerlockchange", captureChanged, { signal });
  signal.addEventListener("abort", () => isCaptured() && document.exitPointerLock());

  return {
    capture,
    addTo(input) {
      if (!wanted) return input;
      const held = [...new Set([...input.held, ...down, ...pressed])];
      const merged = { ...input, held, pressed: [...input.pressed, ...pressed], pointer };
      pressed = [];
      pointer = NO_INPUT.pointer;
      return merged;
    },
  };
}
