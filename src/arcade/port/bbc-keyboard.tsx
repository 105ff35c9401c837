import type { RefObject, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { heldRoles, type PadLayouts, type PadRole, pollPads } from "../../browser/gamepads.ts";
import { BreakButton } from "./break-button.tsx";
import { DIRECTIONS, moveFocus } from "./key-focus.ts";
import { FOLDED, faceOf, MODEL_B, shiftedFace, spokenName } from "./legends.ts";
import type { Switchboard } from "./switchboard.ts";
import "./bbc-keyboard.css";

/** What is holding a key down: a pointer by its id, the pad, or HOLD SHIFT. */
type Holder = number | "pad" | "latch";

type SetKey = (holder: Holder, legend?: string) => void;

const TOO_SMALL_FOR_SIXTEEN = "(width < 44rem), (height < 34rem)";

function useMedia(query: string): boolean {
  const [matches, setMatches] = useState(() => matchMedia(query).matches);
  useEffect(() => {
    const left = new AbortController();
    matchMedia(query).addEventListener("change", (list) => setMatches(list.matches), left);
    return () => left.abort();
  }, [query]);
  return matches;
}

/** The stick moves the focus, the first button holds that key down, and the second puts the keyboard away. */
function usePad(
  keyboard: RefObject<HTMLElement | null>,
  layouts: PadLayouts,
  setKey: SetKey,
  onClose: () => void,
): void {
  useEffect(() => {
    const left = new AbortController();
    let before = heldRoles(layouts);
    let [wasCovered, isClosing] = [false, false];

    function act(role: PadRole, board: HTMLElement): void {
      const key = board.querySelector<HTMLElement>(".keycap:focus");
      if (role === "1") isClosing = true;
      else if (DIRECTIONS.includes(role) || (role === "0" && !key)) moveFocus(board, role);
      else if (role === "0" && key?.dataset.key) setKey("pad", key.dataset.key);
      else if (role === "0") key?.click();
    }

    pollPads(() => {
      const roles = heldRoles(layouts);
      const isCovered = document.querySelector("dialog[open]") !== null;
      // The press that closes a box was meant for the box.
      const fresh = isCovered || wasCovered ? [] : roles.filter((role) => !before.includes(role));
      for (const role of fresh) if (keyboard.current) act(role, keyboard.current);
      if (before.includes("0") && !roles.includes("0")) setKey("pad");
      // Not until it is let go, or the game would have the rest of the press.
      if (isClosing && !roles.includes("1")) onClose();
      [before, wasCovered] = [roles, isCovered];
    }, left.signal);
    return () => left.abort();
  }, [JSON.stringify(layouts)]);
}

interface BbcKeyboardProps {
  readonly switchboard: Switchboard;
  readonly pads: PadLayouts;
  /** True if it was not brought out with a finger or the mouse. */
  readonly takesFocus: boolean;
  onBreak(): void;
  onClose(): void;
}

export function BbcKeyboard({ switchboard, pads, takesFocus, onBreak, onClose }: BbcKeyboardProps): VNode {
  const keyboard = useRef<HTMLFieldSetElement>(null);
  const [holders] = useState(() => new Map<Holder, string>());
  const [down, setDown] = useState<readonly string[]>([]);
  const isFolded = useMedia(TOO_SMALL_FOR_SIXTEEN);

  const setKey: SetKey = (holder, legend) => {
    if (legend) holders.set(holder, legend);
    else holders.delete(holder);
    switchboard.hold([...holders.values()]);
    setDown([...holders.values()]);
  };

  usePad(keyboard, pads, setKey, onClose);
  useLayoutEffect(() => {
    switchboard.isKeyboardOut = true;
    if (takesFocus && keyboard.current) moveFocus(keyboard.current);
    // A key may be gone by the time that its finger lifts, as when a phone is turned.
    const left = new AbortController();
    for (const type of ["pointerup", "pointercancel"] as const) {
      addEventListener(type, ({ pointerId }) => setKey(pointerId), left);
    }
    return () => {
      left.abort();
      switchboard.isKeyboardOut = false;
      switchboard.hold([]);
    };
  }, [switchboard]);

  function keycap(legend: string): VNode {
    const isLatched = holders.has("latch");
    if (legend === "BREAK") {
      return (
        <BreakButton class="keycap word" tabIndex={-1} onBreak={onBreak}>
          BREAK
        </BreakButton>
      );
    }
    if (legend === "HOLD") {
      const toggle = (): void => setKey("latch", isLatched ? undefined : "SHIFT");
      return (
        <button type="button" class="keycap word latch" tabIndex={-1} aria-pressed={isLatched} onClick={toggle}>
          {faceOf(legend)}
        </button>
      );
    }
    return (
      <button
        type="button"
        class={`keycap${faceOf(legend).length > 2 ? " word" : ""}${down.includes(legend) ? " down" : ""}`}
        data-key={legend}
        data-shifted={shiftedFace(legend)}
        aria-label={spokenName(legend)}
        tabIndex={legend === "SPACE" ? 0 : -1}
        onPointerDown={({ pointerId }) => setKey(pointerId, legend)}
        // A click that no pointer made is a screen reader's or a keyboard's.
        onClick={({ detail }) => detail === 0 && switchboard.tap(legend)}
      >
        {legend === "SPACE" ? "" : faceOf(legend)}
      </button>
    );
  }

  function steer(event: KeyboardEvent): void {
    const direction = event.key.replace("Arrow", "").toLowerCase();
    if (!keyboard.current || !DIRECTIONS.includes(direction)) return;
    event.preventDefault();
    moveFocus(keyboard.current, direction);
  }

  return (
    <fieldset
      ref={keyboard}
      class={isFolded ? "bbc-keyboard folded" : "bbc-keyboard"}
      aria-label="BBC keyboard"
      onKeyDown={steer}
      onContextMenu={(event) => event.preventDefault()}
    >
      {(isFolded ? FOLDED : MODEL_B).map((row) => (
        <div key={row.join()}>{row.map(keycap)}</div>
      ))}
    </fieldset>
  );
}
