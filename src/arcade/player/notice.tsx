import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";

interface NoticeProps {
  readonly role?: "alert";
  readonly children: ComponentChildren;
  onDismiss(): void;
}

/** A message above the picture. It takes room from the game, so it can be put away. */
export function Notice({ role, children, onDismiss }: NoticeProps): VNode | null {
  const [dismissed, setDismissed] = useState(false);

  function dismiss(): void {
    setDismissed(true);
    onDismiss();
  }

  return dismissed ? null : (
    <div class="notice dismissible">
      <div role={role}>{children}</div>
      <button type="button" aria-label="Dismiss" onClick={dismiss}>
        ×
      </button>
    </div>
  );
}
