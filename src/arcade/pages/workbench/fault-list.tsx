import type { VNode } from "preact";
import type { Fault } from "./listing/fault.ts";

const MOST_SHOWN = 5;

/** BASIC's messages name a line by its own number. */
const wordsOf = ({ line, message }: Fault): string =>
  /\b(line|row) \d/i.test(message) ? message : `Line ${line}: ${message}`;

/** Each leads to its line. */
export const FaultList = ({ faults, onChoose }: { faults: readonly Fault[]; onChoose(fault: Fault): void }): VNode => (
  <div class="faults" role="status">
    {faults.slice(0, MOST_SHOWN).map((fault, at) => (
      <button key={at} type="button" onClick={() => onChoose(fault)}>
        {wordsOf(fault)}
      </button>
    ))}
    {faults.length > MOST_SHOWN && <p>And {faults.length - MOST_SHOWN} more.</p>}
  </div>
);
