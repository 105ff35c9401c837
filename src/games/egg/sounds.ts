import { createSound, defineEnvelope, type Sound } from "../../machines/bbc/index.ts";
import type { Edition } from "./edition.ts";
import { EGG } from "./rules/grid.ts";
import type { Harry } from "./rules/harry.ts";
import type { Turn } from "./rules/turn.ts";

/** The four numbers of a SOUND statement. */
export type SoundCall = readonly [channel: number, envelope: number, pitch: number, duration: number];

// The &10 cuts off whatever the channel is playing.
const NOISE_AT_ONCE = 0x10;
const TONE_AT_ONCE = 0x13;
const TONE_QUEUED = 3;

const BLIP = 1;
const HELD_NOTE = 2;
const BURST = 3;

const HIGH_NOISE = 4;
const MEDIUM_NOISE = 5;
const LOW_NOISE = 6;

export function createEggSound(): Sound {
  const sound = createSound();
  defineEnvelope(sound, BLIP, [1, 0, 0, 0, 0, 0, 0, 126, -50, 0, 0, 100, 0]);
  defineEnvelope(sound, HELD_NOTE, [1, 0, 0, 0, 0, 0, 0, 126, -2, 0, -5, 126, 100]);
  defineEnvelope(sound, BURST, [1, 0, 0, 0, 0, 0, 0, 50, 0, 0, -25, 100, 0]);
  return sound;
}

function footstepPitch({ state, airtime }: Harry): number {
  if (state === "jump") return (airtime <= 10 ? 150 + 2 * airtime : 190 - 2 * airtime) & 255;
  if (state === "fall") return (110 - 2 * airtime) & 255;
  return state === "climb" ? 150 : 100;
}

/** The sounds of the tick that has just run. */
export function turnSounds({ harry, pickedUp, ticks }: Turn): SoundCall[] {
  const calls: SoundCall[] = [];
  if (pickedUp) calls.push([NOISE_AT_ONCE, BURST, pickedUp === EGG ? LOW_NOISE : MEDIUM_NOISE, 4]);
  const moved = harry.dx !== 0 || (harry.dy !== 0 && harry.state !== "lift");
  if (moved && ticks % 2) calls.push([TONE_AT_ONCE, BLIP, footstepPitch(harry), 1]);
  return calls;
}

export const BONUS_SOUND: SoundCall = [NOISE_AT_ONCE, BLIP, HIGH_NOISE, 1];

export const tuneSounds = ({ tune }: Edition): SoundCall[] =>
  tune.map(([pitch, duration]) => [TONE_QUEUED, HELD_NOTE, pitch, duration]);
