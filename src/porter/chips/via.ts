// The 6522. Its timers are not stepped: each notes when it will pass zero, and its count is worked out when read.

export interface Via {
  /** As last written. Those of the timers are their latches. */
  readonly registers: number[];
  flags: number;
  enabled: number;
  /** The processor cycles at which timers 1 and 2 next pass zero. */
  readonly due: number[];
  /** The flags that the timers will then set. */
  armed: number;
  /** Timer 1's output, in bit 7. It goes low as the timer starts, and changes at each timeout. */
  pulse: number;
}

// Registers. A port's directions are two places after it.
export const PORT_B = 0;
export const PORT_A = 1;
const TIMER_1_LOW = 4;
const TIMER_1_HIGH = 5;
const LATCH_1_LOW = 6;
const LATCH_1_HIGH = 7;
const TIMER_2_LOW = 8;
const TIMER_2_HIGH = 9;
const AUXILIARY = 11;
const FLAGS = 13;
const ENABLES = 14;
const PLAIN_PORT_A = 15;

// Flags.
export const CA2 = 0x01;
export const CA1 = 0x02;
const CB2 = 0x08;
export const CB1 = 0x10;
const TIMER_2 = 0x20;
export const TIMER_1 = 0x40;

// Bits of the auxiliary register.
const COUNTS_PULSES = 0x20;
const REPEATS = 0x40;
const DRIVES_PB7 = 0x80;

/** The timers count at 1 MHz. */
const CYCLES_PER_COUNT = 2;
const FULL_CIRCLE = 0x10000 * CYCLES_PER_COUNT;

const latchAt = ({ registers }: Via, low: number): number => registers[low] | (registers[low + 1] << 8);

const dueAfter = (now: number, count: number): number => now + count * CYCLES_PER_COUNT + 3;

export const isInterrupting = ({ flags, enabled }: Via): boolean => (flags & enabled) !== 0;

/** Brings the timers up to the cycle `now`. */
export function runTimers(via: Via, now: number): void {
  const { due, registers } = via;
  if (now >= due[0]) {
    const period = (latchAt(via, LATCH_1_LOW) + 2) * CYCLES_PER_COUNT;
    const timeouts = registers[AUXILIARY] & REPEATS ? Math.floor((now - due[0]) / period) + 1 : 1;
    if (via.armed & TIMER_1 && timeouts % 2) via.pulse ^= 0x80;
    due[0] = now + period - ((now - due[0]) % period);
    via.flags |= via.armed & TIMER_1;
    if (!(registers[AUXILIARY] & REPEATS)) via.armed &= ~TIMER_1;
  }
  if (now >= due[1]) {
    due[1] += FULL_CIRCLE;
    if (registers[AUXILIARY] & COUNTS_PULSES) return;
    via.flags |= via.armed & TIMER_2;
    via.armed &= ~TIMER_2;
  }
}

/** The next cycle at which a timer may make a difference. */
export function nextTimeout({ due, armed, flags, enabled, registers }: Via, latest: number): number {
  const watched = armed & (enabled | ~flags | (registers[AUXILIARY] & DRIVES_PB7 ? TIMER_1 : 0));
  return Math.min(watched & TIMER_1 ? due[0] : latest, watched & TIMER_2 ? due[1] : latest, latest);
}

export const isCounter = (register: number): boolean =>
  (register & 14) === TIMER_1_LOW || (register & 14) === TIMER_2_LOW;

/** What a port drives, with its inputs pulled high. */
export const pinsOf = ({ registers }: Via, port: number): number => (registers[port] | ~registers[port + 2]) & 255;

function shakeHands(via: Via, register: number): void {
  if (register === PORT_A) via.flags &= ~(CA1 | CA2);
  if (register === PORT_B) via.flags &= ~(CB1 | CB2);
}

/** `lowPins` gives the pins of a port that something outside is holding low. */
export function readVia(via: Via, register: number, now: number, lowPins: (port: number) => number): number {
  shakeHands(via, register);
  const port = register === PLAIN_PORT_A ? PORT_A : register;
  if (port <= PORT_A) {
    const pins = pinsOf(via, port) & ~(lowPins(port) & ~via.registers[port + 2]);
    return port === PORT_B && via.registers[AUXILIARY] & DRIVES_PB7 ? (pins & 0x7f) | via.pulse : pins;
  }
  if (register === FLAGS) return via.flags | (isInterrupting(via) ? 0x80 : 0);
  if (register === ENABLES) return via.enabled | 0x80;
  if (!isCounter(register)) return via.registers[register];

  if (register === TIMER_1_LOW) via.flags &= ~TIMER_1;
  if (register === TIMER_2_LOW) via.flags &= ~TIMER_2;
  const timer = register >> 3;
  if (timer && via.registers[AUXILIARY] & COUNTS_PULSES) return via.registers[register];
  const count = (via.due[timer] - now - 1) >> 1;
  // Timer 1 shows -1 for a moment before it is reloaded.
  return !timer && count === latchAt(via, LATCH_1_LOW) + 1 ? 255 : (count >> (register & 1 ? 8 : 0)) & 255;
}

export function writeVia(via: Via, register: number, value: number, now: number): void {
  shakeHands(via, register);
  via.registers[register === PLAIN_PORT_A ? PORT_A : (register & 14) === TIMER_1_LOW ? register + 2 : register] = value;
  if (register === FLAGS) via.flags &= ~value;
  else if (register === ENABLES) via.enabled = value & 0x80 ? via.enabled | (value & 0x7f) : via.enabled & ~value;
  else if (register === LATCH_1_HIGH) via.flags &= ~TIMER_1;
  else if (register === TIMER_1_HIGH || register === TIMER_2_HIGH) {
    const [flag, latch] = register === TIMER_1_HIGH ? [TIMER_1, LATCH_1_LOW] : [TIMER_2, TIMER_2_LOW];
    via.due[register >> 3] = dueAfter(now, latchAt(via, latch));
    via.flags &= ~flag;
    via.armed |= flag;
    if (flag === TIMER_1) via.pulse = 0;
  }
}
