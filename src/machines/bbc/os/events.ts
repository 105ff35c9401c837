import type { Bbc } from "./machine.ts";

export const OUTPUT_BUFFER_EMPTY = 0;
export const INPUT_BUFFER_FULL = 1;
export const CHARACTER_ENTERING = 2;
export const CONVERSION_FINISHED = 3;
export const VERTICAL_SYNC = 4;
export const INTERVAL_TIMER = 5;
export const ESCAPE_PRESSED = 6;

/** Queues an event if it is enabled, and says whether it was. */
export function raiseEvent(bbc: Bbc, number: number, x = 0, y = 0): boolean {
  const enabled = (bbc.enabledEvents & (1 << number)) !== 0;
  if (enabled) bbc.events.push({ number, x, y });
  return enabled;
}
