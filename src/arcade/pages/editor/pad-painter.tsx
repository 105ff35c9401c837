import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { connectedPads, heldRoles, type PadRole, pollPads } from "../../../browser/input/gamepads.ts";
import { settings } from "../../storage/settings.ts";
import { ERASER } from "./draft.ts";
import type { Brush } from "./use-brush.ts";

interface PadPainterProps {
  readonly brush: Brush;
  readonly tool: string;
  readonly undo?: () => void;
  nextTool(step: number): void;
}

/** In polls of the pad, for a direction that is held. */
const REPEAT_AFTER = 8;
const REPEAT_EVERY = 2;

/** While a pad is plugged in, a button that turns it from steering the page to painting. */
export function PadPainter(props: PadPainterProps): VNode | null {
  const [hasPad, setHasPad] = useState(false);
  const [isPainting, setIsPainting] = useState(false);
  const latest = useRef(props);
  latest.current = props;

  useEffect(() => {
    const stopped = new AbortController();
    const { pads } = settings.read();
    // The press that began the painting is no stroke.
    let before = heldRoles(pads);
    let heldFor = 0;
    pollPads(() => {
      setHasPad(connectedPads().length > 0);
      if (!isPainting) return;
      const { brush, tool, undo, nextTool } = latest.current;
      const roles = heldRoles(pads);
      const went = (role: PadRole): boolean => roles.includes(role) && !before.includes(role);
      heldFor = `${roles}` === `${before}` ? heldFor + 1 : 0;
      const repeats = heldFor >= REPEAT_AFTER && heldFor % REPEAT_EVERY === 0;
      const moves = (role: PadRole): number => +(repeats ? roles.includes(role) : went(role));
      if (went("0") || went("2")) brush.press(went("0") ? tool : ERASER);
      brush.moveBy(moves("right") - moves("left"), moves("down") - moves("up"));
      if ((["0", "2"] as const).some((role) => before.includes(role) && !roles.includes(role))) brush.release();
      if (went("4") || went("5")) nextTool(went("5") ? 1 : -1);
      if (went("3")) undo?.();
      if (went("1")) setIsPainting(false);
      before = roles;
    }, stopped.signal);
    return () => stopped.abort();
  }, [isPainting]);

  if (!hasPad) return null;
  return (
    <p class="pad-painter" data-pad={isPainting ? "listening" : undefined}>
      <button type="button" aria-pressed={isPainting} onClick={() => setIsPainting(!isPainting)}>
        Paint with the pad
      </button>
      {isPainting && <small>A paints, X erases, Y undoes, the shoulders change tool, and B stops.</small>}
    </p>
  );
}
