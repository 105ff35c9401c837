import type { VNode } from "preact";

interface BitsProps {
  readonly value: number;
  /** The bits that matter here. */
  readonly mask: number;
  /** A letter for each bit, from the top one. Without it they are numbered. */
  readonly names?: string;
}

const BITS = [7, 6, 5, 4, 3, 2, 1, 0];

/** A byte as eight lamps. */
export const Bits = ({ value, mask, names }: BitsProps): VNode => (
  <span
    class="bits"
    role="img"
    aria-label={`${value.toString(2).padStart(8, "0")}, of which bits ${BITS.filter((bit) => mask & (1 << bit))} count`}
  >
    {BITS.map((bit) => (
      <span key={bit} class={mask & (1 << bit) ? "counts" : undefined}>
        {(value >> bit) & 1}
        <small>{names?.[7 - bit] ?? bit}</small>
      </span>
    ))}
  </span>
);
