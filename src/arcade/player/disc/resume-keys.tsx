import { useLayoutEffect } from "preact/hooks";

/** While a program is paused, the keys that paused it carry on again, as P does in our games. */
export function ResumeKeys({ codes, onResume }: { codes: readonly string[]; onResume(): void }): null {
  useLayoutEffect(() => {
    function keyDown(event: KeyboardEvent): void {
      if (!codes.includes(event.code) || event.defaultPrevented) return;
      event.preventDefault();
      if (!event.repeat) onResume();
    }
    addEventListener("keydown", keyDown);
    return () => removeEventListener("keydown", keyDown);
  });
  return null;
}
