import type { Bbc } from "./machine.ts";

export const OUTPUT_BUFFER_EMPTY = 0;
export const INPUT_BUFFER_FULL = 1;
export const CHARACTER_ENTERING = 2;
export const CONVERSION_FINISHED = 3;
export const VERTICAL_SYNC = 4;
export const INTERVAL_TIMER = 5;
export const ESCAPE_PRESSED = 6;

/** A byte for each event, which is not 0 while it is enabled. */
export const EVENT_FLAGS = 0x2bf;
export const EVENTS = 10;

/** Queues an event if it is enabled, and says whether it was. */
export function raiseEvent(bbc: Bbc, number: number, x = 0, y = 0): boolean {
  const enabled = bbc.memory[EVENT_FLAGS + number] !== 0;
  if (enabled) bbc.events.push({ number, x, y });
  return enabled;
}
