import type { ComponentChildren, VNode } from "preact";
import { Modal } from "./modal.tsx";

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
    {/* A game behind would take Escape, which closes the box. */}
    <form method="dialog" class="actions" onKeyDown={(event) => event.stopPropagation()}>
      <button type="submit">Cancel</button>
      <button type="button" class="primary" onClick={onYes}>
        {yes}
      </button>
    </form>
  </Modal>
);
