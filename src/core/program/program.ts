// Makes a `Game` of straight-line code, for any machine.
import type { Game, Tick } from "../game.ts";
import type { Input } from "../input.ts";
import { append, inputAt, type Recording } from "../replay/recording.ts";
import type { TypedKeys } from "./controls.ts";
import { DISK, type Disk, type DiskWrite, writesBetween } from "./disk.ts";
import { resume, type Waiting } from "./waiting.ts";

/** A program may return its score. */
// biome-ignore lint/suspicious/noConfusingVoidType: a generator with no `return` gives `void`.
export type ProgramRun = Waiting<number | void>;

/** What a program's state holds besides its machine. */
export interface ProgramProgress {
  disk: Disk;
  readonly firstDisk: Disk;
  readonly seed: number;
  ticks: number;
  ended: boolean;
  /** What the program returned, once it has ended. Until then, 0. */
  score: number;
  readonly recording: Recording;
}

/** How one kind of machine runs a program. `Held` is the part of the state that holds the machine. */
export interface ProgramHost<Held> {
  readonly keysOfButtons: TypedKeys;
  switchOn(seed: number): Held;
  /** A fresh machine for running the program again. A key that is still held must not be typed on it. */
  reset(held: Held, keysDown: readonly string[]): Held;
  launch(held: Held, disk: Disk): ProgramRun;
  feed(held: Held, input: Input): void;
  /** Lets a frame pass. `runProgram` runs the program until it next waits, and is true just as that ends. */
  runFrame(held: Held, runProgram: () => boolean): Omit<Tick, "events">;
}

type ProgramRules<State> = Pick<
  Game<State, string, Disk, DiskWrite>,
  "switches" | "save" | "start" | "tick" | "notes" | "pauseActions"
>;

const ENDED = "The program has ended. Press Enter to run it again.";

/**
 * A suspended function cannot be copied, so a copy of the state finds its place again by running the program from the
 * start on the same input.
 */
export function programRules<Held extends object>(host: ProgramHost<Held>): ProgramRules<Held & ProgramProgress> {
  type State = Held & ProgramProgress;
  const runs = new WeakMap<State, ProgramRun>();

  const asksForRestart = ({ typed, pressed }: Input): boolean =>
    typed.some(({ code, repeat }) => code.endsWith("Enter") && !repeat) ||
    pressed.some((button) => host.keysOfButtons[button] === "Enter");

  function launch(state: State, held: Held): void {
    Object.assign(state, held, { ended: false, score: 0 });
    runs.set(state, host.launch(state, state.disk));
  }

  function runProgram(state: State): boolean {
    if (state.ended) return false;
    const { done, value } = resume(runs.get(state) as ProgramRun);
    if (done) Object.assign(state, { ended: true, score: value ?? 0 });
    return state.ended;
  }

  function runFrame(state: State, input: Input): Tick<string, DiskWrite> {
    const before = { ...state.disk };
    if (state.ended && asksForRestart(input)) {
      const keysDown = input.held.flatMap((button) => host.keysOfButtons[button] ?? []);
      launch(state, host.reset(state, keysDown));
    } else host.feed(state, input);
    const { ms, sound } = host.runFrame(state, () => runProgram(state));
    return { ms, sound, events: writesBetween(before, state.disk) };
  }

  function catchUp(state: State): void {
    state.disk = { ...state.firstDisk };
    launch(state, host.switchOn(state.seed));
    for (let tick = 0; tick < state.ticks; tick++) runFrame(state, inputAt(state.recording, tick));
  }

  return {
    switches: {},
    save: DISK,
    start: (saved, seed) => ({
      ...host.switchOn(seed),
      disk: {},
      firstDisk: { ...saved },
      seed,
      ticks: 0,
      ended: false,
      score: 0,
      recording: { inputs: [], ends: [] },
    }),
    tick(state, input) {
      if (!runs.has(state)) catchUp(state);
      const { typed, held, pressed, pointer } = input;
      append(state.recording, { typed: [...typed], held: [...held], pressed: [...pressed], pointer: { ...pointer } });
      state.ticks++;
      return runFrame(state, input);
    },
    notes: ({ ended }) => (ended ? [{ text: ENDED }] : []),
    pauseActions: ({ ended }) => (ended ? [{ label: "Run it again", button: "Enter" }] : []),
  };
}
