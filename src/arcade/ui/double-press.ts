// When a press changes what is under the pointer, the second half of a double click must not land on the new thing.

const DOUBLE_PRESS_MS = 500;
/** A finger does not come down twice in quite the same place. */
const NEAR_PIXELS = 24;

/** Ignores another press in the same place as this click, if it comes at once. */
export function ignoreSecondPress(first: MouseEvent): void {
  // A key or a pad has no place.
  if (!first.detail) return;
  const signal = AbortSignal.timeout(DOUBLE_PRESS_MS);
  function ignore(event: MouseEvent): void {
    if (Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) > NEAR_PIXELS) return;
    event.stopPropagation();
    event.preventDefault();
  }
  for (const type of ["pointerdown", "mousedown", "click"] as const) {
    addEventListener(type, ignore, { capture: true, signal });
  }
}
