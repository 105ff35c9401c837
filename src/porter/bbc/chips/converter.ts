// The analogue converter, a µPD7002, which reads the joysticks.
import type { Chips } from "./state.ts";
import { CB1 } from "./via.ts";

export const TWELVE_BITS = 0x08;
const CONVERSION_CYCLES = [8000, 20_000];

// Bits of the status, both active low.
const NOT_BUSY = 0x40;
const NOT_FINISHED = 0x80;

/** The command's low two bits are the channel. */
export function startConversion(chips: Chips, command: number, now: number): void {
  chips.conversion = command;
  chips.conversionDue = now + CONVERSION_CYCLES[command & TWELVE_BITS ? 1 : 0];
}

export function runConverter(chips: Chips, now: number): void {
  if (chips.conversionDue === null || now < chips.conversionDue) return;
  chips.conversionDue = null;
  chips.systemVia.flags |= CB1;
}

/** The registers are the status, and the reading's high and low bytes. */
export function readConverter({ conversion, conversionDue }: Chips, axes: readonly number[], register: number): number {
  const axis = axes[conversion & 3];
  if (register) return register & 1 ? axis >> 8 : axis & 0xf0;
  return (conversionDue === null ? NOT_BUSY : NOT_FINISHED) | ((axis >> 10) & 0x30) | (conversion & 15);
}
