import type { SoundWrite } from "../../core/index.ts";
import { beep, edges, FRAME_MS, silence, tone } from "../../machines/spectrum/index.ts";

/**
 * Each sound is the number of ticks in a step, then its steps: a pitch in semitones above middle C, "-" to hold it,
 * "." for a rest, "c" and a pitch for a click, or "n" and a number for noise, which is deeper as the number grows.
 * "0/12" starts a note with a dab of bass, which is as near as one bit comes to a chord.
 *
 * There is only one speaker, so a sound gives way to itself and to those below it.
 */
const SOUNDS = {
  step: "1 c14",
  push: "1 c-10",
  dig: "1 n18",
  swing: "1 n2 n3",
  hatch: "2 26 31 . 26 33",
  bounce: "1 -12 -7",
  tip: "2 c24 c21 c24 c21",
  pickUp: "2 7 14",
  toss: "1 5 9 13 16 19 21",
  strike: "1 31 19",
  kick: "1 n20 -5 3 10 15",
  daze: "2 33 28 32 26 30",
  appear: "2 19 24",
  return: "5 n40 n34 n28 n22 n17 n12 n8 n5 n3 n2",
  explode: "3 n3 n6 n10 n16 n24 n32 n40",
  burst: "2 n5 n12 -5 n20 12 19",
  gate: "2 12 16 19 24 28",
  squash: "2 34 29 n8 17 n16 5",
  sentHome: "3 24 18 12 6 0 6",
  move: "1 19",
  choose: "2 12 19",
  extraLife: "3 24 28 31 24 28 31 36 -",
  open: "4 12 16 19 24 . 19 24 - -",
  super: "4 0/12 16 19 5/17 21 24 7/19 23 26 0/24 28 31 36 - 31 36 - - -",
  out: "6 0/12 7 12 4/16 12 16 7/19 - 23 0/24 - -",
  caught: "5 19 18 15 14 11 10 7 - n30 n40",
  gameOver: "12 -3/12 - 11 -7/9 - 5 -8/4 8 11 -3/9 - -",
  tune: `8
    -12/12 - 7 -5/4 7 12  -5/14 - 11 -10/7 - -  -7/9 12 17 -12/16 14 12  -5/14 - - -17/7 - .
    -12/12 - 7 -5/4 7 12  -15/16 - 14 -7/12 - 9  -5/7 12 16 -17/14 9 11  -12/12 - - -12/0 - .
    -7/17 - 17 -3/21 19 17  -12/16 - 16 -8/19 - 16  -5/14 16 17 -10/14 11 7  -12/12 14 16 -8/19 - .
    -7/17 - 17 -3/21 19 17  -12/16 19 16 -15/12 - 9  -5/7 12 16 -17/14 9 11  -12/12 - -`,
  // The pilot tone of a tape, and then its data.
  tape: "30 19.5 n4 n5 n4 n5",
};

export type SoundName = keyof typeof SOUNDS;

/** What the speaker is in the middle of. */
export interface Voice {
  sound: SoundName | undefined;
  ticks: number;
  /** A shift register for noise. */
  noise: number;
}

export const SOUND_NAMES = Object.keys(SOUNDS);
const SCORES = Object.fromEntries(
  Object.entries(SOUNDS).map(([name, text]) => {
    const [pace, ...steps] = text.split(/\s+/);
    return [name, { pace: +pace, steps }];
  }),
);
const CLICK_SECONDS = 0.004;
const BASS_TICKS = 2;
const FRAME_CYCLES = 69_888;
const NOISE_CYCLES = 300;
/** Noise is thin pulses, which are quieter than a square wave. */
const PULSE_CYCLES = 160;

export function play(voice: Voice, sound: SoundName): void {
  if (voice.sound && SOUND_NAMES.indexOf(voice.sound) > SOUND_NAMES.indexOf(sound)) return;
  voice.sound = sound;
  voice.ticks = 0;
}

/** Cuts a tune short. The next tick finds it finished, and stops the speaker. */
export function hush(voice: Voice): void {
  voice.sound = "step";
  voice.ticks = 1;
}

function noise(voice: Voice, depth: number): SoundWrite[] {
  const waits = [PULSE_CYCLES];
  for (let cycles = PULSE_CYCLES; ; ) {
    voice.noise = (voice.noise * 75 + 74) % 65_537;
    const gap = 1 + (voice.noise % (depth * NOISE_CYCLES * 2));
    cycles += gap + PULSE_CYCLES;
    if (cycles >= FRAME_CYCLES) return edges(0, waits);
    waits.push(gap, PULSE_CYCLES);
  }
}

/** What the speaker does in this tick. */
export function sing(voice: Voice): SoundWrite[] {
  if (!voice.sound) return [];
  const { pace, steps } = SCORES[voice.sound];
  const at = Math.floor(voice.ticks / pace);
  const into = voice.ticks % pace;
  const step = steps[at];
  voice.ticks++;
  // A click or a noise leaves the speaker still, so a footstep is one message to the audio thread and not two.
  const endsItself = at === steps.length - 1 && into === pace - 1 && (step[0] === "c" || step[0] === "n");
  if (!step || endsItself) voice.sound = undefined;
  if (!step || step === ".") return [silence(0)];
  if (step[0] === "n") return noise(voice, +step.slice(1));
  if (step[0] === "c") return into ? [] : beep(0, CLICK_SECONDS, +step.slice(1));
  const [first, second = first] = step.split("/");
  const writes = step === "-" || (into && into !== BASS_TICKS) ? [] : [tone(0, +(into ? second : first))];
  // A breath parts two slow notes of the same pitch.
  if (pace > 3 && into === pace - 1 && steps[at + 1] !== "-") writes.push(silence(FRAME_MS / 4));
  return writes;
}
