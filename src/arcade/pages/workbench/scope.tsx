import type { VNode } from "preact";
import type { Trace } from "./recording.ts";

interface ScopeProps {
  readonly label: string;
  /** Each has a colour and a dash of its own. */
  readonly traces: readonly Trace[];
  readonly ms: number;
  /** The values at which lines are ruled, the least first. */
  readonly marks: readonly number[];
  /** Gives each octave the same height. */
  readonly isPitch?: boolean;
}

const [WIDTH, HEIGHT] = [1000, 100];

/** Octaves of 250 Hz that take in all of these pitches. */
export function pitchMarks(traces: readonly Trace[]): number[] {
  const octaves = traces.flat().flatMap(([, hz]) => (hz ? Math.log2(hz / 250) : []));
  const low = Math.floor(octaves.reduce((one, other) => Math.min(one, other), octaves[0] ?? 0));
  const high = Math.ceil(octaves.reduce((one, other) => Math.max(one, other), low + 2));
  const stride = Math.ceil((high - low) / 5);
  return Array.from({ length: Math.ceil((high - low) / stride) + 1 }, (_, at) => 250 * 2 ** (low + at * stride));
}

/** Plots values that change in steps. */
export function Scope({ label, traces, ms, marks, isPitch }: ScopeProps): VNode {
  const scale = isPitch ? Math.log2 : Number;
  const [least, most] = [scale(marks[0]), scale(marks[marks.length - 1])];
  const heightOf = (value: number): string => ((HEIGHT * (most - scale(value))) / (most - least)).toFixed(1);

  function pathOf(trace: Trace): string {
    let path = "";
    let before: number | undefined;
    for (const [at, value] of [...trace, [ms, undefined] as const]) {
      if (value === before) continue;
      const x = ((WIDTH * at) / ms).toFixed(1);
      if (before !== undefined) path += `H${x}`;
      if (value !== undefined) path += before === undefined ? `M${x} ${heightOf(value)}` : `V${heightOf(value)}`;
      before = value;
    }
    return path;
  }

  return (
    <figure class={isPitch ? "scope tall" : "scope"}>
      <figcaption>{label}</figcaption>
      <div>
        {marks.map((mark) => (
          <small key={mark} style={{ top: `${heightOf(mark)}%` }}>
            {Math.round(mark)}
          </small>
        ))}
        <svg
          viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
          preserveAspectRatio="none"
          role="img"
          aria-label={`${label}, over time`}
        >
          <path class="rules" d={marks.map((mark) => `M0 ${heightOf(mark)}H${WIDTH}`).join("")} />
          {traces.map((trace, number) => (
            <path key={number} class={`trace-${number}`} d={pathOf(trace)} />
          ))}
        </svg>
      </div>
    </figure>
  );
}
