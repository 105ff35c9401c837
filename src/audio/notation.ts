import type { Instrument, Piece, ScoreNote } from "./score.ts";

/** A drum's letter, its sound and the pitch that it is tuned to. */
export type Kit = readonly (readonly [letter: string, instrument: Instrument, pitch?: number])[];

/** One member of the band. */
export interface Player {
  readonly role: "melody" | "harmony" | "bass" | "drums";
  readonly instrument?: Instrument;
  readonly kit?: Kit;
  readonly level: number;
  readonly pan?: number;
  readonly wet?: number;
  /** Notes taken from a chord start in the octave above this one, which keeps each voice close to its last note. */
  readonly lowest?: string;
  /** Semitones added to notes that are written by name. */
  readonly transpose?: number;
  /** Seconds between the notes of a chord. */
  readonly strum?: number;
}

/** Bars for a player, repeated to fill the section. docs/programmers/music.md describes the notation. */
export type Line = readonly [player: Player, bars: string];

export type Section = readonly [chords: string, ...lines: Line[]];

export interface Tune {
  /** Beats to the minute. */
  readonly tempo: number;
  /** Beats to the bar. */
  readonly beats: number;
  /** In each stretch of so many beats, the first half takes this share of the time. */
  readonly swing?: readonly [beats: number, share: number];
  readonly sections: readonly Section[];
}

interface Chord {
  /** In semitones from C, like `bass`. The root, third and fifth come first. */
  readonly tones: readonly number[];
  readonly bass: number;
}

/** A sign with its place and length, in bars. */
interface Slot {
  readonly sign: string;
  readonly at: number;
  bars: number;
}

const CHORD_SHAPES: readonly (readonly [string, ...number[]])[] = [
  ["", 0, 4, 7],
  ["m", 0, 3, 7],
  ["sus", 0, 5, 7],
  ["6", 0, 4, 7, 9],
  ["m6", 0, 3, 7, 9],
  ["7", 0, 4, 7, 10],
  ["m7", 0, 3, 7, 10],
  ["maj7", 0, 4, 7, 11],
];

