import { changePitch, sendLevel } from "./output.ts";
import { type Channel, FINISHED, type Sound } from "./state.ts";

// Where each run of figures starts in an envelope, after the step length.
const PITCH_CHANGES = 1;
const PITCH_STEP_COUNTS = 4;
const RATES = 7;
const TARGETS = 11;

const NO_REPEAT = 0x80;
const SECTIONS = 3;

/** ENVELOPE: its number, then its 13 figures. Notes that are playing follow the new definition at once. */
export function defineEnvelope(sound: Sound, number: number, figures: readonly number[]): void {
  sound.envelopes[(number - 1) & 15] = Array.from({ length: 13 }, (_, at) => figures[at] & 255);
}

function stepAmplitude(sound: Sound, channel: Channel, envelope: readonly number[]): void {
  if (channel.phase === FINISHED) return;
  const rate = (envelope[RATES + channel.phase] << 24) >> 24;
  const target = (envelope[TARGETS + channel.phase] ?? 0) + 1; // Sustain and release have none, and aim at 0.
  const before = channel.level;
  channel.level = Math.max(0, Math.min(127, before + rate));
  // The 6502 compares by the sign of an eight-bit difference, which shows with figures outside the usual ranges.
  const below = ((channel.level - target) & 0x80) !== 0;
  const rising = rate > 0 || rate === -128;
  if (rising !== below) {
    channel.level = target >= 192 ? target - 256 : target;
    channel.phase++;
  }
  if (channel.level >> 3 !== before >> 3) sendLevel(sound, channel);
}

function stepPitch(sound: Sound, channel: Channel, envelope: readonly number[]): void {
  if (channel.stepsLeft === 0) {
    if (channel.section === SECTIONS) {
      if (envelope[0] & NO_REPEAT) channel.section++;
      else channel.section = channel.pitchOffset = 0;
    }
    if (channel.section > SECTIONS) return;
    channel.stepsLeft = envelope[PITCH_STEP_COUNTS + channel.section++];
    if (channel.stepsLeft === 0) return;
  }
  channel.stepsLeft--;
  channel.pitchOffset = (channel.pitchOffset + envelope[PITCH_CHANGES + channel.section - 1]) & 255;
  changePitch(sound, channel, (channel.basePitch + channel.pitchOffset) & 255);
}

/** One tick of a channel's envelope, if it has one. */
export function runEnvelope(sound: Sound, channel: Channel): void {
  if (channel.stepTimer > 0) channel.stepTimer--;
  if (channel.stepTimer > 0 || !channel.envelope) return;
  const envelope = sound.envelopes[channel.envelope - 1];
  channel.stepTimer = envelope[0] & ~NO_REPEAT;
  stepAmplitude(sound, channel, envelope);
  stepPitch(sound, channel, envelope);
}
