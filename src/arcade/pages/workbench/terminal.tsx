import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import * as v from "valibot";
import { FaultList } from "./fault-list.tsx";
import type { Fault } from "./listing/fault.ts";

interface TerminalProps {
  readonly label: string;
  readonly text: string;
  readonly faults: readonly Fault[];
  onType(text: string): void;
  /** For Ctrl+Enter. */
  onRun?(): void;
}

const LONGEST_LISTING = 20_000;

/** A listing may have grown past what can be typed, as it was brought up from an older version. */
export const LISTING = v.pipe(v.string(), v.maxLength(2 * LONGEST_LISTING));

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
      <FaultList faults={faults} onChoose={({ line }) => select(line)} />
    </div>
  );
}
