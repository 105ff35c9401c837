// The clocks, the keys and the sound, as programs find them in memory. The library keeps them elsewhere.
import { type Bbc, defineEnvelope, isKeyDown } from "../../../machines/bbc/index.ts";
import { SECOND_FLASH_COLOUR } from "../../../machines/bbc/video/registers.ts";
import { KEYBOARD_SEMAPHORE, VIDEO_CONTROL } from "./addresses.ts";

/** The newest key that is down and the one before it, each plus 128. */
export const LAST_KEYS = 0xec;
const FRAME_COUNTDOWN = 0x240;
const SOUND_SETTINGS = 210;

// Five bytes each, the highest first. The real clock takes turns between its two copies.
const CLOCK = 0x292;
const SECOND_CLOCK = 0x297;
const INTERVAL_TIMER = 0x29c;
const TIMER_BYTES = 5;

// A byte for each sound channel.
const QUEUE_IS_EMPTY = 0x2d3;
const IS_PLAYING = 0x804;
const LEVEL = 0x808;
const PHASE = 0x80c;
const BASE_PITCH = 0x810;
const TIME_LEFT = 0x81c;
const PITCH = 0x830;

/** Sixteen bytes each. Those after the fourth share their memory with the cassette's buffer, and so with programs. */
const ENVELOPES = 0x8c0;
const ENVELOPE_FIGURES = 13;
const SOUND = 7;
const ENVELOPE = 8;

const timerAt = (memory: Uint8Array, at: number): number =>
  (memory[at] * 256 + memory[at + 1]) * 0x1000000 + ((memory[at + 2] << 16) | (memory[at + 3] << 8) | memory[at + 4]);

function putTimer(memory: Uint8Array, address: number, value: number): void {
  memory[address] = value / 2 ** 32;
  for (let byte = 1; byte < TIMER_BYTES; byte++) memory[address + byte] = value >>> (32 - 8 * byte);
}

function showLastKeys(bbc: Bbc): void {
  const { memory, keyboard, variables } = bbc;
  if (!variables[KEYBOARD_SEMAPHORE]) return;
  const newest = keyboard.repeating;
  if (newest !== null && isKeyDown(bbc, newest) && memory[LAST_KEYS] !== (newest | 128)) {
    memory.set([newest | 128, memory[LAST_KEYS]], LAST_KEYS);
  }
  if (memory[LAST_KEYS + 1] && !isKeyDown(bbc, memory[LAST_KEYS + 1] & 127)) memory[LAST_KEYS + 1] = 0;
  if (memory[LAST_KEYS] && !isKeyDown(bbc, memory[LAST_KEYS] & 127)) memory.set([memory[LAST_KEYS + 1], 0], LAST_KEYS);
}

/** A bit for each channel that is playing, and above those, one for each that has notes queued. */
function channelStates({ sound: { channels } }: Bbc): number {
  let states = 0;
  for (let at = 0; at < 4; at++) states |= (+channels[at].awake | (channels[at].queue.length ? 16 : 0)) << at;
  return states;
}

function showChannels({ memory, sound }: Bbc, states: number, changes: number): void {
  for (let at = 0; at < 4; at++) {
    if ((states | changes) & (1 << at)) {
      const { level, phase, basePitch, length, lastPitch } = sound.channels[at];
      memory[LEVEL + at] = level - 64;
      memory[PHASE + at] = phase;
      memory[BASE_PITCH + at] = basePitch;
      memory[TIME_LEFT + at] = length;
      memory[PITCH + at] = lastPitch;
    }
    if (changes & (1 << at)) memory[IS_PLAYING + at] = states & (1 << at) ? 255 : 0;
    if (changes & (16 << at)) memory[QUEUE_IS_EMPTY + at] = states & (16 << at) ? 0 : 128;
  }
}

/** The ULA cannot be read, so the operating system flashes colours by sending it its own copy of the control register. */
export function keepingControl<Result>(bbc: Bbc, work: () => Result): Result {
  const { video } = bbc.screen;
  const { control } = video;
  const result = work();
  if (video.control !== control) {
    video.control = (bbc.variables[VIDEO_CONTROL] & ~SECOND_FLASH_COLOUR) | (video.control & SECOND_FLASH_COLOUR);
    bbc.variables[VIDEO_CONTROL] = video.control;
  }
  return result;
}

/**
 * Does an interrupt's work or an OSWORD's, and stores what that changes. Nothing else is stored, since a program that
 * does without a part of the system may be using its memory.
 */
export function keepingWorkspace<Result>(bbc: Bbc, work: () => Result): Result {
  const { memory, variables, sound, uptime } = bbc;
  const { video } = bbc.screen;
  const { frames } = video;
  const clock = timerAt(memory, CLOCK);
  const intervalTimer = timerAt(memory, INTERVAL_TIMER);
  const channels = channelStates(bbc);
  bbc.clock = clock;
  bbc.intervalTimer = intervalTimer;
  for (let at = 0; at < sound.settings.length; at++) sound.settings[at] = variables[SOUND_SETTINGS + at];

  const result = keepingControl(bbc, work);

  if (bbc.clock !== clock) {
    putTimer(memory, CLOCK, bbc.clock);
    putTimer(memory, SECOND_CLOCK, bbc.clock);
  }
  if (bbc.intervalTimer !== intervalTimer) putTimer(memory, INTERVAL_TIMER, bbc.intervalTimer);
  if (bbc.uptime !== uptime) showLastKeys(bbc);
  memory[FRAME_COUNTDOWN] -= video.frames - frames;
  const states = channelStates(bbc);
  if (states | channels) showChannels(bbc, states, states ^ channels);
  return result;
}

export function showSoundSettings({ variables, sound }: Bbc): void {
  variables.set(sound.settings, SOUND_SETTINGS);
}

export const envelopeAddress = (number: number): number => ENVELOPES + 16 * ((number - 1) & 15);

/** Comes before an OSWORD. Programs load envelopes straight into memory, so that is where a note's is taken from. */
export function shareEnvelopes({ memory, sound }: Bbc, call: number, block: number): void {
  if (call === ENVELOPE) {
    memory.copyWithin(envelopeAddress(memory[block]), block + 1, block + 1 + ENVELOPE_FIGURES);
  } else if (call === SOUND && !((memory[block + 2] - 1) & 16)) {
    const address = envelopeAddress(memory[block + 2]);
    defineEnvelope(sound, memory[block + 2], [...memory.subarray(address, address + ENVELOPE_FIGURES)]);
  }
}
