import { sendPitch, silence } from "./output.ts";
import type { Channel, Note, Sound } from "./state.ts";

const QUEUE_NOTES = 5;
const BYTES_PER_NOTE = 3;

/** Brings any number into the range -15 to 16. */
const wrapAmplitude = (amplitude: number): number => ((amplitude + 15) & 31) - 15;

const holdOf = (channelWord: number): number => (channelWord >> 12) & 15;
const syncOf = (channelWord: number): number => (channelWord >> 8) & 3;

function enqueue(channel: Channel, note: Note): boolean {
  if (channel.queue.length === QUEUE_NOTES) return false;
  channel.queue.push(note);
  channel.awake = true;
  return true;
}

/**
 * SOUND. `channelWord` is &HSFC: hold, sync, flush and channel. Returns false if the queue is full, where the real
 * call would wait: tick, and try again.
 */
export function playSound(
  sound: Sound,
  channelWord: number,
  amplitude: number,
  pitch: number,
  duration: number,
): boolean {
  const channel = sound.channels[channelWord & 3];
  const hold = holdOf(channelWord);
  if (hold > 1) return true; // Meant for the speech chip.
  if (channelWord & 0xf0) {
    channel.queue = [];
    channel.cut = true;
  }
  return enqueue(channel, {
    amplitude: wrapAmplitude(amplitude),
    pitch: pitch & 255,
    duration: duration & 255,
    sync: syncOf(channelWord),
    hold: hold === 1,
  });
}

/** VDU 7. Unlike SOUND it never waits: with the queue full, it is lost. */
export function ringBell(sound: Sound): void {
  const [, channel, packed, pitch, duration] = sound.settings;
  const note = {
    amplitude: wrapAmplitude((packed >> 3) + 1),
    pitch,
    duration,
    sync: syncOf(packed << 8),
    hold: holdOf((packed & 4) << 10) === 1,
  };
  enqueue(sound.channels[channel & 3], note);
}

export function cancelSync(sound: Sound): void {
  for (const channel of sound.channels) channel.inChord = false;
  sound.partnersNeeded = null;
}

/** Stops a channel at once and empties its queue, as OSBYTE 21 does. */
export function stopChannel(sound: Sound, number: number): void {
  const channel = sound.channels[number];
  silence(sound, channel);
  sendPitch(sound, channel, 0);
  channel.queue = [];
  channel.length = 0;
  channel.awake = false;
  channel.cut = true;
  cancelSync(sound);
}

/** What ADVAL gives for a channel. */
export const freeQueueBytes = (sound: Sound, channel: number): number =>
  (QUEUE_NOTES - sound.channels[channel].queue.length) * BYTES_PER_NOTE;
