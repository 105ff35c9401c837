import type { VNode } from "preact";
import { Question } from "../../ui/question.tsx";

export const RestartQuestion = ({ onYes, onClose }: { onYes(): void; onClose(): void }): VNode => (
  <Question label="Restart the disc?" yes="Restart" onYes={onYes} onClose={onClose}>
    The game in progress ends. The files that it has saved are kept.
  </Question>
);
