// The operating system's variables that programs read and write for themselves. The library keeps them elsewhere.
import { type Bbc, defineEnvelope } from "../../machines/bbc/index.ts";
import { SCREEN_END } from "../../machines/bbc/vdu/modes.ts";

const LAST_KEY = 0xec;
const FRAME_COUNTDOWN = 0x240;
const VIDEO_CONTROL = 0x248;

// Five bytes each, the highest first. The real clock takes turns between its two copies.
const CLOCK = 0x292;
const SECOND_CLOCK = 0x297;
const INTERVAL_TIMER = 0x29c;
const TIMER_BYTES = 5;

const TEXT_CURSOR = 0x318;
const SCREEN_BASE = 0x34e;
const SCREEN_START = 0x350;
const MODE = 0x355;

/** Sixteen bytes each. Those after the fourth share their memory with the cassette's buffer, and so with programs. */
const ENVELOPES = 0x8c0;
const OWN_ENVELOPES = 4;
const ENVELOPE_FIGURES = 13;
const [SOUND, ENVELOPE] = [7, 8];

const LOWEST_BASE = 0x3000;

/** Whether an instruction with this operand may be meant for them. An index may be added to it. */
export const isWorkspace = (address: number): boolean =>
  [LAST_KEY, FRAME_COUNTDOWN, VIDEO_CONTROL].includes(address) ||
  (address >= CLOCK - TIMER_BYTES && address < INTERVAL_TIMER + TIMER_BYTES) ||
  (address >= 0x300 && address <= MODE) ||
  (address >= ENVELOPES && address < ENVELOPES + 16 * OWN_ENVELOPES);

function timerAt(memory: Uint8Array, address: number): number {
  let value = 0;
  for (let byte = 0; byte < TIMER_BYTES; byte++) value = value * 256 + memory[address + byte];
  return value;
}

function putTimer(memory: Uint8Array, address: number, value: number): void {
  for (let byte = TIMER_BYTES, rest = value; byte--; rest /= 256) memory[address + byte] = rest;
}

/** A program makes a smaller screen by telling the driver that it starts further up. */
function adoptScreenBase({ memory, screen }: Bbc): void {
  const base = memory[SCREEN_BASE] << 8;
  if (base !== screen.mode.base && base >= LOWEST_BASE && base < SCREEN_END) screen.mode = { ...screen.mode, base };
}

/**
 * Does some of the operating system's work, and stores what that changes. Nothing else is stored, since a program that
 * does without a part of the system may be using its memory.
 */
export function keepingWorkspace<Result>(bbc: Bbc, work: () => Result): Result {
  const { memory, screen, keyboard } = bbc;
  adoptScreenBase(bbc);
  const { video, mode, start } = screen;
  const { x, y } = screen.textCursor;
  const { frames, control } = video;
  const { uptime } = bbc;
  const clock = timerAt(memory, CLOCK);
  const intervalTimer = timerAt(memory, INTERVAL_TIMER);
  bbc.clock = clock;
  bbc.intervalTimer = intervalTimer;
  const wasTyping = keyboard.repeating !== null;

  const result = work();

  if (bbc.clock !== clock) {
    putTimer(memory, CLOCK, bbc.clock);
    putTimer(memory, SECOND_CLOCK, bbc.clock);
  }
  if (bbc.intervalTimer !== intervalTimer) putTimer(memory, INTERVAL_TIMER, bbc.intervalTimer);
  if (wasTyping && bbc.uptime !== uptime) memory[LAST_KEY] = keyboard.repeating === null ? 0 : keyboard.repeating | 128;
  memory[FRAME_COUNTDOWN] -= video.frames - frames;
  if (video.control !== control) memory[VIDEO_CONTROL] = video.control;
  if (screen.mode !== mode || screen.start !== start || screen.textCursor.x !== x || screen.textCursor.y !== y) {
    showScreenVariables(bbc);
  }
  return result;
}

export function showScreenVariables({ memory, screen }: Bbc): void {
  const { textCursor, mode, start } = screen;
  memory.set([textCursor.x, textCursor.y], TEXT_CURSOR);
  memory.set([start, start >> 8], SCREEN_START);
  memory[SCREEN_BASE] = mode.base >> 8;
  memory[MODE] = mode.number;
}

const envelopeAddress = (number: number): number => ENVELOPES + 16 * ((number - 1) & 15);

/** Comes before an OSWORD. Programs load envelopes straight into memory, so that is where a note's is taken from. */
export function shareEnvelopes({ memory, sound }: Bbc, call: number, block: number): void {
  if (call === ENVELOPE) {
    memory.copyWithin(envelopeAddress(memory[block]), block + 1, block + 1 + ENVELOPE_FIGURES);
  } else if (call === SOUND && !((memory[block + 2] - 1) & 16)) {
    const address = envelopeAddress(memory[block + 2]);
    defineEnvelope(sound, memory[block + 2], [...memory.subarray(address, address + ENVELOPE_FIGURES)]);
  }
}

/** Whether memory has an envelope that no call defined. */
export const hasLoadedEnvelopes = ({ memory, sound }: Bbc): boolean =>
  sound.envelopes
    .slice(0, OWN_ENVELOPES)
    .some((figures, at) => figures.some((figure, place) => figure !== memory[ENVELOPES + 16 * at + place]));

/** For a program that has no use for the copies of its envelopes. */
export function forgetEnvelopes({ memory }: Bbc): void {
  for (let number = 1; number <= OWN_ENVELOPES; number++) {
    memory.fill(0, envelopeAddress(number), envelopeAddress(number) + ENVELOPE_FIGURES);
  }
}
