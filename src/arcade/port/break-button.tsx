import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { Question } from "./question.tsx";

interface BreakButtonProps {
  readonly class?: string;
  readonly tabIndex?: number;
  readonly children: ComponentChildren;
  onBreak(): void;
}

export function BreakButton({ onBreak, ...button }: BreakButtonProps): VNode {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <button type="button" {...button} onClick={() => setAsking(true)} />
      {isAsking && (
        <Question label="Restart the disc?" yes="Restart" onYes={onBreak} onClose={() => setAsking(false)}>
          The game in progress ends. The files that it has saved are kept.
        </Question>
      )}
    </>
  );
}
