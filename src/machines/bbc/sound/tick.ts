import type { SoundWrite } from "../../../core/sound.ts";
import { runEnvelope } from "./envelope.ts";
import { changePitch, sendLevel, silence, takeSoundWrites } from "./output.ts";
import { cancelSync } from "./queue.ts";
import { ATTACK, type Channel, FINISHED, type Note, RELEASE, type Sound, TICKS_PER_BEAT } from "./state.ts";

const FOR_EVER = 255;

/** Between notes an envelope's release goes on, but a plain note stops dead. */
function rest(sound: Sound, channel: Channel): void {
  if (!channel.envelope) silence(sound, channel);
}

function startNote(sound: Sound, channel: Channel): void {
  const note = channel.queue.shift() as Note;
  channel.inChord = false;
  channel.length = note.duration;
  if (note.hold) {
    rest(sound, channel);
    return;
  }
  // An envelope attacks from wherever the last note's level had got to.
  channel.envelope = Math.max(0, note.amplitude);
  if (!channel.envelope) {
    channel.level = 7 - 8 * note.amplitude;
    sendLevel(sound, channel);
  }
  channel.phase = ATTACK;
  channel.beat = TICKS_PER_BEAT;
  channel.stepTimer = 1;
  channel.pitchOffset = channel.section = channel.stepsLeft = 0;
  channel.basePitch = note.pitch;
  changePitch(sound, channel, note.pitch);
}

function joinChord(sound: Sound, channel: Channel, partners: number): void {
  if (channel.inChord || sound.partnersNeeded === 0) return;
  channel.inChord = true;
  sound.partnersNeeded = sound.partnersNeeded === null ? partners : sound.partnersNeeded - 1;
}

/** Says whether a chord has all its channels, and makes way for the next. */
function takeChord(sound: Sound): boolean {
  const isReady = sound.partnersNeeded === 0;
  if (isReady) sound.partnersNeeded = null;
  return isReady;
}

function lookForNote(sound: Sound, channel: Channel, chordReady: boolean): void {
  if (channel.phase !== FINISHED) channel.phase = RELEASE;
  if (channel.cut) {
    channel.cut = false;
    channel.length = 0;
    cancelSync(sound);
  }
  const next = channel.queue[0] as Note | undefined;
  if (next && (channel.inChord ? chordReady : next.sync === 0)) {
    startNote(sound, channel);
    return;
  }
  if (!next) channel.awake &&= channel.phase !== FINISHED;
  else joinChord(sound, channel, next.sync);
  rest(sound, channel);
}

function serve(sound: Sound, channel: Channel, chordReady: boolean): void {
  if (channel.cut || channel.length === 0) lookForNote(sound, channel, chordReady);
  if (channel.length !== 0 && channel.length !== FOR_EVER && --channel.beat === 0) {
    channel.beat = TICKS_PER_BEAT;
    channel.length--;
  }
  if (channel.length === 0) lookForNote(sound, channel, chordReady);
  runEnvelope(sound, channel);
}

/** The sound's share of the 100 Hz interrupt. Nothing queued is heard until this runs. */
export function tickSound(sound: Sound): void {
  const chordReady = takeChord(sound);
  for (let number = 3; number >= 0; number--) {
    if (sound.channels[number].awake) serve(sound, sound.channels[number], chordReady);
  }
}

/** Runs the sound alone for some centiseconds, and returns the writes for a game's tick to report. */
export function runSound(sound: Sound, centiseconds: number): SoundWrite[] {
  const writes: SoundWrite[] = [];
  for (let tick = 0; tick < centiseconds; tick++) {
    tickSound(sound);
    writes.push(...takeSoundWrites(sound, tick * 10));
  }
  return writes;
}
