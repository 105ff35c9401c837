import type { VNode } from "preact";
import type { Note } from "../../core/index.ts";

/** What a game says outside its picture. Hints are read aloud; readings change too often for that. */
export const Notes = ({ notes }: { notes: readonly Note[] }): VNode => (
  <div class="notes">
    {notes.map(
      ({ label, text }) =>
        label && (
          <p key={label}>
            <b>{label}</b>&nbsp;{text}{" "}
          </p>
        ),
    )}
    <p role="status">{notes.flatMap(({ label, text, spoken }) => (label || spoken ? [] : text)).join(" ")}</p>
    <div class="unseen" aria-live="polite">
      {notes.map(({ text, spoken }) => spoken && <div key={text}>{text}</div>)}
    </div>
  </div>
);
