/** While a program is paused, the keys that paused it carry on again, as P does in our games. */
export function resumeOnKey(event: KeyboardEvent, codes: readonly string[], resume: () => void): void {
  if (!codes.includes(event.code) || event.defaultPrevented) return;
  event.preventDefault();
  // The game would take it, and pause again.
  event.stopImmediatePropagation();
  if (!event.repeat) resume();
}
