import { type Input, type Keystroke, NO_INPUT } from "./input.ts";
import { isRecord, isWhole } from "./save.ts";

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
  let [low, high] = [0, ends.length - 1];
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

/** Stores the first `ticks`. */
export function storeRecording(recording: Recording, ticks: number): StoredRecording {
  const [inputs, ends] = [[...recording.inputs], [...recording.ends]];
  truncate({ inputs, ends }, ticks);
  const places = new Map<string, number>();
  const plays = inputs.flatMap((input, at) => {
    const text = JSON.stringify(withoutEmpties(input));
    if (!places.has(text)) places.set(text, places.size);
    return [places.get(text) as number, ends[at] - (ends[at - 1] ?? 0)];
  });
  return { inputs: [...places.keys()].map((text) => JSON.parse(text)), plays };
}

const isListOf = (list: unknown, isItem: (item: unknown) => boolean): boolean =>
  Array.isArray(list) && list.length <= LONGEST_LIST && list.every(isItem);

const isKeystroke = (stroke: unknown): stroke is Keystroke =>
  isRecord(stroke) &&
  typeof stroke.code === "string" &&
  typeof stroke.text === "string" &&
  stroke.text.length <= 1 &&
  typeof stroke.repeat === "boolean";

function isInput(stored: unknown): boolean {
  if (!isRecord(stored)) return false;
  const { held, pressed, typed, pointer } = { ...NO_INPUT, ...stored };
  return (
    [held, pressed].every((buttons) => isListOf(buttons, (button) => typeof button === "string")) &&
    isListOf(typed, isKeystroke) &&
    isRecord(pointer) &&
    [pointer.dx, pointer.dy].every((move) => typeof move === "number" && Math.abs(move) <= FURTHEST_MOVE)
  );
}

export function isStoredRecording(data: unknown): data is StoredRecording {
  if (!isRecord(data)) return false;
  const { inputs, plays } = data;
  return (
    Array.isArray(inputs) &&
    inputs.every(isInput) &&
    Array.isArray(plays) &&
    plays.length % 2 === 0 &&
    plays.every((number, at) => (at % 2 ? isWhole(number, 1, 2 ** 32) : isWhole(number, 0, inputs.length - 1)))
  );
}

export function openRecording({ inputs, plays }: StoredRecording): Recording {
  const whole = inputs.map((input) => ({ ...NO_INPUT, ...input }));
  const recording: Recording = { inputs: [], ends: [] };
  for (let at = 0; at < plays.length; at += 2) {
    recording.inputs.push(whole[plays[at]]);
    recording.ends.push(lengthOf(recording) + plays[at + 1]);
  }
  return recording;
}
