import type { VNode } from "preact";
import { useState } from "preact/hooks";

/** Absent over plain HTTP, which has no clipboard. */
export function CopyButton({ what, text }: { what: string; text: string }): VNode | null {
  const [result, setResult] = useState<{ text: string; label: string }>();
  if (!navigator.clipboard) return null;
  const copy = (): unknown =>
    navigator.clipboard.writeText(text).then(
      () => setResult({ text, label: "Copied" }),
      () => setResult({ text, label: "The browser would not copy it" }),
    );
  return (
    <button type="button" onClick={copy}>
      {result?.text === text ? result.label : `Copy the ${what}`}
    </button>
  );
}
