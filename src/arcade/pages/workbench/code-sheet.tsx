import type { ComponentChildren, VNode } from "preact";
import { CopyButton } from "../../ui/copy-button.tsx";

/** Its groups are the kinds below. */
const TOKEN =
  /(\/\/.*|\/\*.*\*\/)|("(?:[^"\\\n]|\\.)*")|\b(import|export|from|type|const|let|function|return|for|while)\b/g;
const KINDS = ["comment", "text", "keyword"];

const coloured = (code: string): ComponentChildren =>
  code.split(TOKEN).map((part, at) => (part && at % 4 ? <span class={KINDS[(at % 4) - 1]}>{part}</span> : part));

/** A browser takes seconds to lay out the calls of a long loop. */
const MOST_LINES = 1000;

function shortened(code: string): string {
  const lines = code.split("\n");
  if (lines.length <= MOST_LINES) return code;
  return [
    ...lines.slice(0, MOST_LINES),
    `// "Copy the code" gives these and ${lines.length - MOST_LINES} more lines.`,
  ].join("\n");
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
      <CopyButton what="code" text={code} />
      <CopyButton what="link" text={link} />
      <a href={link}>Link to this</a>
    </header>
    {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which a keyboard must be able to do. */}
    <pre tabIndex={0}>
      <code>{coloured(shortened(code))}</code>
    </pre>
  </section>
);
