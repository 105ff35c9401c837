// A replay or a trial takes the place of its page without changing the address. It still gets a step in the browser's
// history, so that Back returns to that page. One may be opened from another, so each step records its depth.
import { useLayoutEffect, useRef, useState } from "preact/hooks";

interface Subpage<View> {
  /** What is open, if anything is. */
  readonly shown?: View;
  open(view: View): void;
  close(): void;
}

const depthNow = (): number => history.state?.depth ?? 0;

/** A reload keeps the history but not the subpages, whose steps would then lead nowhere. */
export function dropSubpageSteps(): void {
  if (depthNow()) history.go(-depthNow());
}

/** `onBack` is told when the browser, and not `close`, has closed it. */
export function useSubpage<View>(onBack?: () => void): Subpage<View> {
  const [shown, setShown] = useState<View>();
  /** 0 while it is closed. */
  const depth = useRef(0);

  function forget(): void {
    depth.current = 0;
    setShown(undefined);
  }

  useLayoutEffect(() => {
    function follow(): void {
      if (depthNow() >= depth.current) return;
      forget();
      onBack?.();
    }
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  });

  return {
    shown,
    open(view) {
      if (!depth.current) {
        depth.current = depthNow() + 1;
        history.pushState({ depth: depth.current }, "");
      }
      setShown(() => view);
    },
    close() {
      if (depth.current) history.go(depth.current - 1 - depthNow());
      forget();
    },
  };
}
