import type { SoundWrite } from "../core/sound.ts";
import { createRoom } from "./room.ts";
import { type Effect, type Score, STEREO_REGISTERS, type Track } from "./score.ts";
import type { Synthesiser } from "./synthesiser.ts";
import { createVoices } from "./voices.ts";

/**
 * Loops a track and fires effects, as timed writes to `STEREO_REGISTERS` tell it.
 */
export function createStereoSynthesiser(score: Score, sampleRate: number): Synthesiser {
  const BLOCK = 64;
  const LONGEST_LAG_MS = 35;
  // Leaves room for an effect on top of the loudest bar.
  const GAIN = 0.66;
  const CEILING = 0.95;
  const DUCKED = 0.12;
  const PLAIN_ROOM_SECONDS = 1;
  // A note on the boundary of two blocks falls in the later, however the sums were rounded.
  const HAIR = 1e-8;
  const voices = createVoices(sampleRate);
  const room = createRoom(sampleRate);
  const blockSeconds = BLOCK / sampleRate;
  const recovery = Math.exp(-1 / (0.15 * sampleRate));
  const [left, right, wet] = [0, 0, 0].map(() => new Float32Array(BLOCK));
  const [music, effects] = [{ gain: 1 }, { gain: 1 }];
  const queue: SoundWrite[] = [];
  const values: number[] = [];
  values[STEREO_REGISTERS.musicVolume] = 100;
  values[STEREO_REGISTERS.effectsVolume] = 100;

  /** Where the playing of a piece has got to. */
  const cue = <Playing>(piece: Playing, pan = 0, pitch = 0) => ({ piece, pan, pitch, seconds: 0, next: 0 });
  let track: ReturnType<typeof cue<Track>> | undefined;
  let fired: ReturnType<typeof cue<Effect>>[] = [];
  let playheadMs = 0;
  let ducking = 1;
  let peak = CEILING;
  let used = BLOCK;

  const chosenTrack = (): Track | undefined => score.tracks[values[STEREO_REGISTERS.track] - 1];

  function write({ register, value }: SoundWrite): void {
    const effect = register === STEREO_REGISTERS.effect && score.effects[value - 1];
    if (effect) {
      const key = effect.inKey ? (chosenTrack()?.tonic ?? 0) : 0;
      fired.push(cue(effect, (values[STEREO_REGISTERS.pan] ?? 0) / 100, (values[STEREO_REGISTERS.pitch] ?? 0) + key));
    }
    values[register] = value;
  }

  function advance(playing: ReturnType<typeof cue<Effect>>, bus: typeof music, volume: number): void {
    const { notes } = playing.piece;
    playing.seconds += blockSeconds;
    while (playing.next < notes.length && notes[playing.next].start + HAIR < playing.seconds) {
      const note = notes[playing.next++];
      if (volume) voices.start({ ...note, pan: note.pan + playing.pan, pitch: note.pitch + playing.pitch }, bus);
    }
  }

  function mixBlock(): void {
    let due = 0;
    while (due < queue.length && queue[due].ms <= playheadMs) write(queue[due++]);
    if (due) queue.splice(0, due);
    playheadMs += blockSeconds * 1000;

    // Asked once the writes are in, so that a track which is stopped and chosen again at one moment carries on.
    const chosen = chosenTrack();
    if (chosen !== track?.piece) {
      voices.damp(music);
      track = chosen && cue(chosen);
    }

    const musicVolume = (values[STEREO_REGISTERS.musicVolume] / 100) ** 2;
    const effectsVolume = (values[STEREO_REGISTERS.effectsVolume] / 100) ** 2;
    if (track) {
      advance(track, music, musicVolume);
      // Only the notes start again: those still ringing, and the room, carry across the join.
      if (track.seconds > track.piece.seconds) {
        track.seconds -= track.piece.seconds + blockSeconds;
        track.next = 0;
        advance(track, music, musicVolume);
      }
    }
    let duck = 1;
    for (const effect of fired) {
      advance(effect, effects, effectsVolume);
      // The music does not make way for an effect that is turned too low to fill the gap.
      if (effect.piece.ducks) duck = 1 - (1 - DUCKED) * Math.min(1, (2 * effectsVolume) / (musicVolume || 1));
    }
    if (fired.length) fired = fired.filter(({ piece, seconds }) => seconds < piece.seconds);
    ducking += (duck - ducking) * blockSeconds * (duck < ducking ? 30 : 4);
    music.gain = GAIN * musicVolume * ducking;
    effects.gain = GAIN * effectsVolume;

    left.fill(0);
    right.fill(0);
    wet.fill(0);
    voices.mix(left, right, wet);
    room(left, right, wet, track?.piece.room ?? PLAIN_ROOM_SECONDS);

    // A limiter, for when many loud things come at once.
    let highest = peak;
    for (let at = 0; at < BLOCK; at++) {
      highest = Math.max(highest * recovery, CEILING, Math.abs(left[at]), Math.abs(right[at]));
      left[at] *= CEILING / highest;
      right[at] *= CEILING / highest;
    }
    peak = highest;
  }

  return {
    schedule(startMs, writes) {
      for (const write of writes) queue.push({ ...write, ms: startMs + write.ms });
    },
    follow(ms) {
      playheadMs = Math.min(ms, Math.max(playheadMs, ms - LONGEST_LAG_MS));
    },
    render(toLeft, toRight) {
      for (let at = 0; at < toLeft.length; at++, used++) {
        if (used === BLOCK) {
          mixBlock();
          used = 0;
        }
        toLeft[at] = left[used];
        toRight[at] = right[used];
      }
    },
  };
}

/** The first `ms` of what a score plays for these writes, as left and right samples from -1 to 1. */
export function renderStereo(
  score: Score,
  writes: readonly SoundWrite[],
  ms: number,
  sampleRate = 48_000,
): [Float32Array, Float32Array] {
  const synthesiser = createStereoSynthesiser(score, sampleRate);
  const [left, right] = [0, 0].map(() => new Float32Array(Math.round((ms * sampleRate) / 1000)));
  synthesiser.schedule(0, writes);
  synthesiser.render(left, right);
  return [left, right];
}
