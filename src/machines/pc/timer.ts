// The 8253 timer chip. Channel 0 raises the clock's interrupt, and channel 2 drives the speaker through port 61h.
import { nowMs, type Pc, type TimerChannel, type TimerState } from "./pc.ts";
import { SPEAKER_DIVISOR, SPEAKER_LEVEL, TIMER_CLOCKS_PER_MS } from "./speaker.ts";

const LOW_BYTE = 1;
const HIGH_BYTE = 2;
const BOTH_BYTES = 3;
const SQUARE_WAVE = 3;
const FULL_COUNT = 65_536;

/** The BIOS's 18.2 ticks a second. */
export const TICK_MS = FULL_COUNT / TIMER_CLOCKS_PER_MS;

const startChannel = (): TimerChannel => ({
  divisor: FULL_COUNT,
  access: BOTH_BYTES,
  mode: SQUARE_WAVE,
  startMs: 0,
  unread: [],
});

export const startTimer = (): TimerState => ({
  channels: [startChannel(), startChannel(), startChannel()],
  nextTickMs: TICK_MS,
  speakerBits: 0,
});

/** Whether channel 0 has run out since the last call. Ticks that pile up count as one, as on the chip's single wire. */
export function takeTick(pc: Pc): boolean {
  const { timer } = pc;
  if (nowMs(pc) + 1e-6 < timer.nextTickMs) return false;
  const periodMs = timer.channels[0].divisor / TIMER_CLOCKS_PER_MS;
  timer.nextTickMs = Math.max(timer.nextTickMs + periodMs, nowMs(pc) - 20 * periodMs);
  return true;
}

function latch(pc: Pc, channel: TimerChannel): void {
  const clocks = Math.floor((nowMs(pc) - channel.startMs) * TIMER_CLOCKS_PER_MS);
  // A square wave counts down in twos, once for each half.
  const count = channel.divisor - (((channel.mode & 3) === SQUARE_WAVE ? 2 * clocks : clocks) % channel.divisor);
  channel.unread = [count & 255, (count >> 8) & 255].filter((_, half) => channel.access & (1 << half));
}

function tellSpeaker({ timer, speaker, spentMs }: Pc): void {
  const { speakerBits, channels } = timer;
  // With the timer held, bit 1 moves the cone directly.
  if (speakerBits === 2) speaker.push({ ms: spentMs, register: SPEAKER_LEVEL, value: 1 });
  else speaker.push({ ms: spentMs, register: SPEAKER_DIVISOR, value: speakerBits === 3 ? channels[2].divisor : 0 });
}

/** Ports 40h to 42h. */
export function readCounter(pc: Pc, number: number): number {
  const channel = pc.timer.channels[number];
  if (!channel.unread.length) latch(pc, channel);
  return channel.unread.shift() ?? 0;
}

export function writeCounter(pc: Pc, number: number, byte: number): void {
  const channel = pc.timer.channels[number];
  if (channel.access === BOTH_BYTES && channel.lowByte === undefined) {
    channel.lowByte = byte;
    return;
  }
  channel.divisor = (channel.access & HIGH_BYTE ? (byte << 8) | (channel.lowByte ?? 0) : byte) || FULL_COUNT;
  channel.lowByte = undefined;
  channel.startMs = nowMs(pc);
  if (number === 0) pc.timer.nextTickMs = nowMs(pc) + channel.divisor / TIMER_CLOCKS_PER_MS;
  if (number === 2 && pc.timer.speakerBits === 3) tellSpeaker(pc);
}

/** Port 43h: the channel, which bytes of its divisor follow (none, to latch its count), and its mode. */
export function writeTimerControl(pc: Pc, byte: number): void {
  const channel = pc.timer.channels[byte >> 6];
  const access = (byte >> 4) & (LOW_BYTE | HIGH_BYTE);
  if (!channel) return;
  if (access) Object.assign(channel, { access, mode: (byte >> 1) & 7, lowByte: undefined, unread: [] });
  else latch(pc, channel);
}

/** Port 61h. Bit 4 flips with each refresh of memory, which some programs time themselves by. */
export const readSpeakerPort = (pc: Pc): number =>
  pc.timer.speakerBits | ((Math.floor(nowMs(pc) / 0.015_085) % 2) << 4);

export function writeSpeakerPort(pc: Pc, byte: number): void {
  if ((byte & 3) === pc.timer.speakerBits) return;
  pc.timer.speakerBits = byte & 3;
  tellSpeaker(pc);
}
