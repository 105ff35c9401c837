import { type Input, type Keystroke, NO_INPUT } from "../input.ts";
import { fields, flag, listOf, number, optional, type Schema, text, where, whole } from "../schema.ts";

/** The input of every tick of a run, as stretches of ticks with the same input. */
export interface Recording {
  readonly inputs: Input[];
  /** For each stretch, how many ticks have been played when it ends. */
  readonly ends: number[];
}

/** A recording for JSON: each different input once, then pairs of a place in that list and a count of ticks. */
export interface StoredRecording {
  readonly inputs: readonly Partial<Input>[];
  readonly plays: readonly number[];
}

/** No mouse moves further in a tick, and no keyboard types more. */
const FURTHEST_MOVE = 100_000;
const LONGEST_LIST = 1000;

export const lengthOf = ({ ends }: Recording): number => ends.at(-1) ?? 0;

const isSteady = ({ pressed, typed, pointer }: Input): boolean =>
  !pressed.length && !typed.length && !pointer.dx && !pointer.dy;

const continues = (last: Input, input: Input): boolean =>
  isSteady(last) &&
  isSteady(input) &&
  last.held.length === input.held.length &&
  last.held.every((button, at) => button === input.held[at]);

export function append({ inputs, ends }: Recording, input: Input): void {
  const last = inputs.length - 1;
  if (last >= 0 && continues(inputs[last], input)) ends[last]++;
  else {
    inputs.push(input);
    ends.push((ends[last] ?? 0) + 1);
  }
}

export function recordingOf(inputs: Iterable<Input>): Recording {
  const recording = { inputs: [], ends: [] };
  for (const input of inputs) append(recording, input);
  return recording;
}

function stretchAt({ ends }: Recording, tick: number): number {
  let low = 0;
  let high = ends.length - 1;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (ends[middle] > tick) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The input of a tick, counted from 0. */
export const inputAt = (recording: Recording, tick: number): Input => recording.inputs[stretchAt(recording, tick)];

/** Forgets all but the first `ticks`. */
export function truncate(recording: Recording, ticks: number): void {
  if (ticks >= lengthOf(recording)) return;
  const stretches = ticks && stretchAt(recording, ticks - 1) + 1;
  recording.inputs.length = recording.ends.length = stretches;
  if (stretches) recording.ends[stretches - 1] = ticks;
}

const withoutEmpties = ({ held, pressed, typed, pointer }: Input): Partial<Input> => ({
  ...(held.length && { held }),
  ...(pressed.length && { pressed }),
  ...(typed.length && { typed }),
  ...((pointer.dx || pointer.dy) && { pointer }),
});

/** A run is stored every few seconds, and an hour's has too many inputs to spell out afresh each time. */
const spellings = new WeakMap<Input, string>();

function spell(input: Input): string {
  const spelling = spellings.get(input) ?? JSON.stringify(withoutEmpties(input));
  spellings.set(input, spelling);
  return spelling;
}

/** Stores the first `ticks`. */
export function storeRecording({ inputs, ends }: Recording, ticks: number): StoredRecording {
  const places = new Map<string, number>();
  const plays: number[] = [];
  for (let at = 0, from = 0; from < ticks; from = ends[at++]) {
    const spelling = spell(inputs[at]);
    if (!places.has(spelling)) places.set(spelling, places.size);
    plays.push(places.get(spelling) as number, Math.min(ends[at], ticks) - from);
  }
  return { inputs: [...places.keys()].map((spelling) => JSON.parse(spelling)), plays };
}

const BUTTONS = optional(listOf(text(), LONGEST_LIST));
const MOVE = number(-FURTHEST_MOVE, FURTHEST_MOVE);

const INPUT = fields<Partial<Input>>({
  held: BUTTONS,
  pressed: BUTTONS,
  typed: optional(listOf(fields<Keystroke>({ code: text(), text: text(1), repeat: flag() }), LONGEST_LIST)),
  pointer: optional(fields<Input["pointer"]>({ dx: MOVE, dy: MOVE })),
});

export const STORED_RECORDING: Schema<StoredRecording> = where(
  fields<StoredRecording>({ inputs: listOf(INPUT), plays: listOf(whole(0, 2 ** 32)) }),
  ({ inputs, plays }) => plays.length % 2 === 0 && plays.every((one, at) => (at % 2 ? one > 0 : one < inputs.length)),
);

export function openRecording({ inputs, plays }: StoredRecording): Recording {
  const filled = inputs.map((input) => ({ ...NO_INPUT, ...input }));
  const recording: Recording = { inputs: [], ends: [] };
  for (let at = 0; at < plays.length; at += 2) {
    recording.inputs.push(filled[plays[at]]);
    recording.ends.push(lengthOf(recording) + plays[at + 1]);
  }
  return recording;
}
