import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";

/** Its groups are the kinds below. */
const TOKEN =
  /(\/\/.*|\/\*.*\*\/)|("(?:[^"\\\n]|\\.)*")|\b(import|export|from|type|const|let|function|return|for|while)\b/g;
const KINDS = ["comment", "text", "keyword"];

const coloured = (code: string): ComponentChildren =>
  code.split(TOKEN).map((part, at) => (part && at % 4 ? <span class={KINDS[(at % 4) - 1]}>{part}</span> : part));

/** Plain HTTP has no clipboard. */
function Copy({ what, text }: { what: string; text: string }): VNode | null {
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

interface CodeSheetProps {
  readonly code: string;
  readonly link: string;
  readonly children: ComponentChildren;
}

/** The library code for what is on screen, on printer paper. */
export const CodeSheet = ({ code, link, children }: CodeSheetProps): VNode => (
  <section class="code-sheet">
    <header>
      <h3>The same in TypeScript</h3>
      {children}
      <Copy what="code" text={code} />
      <Copy what="link" text={link} />
      <a href={link}>Link to this</a>
    </header>
    {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which a keyboard must be able to do. */}
    <pre tabIndex={0}>
      <code>{coloured(code)}</code>
    </pre>
  </section>
);
