import { readTune, type Score, STEREO_REGISTERS } from "../../../audio/index.ts";
import { pitchOf } from "../../../audio/notation.ts";
import type { Dial, SoundWrite } from "../../../core/index.ts";
import { EFFECTS, type WrittenEffect } from "./effects.ts";
import { CASTLE } from "./tracks/castle.ts";
import { ENDING } from "./tracks/ending.ts";
import { FACTORY } from "./tracks/factory.ts";
import { FARMYARD } from "./tracks/farmyard.ts";
import { MOUNTAIN } from "./tracks/mountain.ts";
import { ORCHARD } from "./tracks/orchard.ts";
import { TITLE } from "./tracks/title.ts";
import { WINDMILL } from "./tracks/windmill.ts";

export const SONGS = [
  ["title", TITLE],
  ["farmyard", FARMYARD],
  ["orchard", ORCHARD],
  ["windmill", WINDMILL],
  ["factory", FACTORY],
  ["castle", CASTLE],
  ["mountain", MOUNTAIN],
  ["ending", ENDING],
] as const;

export type TrackName = (typeof SONGS)[number][0];
export type EffectName = (typeof EFFECTS)[number][0];

export const DIALS: Readonly<Record<string, Dial>> = {
  music: { label: "Music", register: STEREO_REGISTERS.musicVolume, initial: 80 },
  effects: { label: "Sound effects", register: STEREO_REGISTERS.effectsVolume, initial: 100 },
};

/** How far to one side the edge of the screen sounds. All the way is tiring on headphones. */
const WIDEST_PAN = 70;

export const createChip = (): Score => ({
  tracks: SONGS.map(([, song]) => ({
    ...readTune(song),
    // The keynote nearest to C, so that effects in key stay near their written pitch.
    tonic: ((pitchOf(song.key.split(" ")[0]) + 6) % 12) - 6,
    room: song.room,
  })),
  effects: EFFECTS.map(([, { lines, ...effect }]: readonly [string, WrittenEffect]) => ({
    ...effect,
    ...readTune({ tempo: 60 / effect.seconds, beats: 1, sections: [["C", ...lines]] }),
  })),
});

/** Loops a track, or with no name stops the music. A track that is already playing carries on. */
export const playTrack = (name?: TrackName): SoundWrite[] => [
  { ms: 0, register: STEREO_REGISTERS.track, value: SONGS.findIndex(([known]) => known === name) + 1 },
];

/** Fires an effect from a place `across` the screen, where 0 is the left edge and 1 the right. */
export const playEffect = (name: EffectName, across = 0.5, semitones = 0): SoundWrite[] =>
  [
    [STEREO_REGISTERS.pan, Math.round((2 * across - 1) * WIDEST_PAN)],
    [STEREO_REGISTERS.pitch, semitones],
    [STEREO_REGISTERS.effect, EFFECTS.findIndex(([known]) => known === name) + 1],
    [STEREO_REGISTERS.effect, 0],
  ].map(([register, value]) => ({ ms: 0, register, value }));
