import { type Bindings, type Input, type Keystroke, NO_INPUT } from "../../core/index.ts";

export interface Keyboard<Button extends string> {
  /** Everything since the last call, for one tick. */
  read(): Input<Button>;
  /** Works a button for one tick, as if its key had been tapped. */
  tap(button: Button): void;
  /** Gives the next tick keystrokes that work no button. */
  type(strokes: readonly Keystroke[]): void;
  /** Drops the presses that no tick has read. Keys that are down stay down, so a direction outlasts a pause. */
  release(): void;
}

export interface KeyboardOwner<Button extends string> {
  bindings(): Bindings<Button>;
  /** The game takes no keys (paused), those that are bound, or all of them (typing). */
  takes(key: string): "none" | "bound" | "all";
  /** Offered each key that the game does not take. Returns true if it was used. */
  shortcut(event: KeyboardEvent): boolean;
}

const isOnPageControl = ({ target }: Event): boolean =>
  ["a", "button", "input", "select", "textarea"].includes((target as Element).localName);

/** Long enough for a program that looks at its keys ten times a second. */
const CAPS_LOCK_MS = 120;

/** A Mac reports Caps Lock's light and not its key: down when it is turned on, and up when it is turned off. */
const isMacCapsLock = (code: string): boolean => code === "CapsLock" && /^(Mac|iP)/.test(navigator.platform);

/** Reads keys by their position, until `signal` aborts. */
export function createKeyboard<Button extends string>(
  owner: KeyboardOwner<Button>,
  signal: AbortSignal,
): Keyboard<Button> {
  const down = new Set<string>();
  let pressed: Button[] = [];
  let typed: Keystroke[] = [];
  /** What ticks get until something changes. */
  let steady: Input<Button> | undefined;

  /** The buttons whose keys are all down, or only those that `code` has a part in. */
  function buttonsDown(code?: string): Button[] {
    const bindings = owner.bindings();
    const works = (chord: string): boolean => {
      const codes = chord.split("+");
      return codes.every((one) => down.has(one)) && (!code || codes.includes(code));
    };
    return (Object.keys(bindings) as Button[]).filter((button) => bindings[button].some(works));
  }

  /** With Ctrl, Alt or Command a key is the browser's, unless the player has chosen that modifier as a play key. */
  function isForBrowser(event: KeyboardEvent): boolean {
    if (!event.metaKey && !event.ctrlKey && !event.altKey) return false;
    if (/^(Control|Alt)/.test(event.code) || event.getModifierState("AltGraph")) return false;
    const bound = Object.values<readonly string[]>(owner.bindings()).flat();
    const isFree = (modifier: string): boolean => !bound.some((code) => code.startsWith(modifier) && down.has(code));
    return event.metaKey || (event.ctrlKey && isFree("Control")) || (event.altKey && isFree("Alt"));
  }

  function keyDown(event: KeyboardEvent): void {
    const { code, key, repeat } = event;
    steady = undefined;
    // macOS reports no releases while Command is down.
    if (event.metaKey) down.clear();
    if (isForBrowser(event)) return;
    const takes = isOnPageControl(event) && /^(Space|.*Enter|Arrow.*|Tab)$/.test(code) ? "none" : owner.takes(key);
    if (takes !== "none") down.add(code);
    const buttons = takes === "none" ? [] : buttonsDown(code);
    const taken = buttons.length > 0 || (takes === "all" && !/^F\d/.test(code));

    if (isMacCapsLock(code)) setTimeout(letGo, CAPS_LOCK_MS, code);

    if (!taken && owner.shortcut(event)) event.preventDefault();
    else if (takes !== "none") {
      // Firefox would open Quick Find on / and '.
      if (taken || key === "/" || key === "'") event.preventDefault();
      if (!repeat) pressed.push(...buttons);
      typed.push({ code, text: key.length === 1 ? key : "", repeat });
    } else if (!/Space|Enter/.test(code)) {
      // A direction may be held ready for the end of a pause, but the key that chooses Resume must not also jump.
      down.add(code);
    }
  }

  function letGo(code: string): void {
    down.delete(code);
    steady = undefined;
  }

  function keyUp(event: KeyboardEvent): void {
    if (!isMacCapsLock(event.code)) letGo(event.code);
    else if (!down.has(event.code)) keyDown(event);
  }

  /** A page that loses the focus never hears of keys coming up. */
  const letAllGo = (): void => down.forEach(letGo);

  addEventListener("keydown", keyDown, { signal });
  addEventListener("keyup", keyUp, { signal, capture: true });
  addEventListener("blur", letAllGo, { signal });
  document.addEventListener("visibilitychange", letAllGo, { signal });

  return {
    read() {
      if (steady && !pressed.length && !typed.length) return steady;
      steady = { ...NO_INPUT, held: buttonsDown() };
      const input = { ...steady, held: [...new Set([...steady.held, ...pressed])], pressed, typed };
      pressed = [];
      typed = [];
      return input;
    },
    tap: (button) => pressed.push(button),
    type: (strokes) => typed.push(...strokes),
    release() {
      pressed = [];
      typed = [];
    },
  };
}
