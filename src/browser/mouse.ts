import type { Bindings, Input } from "../core/index.ts";

export interface Mouse<Button extends string> {
  /** Captures the pointer or lets it go. A browser allows capture only soon after a key or a click. */
  capture(wanted: boolean): void;
  /** Adds the motion and buttons since the last call to one tick's input. */
  addTo(input: Input<Button>): Input<Button>;
}

export interface MouseOwner<Button extends string> {
  bindings(): Bindings<Button>;
  /** The player has taken the pointer back, with an Escape that the page never hears. */
  escaped(): void;
}

/** What bindings call each value of `MouseEvent.button`. */
const CODES = ["MouseLeft", "MouseMiddle", "MouseRight"];

/** Reads the mouse while `stage` has captured it, until `signal` aborts. */
export function createMouse<Button extends string>(
  stage: HTMLElement,
  owner: MouseOwner<Button>,
  signal: AbortSignal,
): Mouse<Button> {
  let wanted = false;
  let down: Button[] = [];
  let pressed: Button[] = [];
  let pointer = { dx: 0, dy: 0 };

  const isCaptured = (): boolean => document.pointerLockElement === stage;

  function buttonsOf({ button }: MouseEvent): Button[] {
    const bindings = owner.bindings();
    return (Object.keys(bindings) as Button[]).filter((name) => bindings[name].includes(CODES[button]));
  }

  async function request(): Promise<void> {
    try {
      await stage.requestPointerLock();
    } catch {
      // A click on the picture asks again.
    }
  }

  function capture(nowWanted: boolean): void {
    if (nowWanted === wanted) return;
    wanted = nowWanted;
    if (wanted) request();
    else if (isCaptured()) document.exitPointerLock();
  }

  function press(event: MouseEvent): void {
    if (isCaptured()) {
      down.push(...buttonsOf(event));
      pressed.push(...buttonsOf(event));
    } else if (wanted) request();
  }

  function release(event: MouseEvent): void {
    down = down.filter((name) => !buttonsOf(event).includes(name));
  }

  function move({ movementX, movementY }: MouseEvent): void {
    if (isCaptured()) pointer = { dx: pointer.dx + movementX, dy: pointer.dy + movementY };
  }

  function captureChanged(): void {
    [down, pressed, pointer] = [[], [], { dx: 0, dy: 0 }];
    if (wanted && !isCaptured()) owner.escaped();
    // The browser takes its time, and the game may have changed its mind meanwhile.
    if (!wanted && isCaptured()) document.exitPointerLock();
  }

  stage.addEventListener("mousedown", press, { signal });
  stage.addEventListener("mouseup", release, { signal });
  stage.addEventListener("mousemove", move, { signal });
  stage.addEventListener("contextmenu", (event) => wanted && event.preventDefault(), { signal });
  document.addEventListener("pointerlockchange", captureChanged, { signal });
  signal.addEventListener("abort", () => capture(false));

  return {
    capture,
    addTo(input) {
      if (!wanted) return input;
      const held = [...new Set([...input.held, ...down, ...pressed])];
      const merged = { ...input, held, pressed: [...input.pressed, ...pressed], pointer };
      [pressed, pointer] = [[], { dx: 0, dy: 0 }];
      return merged;
    },
  };
}
