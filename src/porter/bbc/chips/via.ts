// The 6522. Its timers are not stepped: each notes when it will pass zero, and its count is worked out when read.
// It is reached only on even cycles, and its timers pass zero on odd ones, which shows a cycle later.

export interface Via {
  /** As last written. Those of the timers are their latches. */
  readonly registers: number[];
  flags: number;
  enabled: number;
  /** The processor cycles at which timers 1 and 2 next pass zero. */
  readonly due: number[];
  /** The flags that the timers and the shift register will set when they are due. */
  armed: number;
  /** Timer 1's output, in bit 7. It goes low as the timer starts, and changes at each timeout. */
  pulse: number;
  /** Timer 2, while it counts pulses on PB6 instead of time. */
  pulsesLeft: number;
  /** When the shift register will have moved eight bits. */
  shiftDue: number;
  /** Ports B and A as they were last seen before their control lines were, for when they are latched. */
  readonly latched: number[];
  /** When each timer last set its flag. */
  readonly fired: number[];
  /** When timer 1 last passed zero. It shows -1 for a moment, and then takes its latch. */
  reloaded: number;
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
const SHIFTER = 10;
const AUXILIARY = 11;
const CONTROL_LINES = 12;
const FLAGS = 13;
const ENABLES = 14;
const PLAIN_PORT_A = 15;

// Flags.
export const CA2 = 0x01;
export const CA1 = 0x02;
const SHIFTED = 0x04;
const CB2 = 0x08;
export const CB1 = 0x10;
const TIMER_2 = 0x20;
export const TIMER_1 = 0x40;

// Bits of the auxiliary register.
const LATCHES_A = 0x01;
const LATCHES_B = 0x02;
const SHIFT_CLOCK = 0x0c;
const SHIFTS_BY_TIMER_2 = 0x04;
const SHIFTS_BY_CYCLES = 0x08;
const SHIFTS_OUT = 0x10;
const COUNTS_PULSES = 0x20;
const REPEATS = 0x40;
const DRIVES_PB7 = 0x80;

const PB6 = 0x40;

/** The timers count at 1 MHz. */
const CYCLES_PER_COUNT = 2;
const FULL_CIRCLE = 0x10000 * CYCLES_PER_COUNT;

export const createVia = (registers: readonly number[], enabled: number, firstTimeout: number): Via => ({
  registers: [...registers],
  flags: 0,
  enabled,
  due: [firstTimeout, 1],
  armed: registers[AUXILIARY] & REPEATS ? TIMER_1 : 0,
  pulse: 0x80,
  pulsesLeft: 0xffff,
  shiftDue: 0,
  latched: [255, 255],
  fired: [0, 0],
  reloaded: 0,
});

const latchAt = ({ registers }: Via, low: number): number => registers[low] | (registers[low + 1] << 8);

const dueAfter = (now: number, count: number): number => now + count * CYCLES_PER_COUNT + 3;

export const isInterrupting = ({ flags, enabled }: Via): boolean => (flags & enabled) !== 0;

function fire(via: Via, flag: number): void {
  via.flags |= via.armed & flag;
  via.armed &= ~flag;
}

/** It is reloaded from its latch even when it does not repeat. */
function timeOutTimer1(via: Via, now: number): void {
  const { due, registers } = via;
  const period = (latchAt(via, LATCH_1_LOW) + 2) * CYCLES_PER_COUNT;
  const later = ((now - 1 - due[0]) / period) | 0;
  via.reloaded = due[0] + later * period;
  if (via.armed & TIMER_1) {
    const repeats = registers[AUXILIARY] & REPEATS;
    via.fired[0] = repeats ? via.reloaded : due[0];
    if (!repeats || later % 2 === 0) via.pulse ^= 0x80;
    via.flags |= TIMER_1;
    if (!repeats) via.armed &= ~TIMER_1;
  }
  due[0] += (later + 1) * period;
}

/** Brings the timers up to the cycle `now`. */
export function runTimers(via: Via, now: number): void {
  const { due, registers } = via;
  if (now > due[0]) timeOutTimer1(via, now);
  for (; now > due[1]; due[1] += FULL_CIRCLE) {
    if (registers[AUXILIARY] & COUNTS_PULSES || !(via.armed & TIMER_2)) continue;
    via.fired[1] = due[1];
    fire(via, TIMER_2);
  }
  if (via.armed & SHIFTED && now > via.shiftDue) {
    // What goes out comes round again. Nothing is wired to the input, which floats high.
    if (!(registers[AUXILIARY] & SHIFTS_OUT)) registers[SHIFTER] = 255;
    fire(via, SHIFTED);
  }
}

/** The next cycle at which a timer may make a difference. */
export function nextTimeout({ due, armed, flags, registers, shiftDue }: Via, latest: number): number {
  const watched = armed & (~flags | (registers[AUXILIARY] & DRIVES_PB7 ? TIMER_1 : 0));
  const timers = Math.min(watched & TIMER_1 ? due[0] + 1 : latest, watched & TIMER_2 ? due[1] + 1 : latest, latest);
  return armed & SHIFTED ? Math.min(shiftDue + 1, timers) : timers;
}

/** The chips' time has been set back by `cycles`. */
export function setBack(via: Via, cycles: number): void {
  if (via.armed & SHIFTED) via.shiftDue -= cycles;
  via.reloaded = Math.max(-2, via.reloaded - cycles);
  for (let timer = 0; timer < 2; timer++) {
    via.due[timer] -= cycles;
    via.fired[timer] = Math.max(-2, via.fired[timer] - cycles);
  }
}

/** True for the registers that change as time passes, or that reading sets going. */
export const isRestless = (register: number): boolean =>
  register === SHIFTER || (register & 14) === TIMER_1_LOW || (register & 14) === TIMER_2_LOW;

/** True for the ports and their directions, which have no bearing on when anything is due. */
export const isPort = (register: number): boolean => register < TIMER_1_LOW || register === PLAIN_PORT_A;

/** What a port drives, with its inputs pulled high. */
export const pinsOf = ({ registers }: Via, port: number): number => (registers[port] | ~registers[port + 2]) & 255;

/** A timer that is passing zero at this very moment sets its flag regardless. */
function clearFlags(via: Via, flags: number, now: number): void {
  const firing = (via.fired[0] === now - 1 ? TIMER_1 : 0) | (via.fired[1] === now - 1 ? TIMER_2 : 0);
  via.flags &= ~flags | firing;
}

/** Using a port clears the flags of its two control lines, unless the second has been made independent. */
function shakeHands(via: Via, register: number): void {
  const lines = via.registers[CONTROL_LINES];
  if (register === PORT_A) via.flags &= ~(CA1 | ((lines & 0x0a) === 0x02 ? 0 : CA2));
  if (register === PORT_B) via.flags &= ~(CB1 | ((lines & 0xa0) === 0x20 ? 0 : CB2));
}

/** Each bit takes two changes of the shift clock. With an outside clock, or none, it never ends. */
function startShifting(via: Via, now: number): void {
  const clock = via.registers[AUXILIARY] & SHIFT_CLOCK;
  const counts = clock === SHIFTS_BY_TIMER_2 ? via.registers[TIMER_2_LOW] + 2 : 1;
  via.flags &= ~SHIFTED;
  via.armed = clock === SHIFTS_BY_TIMER_2 || clock === SHIFTS_BY_CYCLES ? via.armed | SHIFTED : via.armed & ~SHIFTED;
  via.shiftDue = dueAfter(now, 16 * counts);
}

function countOf(via: Via, timer: number, now: number): number {
  if (timer && via.registers[AUXILIARY] & COUNTS_PULSES) return via.pulsesLeft;
  return !timer && via.reloaded === now - 1 ? 0xffff : ((via.due[timer] - now - 1) >> 1) & 0xffff;
}

function readPort(via: Via, port: number, lowPins: number): number {
  const { registers, latched } = via;
  const latches = registers[AUXILIARY] & (port === PORT_A ? LATCHES_A : LATCHES_B);
  if (!(latches && via.flags & (port === PORT_A ? CA1 : CB1))) latched[port] = ~lowPins & 255;
  const pins = pinsOf(via, port) & (latched[port] | registers[port + 2]);
  return port === PORT_B && registers[AUXILIARY] & DRIVES_PB7 ? (pins & 0x7f) | via.pulse : pins;
}

/** `lowPins` gives the pins of a port that something outside is holding low. */
export function readVia(via: Via, register: number, now: number, lowPins: (port: number) => number): number {
  const port = register === PLAIN_PORT_A ? PORT_A : register;
  if (port <= PORT_A) {
    const pins = readPort(via, port, lowPins(port));
    shakeHands(via, register);
    return pins;
  }
  if (register === FLAGS) return via.flags | (isInterrupting(via) ? 0x80 : 0);
  if (register === ENABLES) return via.enabled | 0x80;
  if (register === SHIFTER) startShifting(via, now);
  if (register === SHIFTER || !isRestless(register)) return via.registers[register];
  if (!(register & 1)) clearFlags(via, register === TIMER_1_LOW ? TIMER_1 : TIMER_2, now);
  return (countOf(via, register >> 3, now) >> (register & 1 ? 8 : 0)) & 255;
}

function writeLatch1(via: Via, register: number, value: number, now: number): void {
  via.registers[LATCH_1_LOW + (register & 1)] = value;
  if (via.reloaded === now - 1 || register === TIMER_1_HIGH) via.due[0] = dueAfter(now, latchAt(via, LATCH_1_LOW));
  if (register === TIMER_1_HIGH || register === LATCH_1_HIGH) clearFlags(via, TIMER_1, now);
  if (register !== TIMER_1_HIGH) return;
  via.armed |= TIMER_1;
  via.pulse = 0;
}

function startTimer2(via: Via, now: number): void {
  via.pulsesLeft = latchAt(via, TIMER_2_LOW);
  via.due[1] = dueAfter(now, via.pulsesLeft);
  via.armed |= TIMER_2;
  clearFlags(via, TIMER_2, now);
}

/** Timer 2 keeps its count when it changes between time and pulses. */
function changeModes(via: Via, modes: number, now: number): void {
  const changed = modes ^ via.registers[AUXILIARY];
  if (changed & modes & COUNTS_PULSES) via.pulsesLeft = countOf(via, 1, now);
  else if (changed & COUNTS_PULSES) via.due[1] = dueAfter(now, via.pulsesLeft - 1);
  if (!(modes & REPEATS) && via.fired[0] === now - 1) via.armed &= ~TIMER_1;
  if (!(modes & SHIFT_CLOCK)) via.armed &= ~SHIFTED;
}

function countPulse(via: Via): void {
  via.pulsesLeft = (via.pulsesLeft - 1) & 0xffff;
  if (via.pulsesLeft === 0xffff) fire(via, TIMER_2);
}

export function writeVia(via: Via, register: number, value: number, now: number): void {
  const { registers } = via;
  if (register >= TIMER_1_LOW && register <= LATCH_1_HIGH) {
    writeLatch1(via, register, value, now);
    return;
  }
  if (register === AUXILIARY) changeModes(via, value, now);
  const before = pinsOf(via, PORT_B);
  registers[register === PLAIN_PORT_A ? PORT_A : register] = value;
  shakeHands(via, register);
  if (registers[AUXILIARY] & COUNTS_PULSES && before & ~pinsOf(via, PORT_B) & PB6) countPulse(via);
  if (register === FLAGS) clearFlags(via, value, now);
  else if (register === ENABLES) via.enabled = value & 0x80 ? via.enabled | (value & 0x7f) : via.enabled & ~value;
  else if (register === TIMER_2_HIGH) startTimer2(via, now);
  else if (register === SHIFTER) startShifting(via, now);
}