/** A note's name as semitones: `f#` or `Bb` from C, and `c4` is 60. */
export function pitchOf(name: string): number {
  const [, letter, accidental, octave] = /^([a-g])([#b]?)(\d?)$/.exec(name.toLowerCase()) ?? [];
  if (!letter) throw new Error(`"${name}" is not a note, such as f#4.`);
  return "c d ef g a b".indexOf(letter) + "b_#".indexOf(accidental || "_") - 1 + (octave ? 12 * +octave + 12 : 0);
}

function chordOf(name: string): Chord {
  const [, root, kind, bass = root] = /^([A-G][#b]?)(\w*)(?:\/([A-G][#b]?))?$/.exec(name) ?? [];
  const [, ...shape] = CHORD_SHAPES.find(([known]) => known === kind) ?? [];
  if (!shape.length) throw new Error(`"${name}" is not a chord, such as F#m7.`);
  return { tones: shape.map((step) => pitchOf(root) + step), bass: pitchOf(bass) };
}

const barsOf = (text: string): string[] => text.split("|").filter((bar) => bar.trim());

/** A bar is shared equally among its words, and a word among the signs that commas part. */
function slotsOf(bars: readonly string[], count: number): Slot[] {
  if (count % bars.length !== 0) throw new Error(`${bars.length} bars do not fit into ${count}: "${bars[0] ?? ""}".`);
  const slots: Slot[] = [];
  for (let bar = 0; bar < count; bar++) {
    bars[bar % bars.length].match(/\S+/g)?.forEach((word, place, words) => {
      word.split(",").forEach((sign, part, signs) => {
        const length = 1 / words.length / signs.length;
        const last = slots.at(-1);
        if (sign === "-" && last) last.bars += length;
        else slots.push({ sign, at: bar + place / words.length + part * length, bars: length });
      });
    });
  }
  return slots.filter(({ sign }) => sign !== ".");
}

/** The first note at or above `lowest` that has this tone's name. */
const above = (lowest: number, tone: number): number => lowest + ((tone - lowest + 240) % 12);

function pitchesOf(sign: string, lowest: number, transpose: number, chord: Chord, nextChord: Chord): number[] {
  if (/^[a-g].*\d$/i.test(sign)) return [pitchOf(sign) + transpose];
  const voicing = chord.tones.map((tone) => above(lowest, tone)).sort((low, high) => low - high);
  const bass = above(lowest, chord.bass);
  if (sign === "X") return voicing;
  if (/^[1-9]$/.test(sign)) {
    return [voicing[(+sign - 1) % voicing.length] + 12 * Math.floor((+sign - 1) / voicing.length)];
  }
  const [, third, fifth] = chord.tones;
  const figures = [bass, above(bass, third), above(lowest, fifth), bass + 12, above(lowest, nextChord.bass) - 1];
  const pitch = figures[[..."RTFON"].indexOf(sign)];
  if (pitch === undefined) throw new Error(`"${sign}" is not a note, such as f#4, or a part of the chord.`);
  return [pitch];
}

function drumsOf(sign: string, kit: Kit): [Instrument, number][] {
  return [...sign].map((letter) => {
    const [, instrument, pitch = 60] = kit.find(([known]) => known === letter) ?? [];
    if (!instrument) throw new Error(`"${letter}" is not a drum of the kit.`);
    return [instrument, pitch];
  });
}

/** Turns a written tune into timed notes. Throws an error that quotes whatever it cannot read. */
export function readTune({ tempo, beats, swing: [pair, share] = [1, 0.5], sections }: Tune): Piece {
  // Places are sums of fractions, so one that is on a boundary may fall just short of it.
  const HAIR = 1e-6;
  const notes: ScoreNote[] = [];
  let barsBefore = 0;

  function secondsAt(bar: number): number {
    const pairs = ((barsBefore + bar) * beats) / pair;
    const lean = (1 - Math.abs(2 * (pairs % 1) - 1)) * (share - 0.5);
    return ((pairs + lean) * pair * 60) / tempo;
  }

  sections.forEach(([chordText, ...lines], index) => {
    const count = barsOf(chordText).length;
    const changes = slotsOf(barsOf(chordText), count).map(({ sign, at }) => ({ at, chord: chordOf(sign) }));
    const following = chordOf(sections[(index + 1) % sections.length][0].match(/[^\s|]+/)?.[0] ?? "");
    for (const [player, text] of lines) {
      const { instrument = [], kit, level, pan = 0, wet = 0.2, strum = 0, transpose = 0 } = player;
      const lowest = pitchOf(player.lowest ?? "g3");
      for (const { sign, at, bars } of slotsOf(barsOf(text), count)) {
        const now = changes.findLastIndex((change) => change.at < at + HAIR);
        const signs = sign.replace(/[!?]$/, "");
        const sounds = kit
          ? drumsOf(signs, kit)
          : signs
              .split("+")
              .flatMap((one) =>
                pitchesOf(one, lowest, transpose, changes[now].chord, changes[now + 1]?.chord ?? following),
              )
              .map((pitch): [Instrument, number] => [instrument, pitch]);
        // A player leans on the beat, and no two notes are struck quite alike.
        const stress = (at * beats + HAIR) % 1 < 2 * HAIR ? 1 : 0.88;
        const force = (sign.endsWith("!") ? 1.25 : sign.endsWith("?") ? 0.5 : stress) * (1 + Math.sin(at * 97) / 16);
        const start = secondsAt(at);
        const length = (secondsAt(at + bars) - start) * 0.92;
        sounds.forEach(([instrument, pitch], order) => {
          notes.push({ start: start + order * strum, length, pitch, instrument, force, level, pan, wet });
        });
      }
    }
    barsBefore += count;
  });
  return { notes: notes.sort((early, late) => early.start - late.start), seconds: secondsAt(0) };
}
