import type { SoundWrite } from "../../../core/sound.ts";
import { attenuationOf, dividerOf, NOISE_CONTROL, SILENT } from "./registers.ts";
import { type Channel, FINISHED, type Sound } from "./state.ts";

// The lowest octave, from B. The operating system's table is not equal-tempered, and players can hear that.
const SEMITONE_DIVIDERS = [1008, 951, 898, 847, 800, 755, 712, 672, 635, 599, 565, 534];
const QUARTER_STEPS = [14, 13, 12, 12, 11, 10, 10, 9, 9, 8, 8, 7];

/** The divider for a pitch from 0 to 255 on channel 1, 2 or 3. The note's frequency is 125,000 Hz over it. */
export function pitchDivider(channel: number, pitch: number): number {
  const semitone = (pitch >> 2) % 12;
  const lowest = SEMITONE_DIVIDERS[semitone] - (pitch % 4) * QUARTER_STEPS[semitone];
  // Each channel is detuned a little, so that notes in unison beat.
  return (lowest >> Math.floor(pitch / 48)) + channel - 1;
}

/** Only a byte sent straight to the chip needs this, since it may change half a register. */
function noteRegister(sound: Sound, register: number, value: number): void {
  sound.registers[register] = value;
}

function write(sound: Sound, register: number, value: number): void {
  noteRegister(sound, register, value);
  sound.writes.push([register, value]);
}

export function sendLevel(sound: Sound, channel: Channel): void {
  const [turnedOff] = sound.settings;
  write(sound, attenuationOf(channel.number), turnedOff ? SILENT : SILENT - ((channel.level >> 3) & 15));
}

export function silence(sound: Sound, channel: Channel): void {
  channel.level = 0;
  channel.phase = FINISHED;
  sendLevel(sound, channel);
}

export function sendPitch(sound: Sound, channel: Channel, pitch: number): void {
  channel.lastPitch = pitch;
  if (channel.number === 0) write(sound, NOISE_CONTROL, pitch & 7);
  else write(sound, dividerOf(channel.number), pitchDivider(channel.number, pitch));
}

export function changePitch(sound: Sound, channel: Channel, pitch: number): void {
  if (pitch !== channel.lastPitch) sendPitch(sound, channel, pitch);
}

/** Sends a byte straight to the chip, as a program that goes round the operating system does. */
export function writeSoundChip(sound: Sound, byte: number): void {
  const choosesRegister = byte & 0x80;
  if (choosesRegister) {
    const channel = 3 - ((byte >> 5) & 3);
    sound.latched = byte & 0x10 ? attenuationOf(channel) : channel ? dividerOf(channel) : NOISE_CONTROL;
  }
  const register = sound.latched;
  const old = sound.registers[register];
  if (register >= NOISE_CONTROL) write(sound, register, byte & (register === NOISE_CONTROL ? 7 : 15));
  else write(sound, register, choosesRegister ? (old & 0x3f0) | (byte & 15) : ((byte & 63) << 4) | (old & 15));
}

/** Collects what has been written to the chip since the last call, stamped with the time `ms`. */
export const takeSoundWrites = (sound: Sound, ms: number): SoundWrite[] =>
  sound.writes.splice(0).map(([register, value]) => ({ ms, register, value }));
