import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type KeyboardOptions, showKeyboard } from "../../../browser/ported/screen-keyboard.ts";

/** A place for the keyboard, which draws itself just as it does in a downloaded page. */
export function ScreenKeyboard(options: KeyboardOptions): VNode {
  const board = useRef<HTMLDivElement>(null);
  const latest = useRef(options);
  latest.current = options;
  useLayoutEffect(() => {
    const putAway = new AbortController();
    showKeyboard(board.current as HTMLElement, { ...options, pads: () => latest.current.pads() }, putAway.signal);
    return () => putAway.abort();
  }, [options.controls]);
  return <div ref={board} />;
}
