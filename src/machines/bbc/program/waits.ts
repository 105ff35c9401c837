// BASIC's statements and functions that wait. A program is resumed once in each centisecond.
import type { TextField } from "../../../core/game.ts";
import { until, type Waiting, waits } from "../../../core/program/waiting.ts";
import { readLine } from "../os/console.ts";
import { nextCharacter } from "../os/keyboard.ts";
import type { Bbc } from "../os/machine.ts";
import { playSound } from "../sound/queue.ts";

/** Where BASIC reads a line into, and how long that may be. */
const LINE = 0x600;
const LONGEST_LINE = 238;
/** A phone types its whole line afresh at each change, and the keyboard's buffer holds 31 characters. */
const LONGEST_ON_A_PHONE = 29;
/** About as often as BASIC could, so that a loop which only polls still lets time pass. */
const POLLS_A_CENTISECOND = 10;

const polls = new WeakMap<Bbc, { uptime: number; count: number }>();
/** For each machine that is in `input`, the most that it will take. */
const lineLimits = new WeakMap<Bbc, number>();

function* poll(bbc: Bbc): Waiting {
  const before = polls.get(bbc);
  const count = before?.uptime === bbc.uptime ? before.count + 1 : 1;
  polls.set(bbc, { uptime: bbc.uptime, count });
  if (count > POLLS_A_CENTISECOND) yield;
}

const lineOf = ({ memory }: Bbc, length: number): string =>
  String.fromCharCode(...memory.subarray(LINE, LINE + length)).replaceAll("`", "£");

/** The screen is shown, keys queue and sounds go on meanwhile. */
export const delay = waits("delay", function* (bbc: Bbc, centiseconds: number): Waiting {
  const end = bbc.uptime + centiseconds;
  yield* poll(bbc);
  while (bbc.uptime < end) yield;
});

/** *FX 19: waits for the next of the 50 frames in a second. */
export const vsync = waits("vsync", function* ({ screen }: Bbc): Waiting {
  for (const { frames } = screen.video; screen.video.frames === frames; ) yield;
});

/** GET: waits for a key, and gives its character's code. */
export const get = waits("get", (bbc: Bbc) => until(() => nextCharacter(bbc)));

/** INKEY with a time limit: as `get`, but gives -1 if no key comes in time. */
export const getWithin = waits("getWithin", function* (bbc: Bbc, centiseconds: number): Waiting<number> {
  if (centiseconds < 0) throw new Error("getWithin takes a time. For a negative INKEY, call isKeyDown.");
  const end = bbc.uptime + centiseconds;
  yield* poll(bbc);
  return yield* until(() => nextCharacter(bbc) ?? (bbc.uptime >= end ? -1 : undefined));
});

/** INPUT LINE: lets the player type and correct a line, and gives it after RETURN. */
export const input = waits("input", function* (bbc: Bbc, most: number = LONGEST_LINE): Waiting<string> {
  const longest = Math.min(most, LONGEST_LINE);
  lineLimits.set(bbc, longest);
  const { length } = yield* until(() => readLine(bbc, { address: LINE, longest, lowestCode: 32, highestCode: 255 }));
  lineLimits.delete(bbc);
  return lineOf(bbc, length);
});

/** SOUND, which waits while the channel's queue is full. */
export const sound = waits(
  "sound",
  function* (bbc: Bbc, channel: number, amplitude: number, pitch: number, duration: number): Waiting {
    while (!playSound(bbc.sound, channel, amplitude, pitch, duration)) yield;
  },
);

/** The line that `input` is waiting for, if it is. */
export function textFieldOf(bbc: Bbc): TextField | undefined {
  const longest = lineLimits.get(bbc);
  if (longest === undefined) return undefined;
  const text = lineOf(bbc, bbc.waiting.length ?? 0);
  return { label: "Type here", text, longest: Math.min(longest, LONGEST_ON_A_PHONE) };
}
