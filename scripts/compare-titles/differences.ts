// How two runs of a title differ, in ways that forgive another font and the luck of the game.
import { createScreen } from "../../src/machines/bbc/index.ts";
import { modeOf as modeNumbered } from "../../src/machines/bbc/vdu/modes.ts";
import { characterAtCursor } from "../../src/machines/bbc/vdu/text.ts";
import { COLUMNS_SHOWN, START_ADDRESS, TELETEXT } from "../../src/machines/bbc/video/registers.ts";
import { type Checkpoint, HEIGHT, type Recording, WIDTH } from "./recording.ts";

export interface Difference {
  /** From 100, for a fault, down. */
  readonly weight: number;
  readonly what: string;
}

const BLOCK = 32;
const LEAST_LIKENESS = 0.55;
const LEAST_WORDS = 4;
const FEWEST_SOUNDS = 5;
const MOST_SOUND_RATIO = 4;
const MODE = 0x355;

/** How many pixels of each colour but black there are in each block of the picture. */
function inkOf({ picture }: Checkpoint): Uint16Array {
  const counts = new Uint16Array((8 * WIDTH * HEIGHT) / BLOCK ** 2);
  for (let at = 0; at < picture.length; at++) {
    const block = Math.floor(at / WIDTH / BLOCK) * (WIDTH / BLOCK) + Math.floor((at % WIDTH) / BLOCK);
    if (picture[at]) counts[8 * block + picture[at]]++;
  }
  return counts;
}

/** From 0 to 1. Square roots keep a plain background from hiding what is on it. */
function likeness(first: Uint16Array, second: Uint16Array): number {
  let shared = 0;
  let all = 0;
  for (let at = 0; at < first.length; at++) {
    shared += 2 * Math.sqrt(Math.min(first[at], second[at]));
    all += Math.sqrt(first[at]) + Math.sqrt(second[at]);
  }
  return all ? shared / all : 1;
}

/** The screen's rows, read in the machine's own font. */
export function textOf({ ram, crtc, videoControl }: Checkpoint, font: Uint8Array): string[] {
  const screen = createScreen(videoControl & TELETEXT ? 7 : ram[MODE] % 7);
  const start = (crtc[START_ADDRESS] << 8) | crtc[START_ADDRESS + 1];
  screen.memory.set(ram.subarray(screen.mode.base), screen.mode.base);
  screen.font.set(font, 32 * 8);
  screen.start = Math.max(screen.mode.base, videoControl & TELETEXT ? 0x7c00 | (start & 0x3ff) : (8 * start) & 0x7fff);
  return Array.from({ length: screen.mode.rows }, (_, y) =>
    Array.from({ length: screen.mode.columns }, (_, x) => {
      screen.textCursor = { x, y };
      return String.fromCharCode(characterAtCursor(screen) & 127).replace(/[^ -~]/, " ");
    }).join(""),
  );
}

const wordsOf = (checkpoint: Checkpoint, font: Uint8Array): Set<string> =>
  new Set(
    textOf(checkpoint, font)
      .join(" ")
      .match(/[A-Za-z]{3,}/g),
  );

const modeOf = ({ videoControl, crtc }: Checkpoint): string =>
  `&${(videoControl & 0x1e).toString(16)} by ${crtc[COLUMNS_SHOWN]}`;

const isBlack = ({ picture }: Checkpoint): boolean => picture.reduce((lit, colour) => lit + +(colour > 0), 0) < 20;

const soundsIn = ({ checkpoints }: Recording): number =>
  // The real machine beeps as it starts.
  checkpoints.slice(1).reduce((sum, { sounds }) => sum + sounds, 0);

const screenOf = ({ ram, videoControl }: Checkpoint): Uint8Array =>
  ram.subarray(modeNumbered(videoControl & TELETEXT ? 7 : ram[MODE] % 7).base);

function unlike(first: Checkpoint, second: Checkpoint): number {
  const screen = screenOf(first);
  const other = second.ram.subarray(-screen.length);
  return screen.reduce((count, byte, at) => count + +(byte !== other[at]), 0);
}

/** At each checkpoint, how many bytes of the screen's memory differ. */
export const unlikeBytes = (ours: Recording, theirs: Recording): number[] =>
  ours.checkpoints.map((own, stage) => unlike(own, theirs.checkpoints[stage]));

const isStill = ({ checkpoints }: Recording, stage: number): boolean =>
  stage > 0 && !unlike(checkpoints[stage - 1], checkpoints[stage]);

/** The worst first. One machine may be a little ahead, so a checkpoint may match the other's last or next. */
export function differencesOf(ours: Recording, theirs?: Recording): Difference[] {
  if (ours.fault) return [{ weight: 100, what: `fault in stage ${ours.checkpoints.length}: ${ours.fault}` }];
  if (!theirs) return [];
  const found: Difference[] = [];
  const theirInk = theirs.checkpoints.map(inkOf);
  for (const [stage, own] of ours.checkpoints.entries()) {
    const other = theirs.checkpoints[stage];
    const near = <Item>(items: readonly Item[]): Item[] => items.slice(Math.max(0, stage - 1), stage + 2);
    // A difference that lasts to the end matters most.
    const note = (weight: number, what: string): number =>
      found.push({
        weight: stage === ours.checkpoints.length - 1 ? 2 * weight : weight,
        what: `${stage + 1}: ${what}`,
      });
    const ink = inkOf(own);
    const best = Math.max(...near(theirInk).map((their) => likeness(ink, their)));
    if (isBlack(own) && !near(theirs.checkpoints).some(isBlack)) note(15, "black screen");
    else if (best < LEAST_LIKENESS && !near(theirs.checkpoints).map(modeOf).includes(modeOf(own))) {
      note(12, `mode ${modeOf(own)}, not ${modeOf(other)}`);
    } else if (best < LEAST_LIKENESS) note(Math.round(12 * (1 - best)), `picture ${Math.round(100 * best)}% alike`);
    else if (ours.font === theirs.font && isStill(ours, stage) && isStill(theirs, stage) && unlike(own, other)) {
      note(2, `${unlike(own, other)} bytes of a still screen`);
    } else if (own.videoControl & other.videoControl & TELETEXT) {
      const known = near(theirs.checkpoints).map((their) => wordsOf(their, theirs.font));
      const words = [...wordsOf(own, ours.font)];
      const strange = words.filter((word) => !known.some((set) => set.has(word)));
      if (strange.length >= Math.max(LEAST_WORDS, words.length / 2)) note(3, `text ${strange.slice(0, 5).join(" ")}`);
    }
  }
  const sounds = [soundsIn(ours), soundsIn(theirs)];
  if (Math.max(...sounds) >= FEWEST_SOUNDS + MOST_SOUND_RATIO * Math.min(...sounds)) {
    found.push({ weight: 5, what: `${sounds[0]} sounds, not ${sounds[1]}` });
  }
  return found.sort((first, second) => second.weight - first.weight);
}
