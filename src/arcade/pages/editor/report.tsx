import type { VNode } from "preact";
import type { Draft, Remark, Setting, Square } from "./draft.ts";

interface FieldProps {
  readonly setting: Setting;
  onChange(draft: Draft, field?: string): void;
}

export function Field({ setting: { label, value, longest, choices, change }, onChange }: FieldProps): VNode {
  return choices ? (
    <label>
      {label}
      <select value={value} onChange={({ currentTarget }) => onChange(change(currentTarget.value))}>
        {choices.map((choice) => (
          <option key={choice}>{choice}</option>
        ))}
      </select>
    </label>
  ) : (
    <label>
      {label}
      <input
        value={value}
        maxLength={longest}
        onInput={({ currentTarget }) => onChange(change(currentTarget.value), label)}
      />
    </label>
  );
}

interface ReportProps {
  readonly draft: Draft;
  onFind(square: Square): void;
}

/** What the level has, and what is wrong with it. */
export function Report({ draft, onFind }: ReportProps): VNode {
  const faults = draft.faults();
  const line =
    (kind: string) =>
    ({ text, square }: Remark) => (
      <li key={text} class={kind}>
        {square ? (
          <button type="button" onClick={() => onFind(square)}>
            {text}
          </button>
        ) : (
          text
        )}
      </li>
    );

  return (
    <>
      <dl class="tallies">
        {draft.tallies().map(({ name, count, least, most }) => (
          <div key={name} class={count < least || count > most ? "fault" : undefined}>
            <dt>{name}</dt>
            <dd>
              <b>{count}</b> {least === most ? `of ${most}` : `(${least}–${most})`}
            </dd>
          </div>
        ))}
      </dl>
      <ul class="remarks" aria-label="Faults" aria-live="polite">
        {faults.length ? faults.map(line("fault")) : <li class="fit">Ready to play.</li>}
        {draft.warnings().map(line("warning"))}
      </ul>
    </>
  );
}
