import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { type Fault, LONGEST_LISTING } from "./listing/listing.ts";

interface TerminalProps {
  readonly label: string;
  readonly text: string;
  readonly faults: readonly Fault[];
  onType(text: string): void;
  /** For Ctrl+Enter. */
  onRun?(): void;
}

const MOST_FAULTS_SHOWN = 5;

export const isListing = (text: unknown): boolean => typeof text === "string" && text.length <= LONGEST_LISTING;

/** Where a listing is typed. Each of its faults leads to its line. */
export function Terminal({ label, text, faults, onType, onRun }: TerminalProps): VNode {
  const area = useRef<HTMLTextAreaElement>(null);
  const lines = text.split("\n");

  function select(line: number): void {
    const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
    area.current?.focus();
    area.current?.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  }

  return (
    <div class="terminal">
      <label>
        <span>{label}</span>
        <textarea
          ref={area}
          value={text}
          rows={Math.min(Math.max(lines.length + 1, 5), 20)}
          maxLength={LONGEST_LISTING}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          aria-invalid={faults.length > 0}
          onInput={({ currentTarget }) => onType(currentTarget.value)}
          onKeyDown={({ key, ctrlKey, metaKey }) => key === "Enter" && (ctrlKey || metaKey) && onRun?.()}
        />
      </label>
      <div class="faults" role="status">
        {faults.slice(0, MOST_FAULTS_SHOWN).map(({ line, message }) => (
          <button key={line} type="button" onClick={() => select(line)}>
            <span>
              <b>Line {line}:</b> {message}
            </span>
            <code>{lines[line - 1]}</code>
          </button>
        ))}
        {faults.length > MOST_FAULTS_SHOWN && <p>And {faults.length - MOST_FAULTS_SHOWN} more.</p>}
      </div>
    </div>
  );
}
