import type { ComponentChildren, VNode } from "preact";
import { Modal } from "../modal.tsx";

interface QuestionProps {
  readonly label: string;
  readonly yes: string;
  readonly children: ComponentChildren;
  onYes(): void;
  onClose(): void;
}

/** Asks before something is lost. Cancel comes first, so that a double press is harmless. */
export const Question = ({ label, yes, children, onYes, onClose }: QuestionProps): VNode => (
  <Modal label={label} onClose={onClose}>
    <p>{children}</p>
    {/* biome-ignore lint/a11y/noStaticElementInteractions: a game behind would take Escape, which closes the box. */}
    <div class="actions" onKeyDown={(event) => event.stopPropagation()}>
      <button type="button" onClick={onClose}>
        Cancel
      </button>
      <button type="button" class="primary" onClick={onYes}>
        {yes}
      </button>
    </div>
  </Modal>
);
