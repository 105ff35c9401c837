import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

/** After this it offers to copy again. */
const RESULT_MS = 2500;

/** Absent over plain HTTP, which has no clipboard. */
export function CopyButton({ what, text }: { what: string; text: string }): VNode | null {
  const [result, setResult] = useState<{ text: string; label: string }>();
  useEffect(() => {
    const timer = result && setTimeout(setResult, RESULT_MS, undefined);
    return () => clearTimeout(timer);
  }, [result]);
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
