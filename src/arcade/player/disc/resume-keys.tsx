import { useLayoutEffect } from "preact/hooks";
import { resumeOnKey } from "../../../browser/ported/resume-key.ts";

/** Listens for as long as it is in the pause menu. */
export function ResumeKeys({ codes, onResume }: { codes: readonly string[]; onResume(): void }): null {
  useLayoutEffect(() => {
    const keyDown = (event: KeyboardEvent): void => resumeOnKey(event, codes, onResume);
    addEventListener("keydown", keyDown);
    return () => removeEventListener("keydown", keyDown);
  });
  return null;
}
