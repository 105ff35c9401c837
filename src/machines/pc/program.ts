// Runs straight-line code, which waits by suspending: `yield* delay(pc, 100)`.
import type { Game, Tick } from "../../core/game.ts";
import { type Input, NO_INPUT } from "../../core/input.ts";
import { DISK, type Disk, type DiskWrite, writesBetween } from "./disk.ts";
import { createDisplay } from "./display.ts";
import { takeKey, typeKey } from "./keyboard.ts";
import { moveMouse } from "./mouse.ts";
import { createPc, finishTick, type Pc, spend } from "./pc.ts";
import { withPointer } from "./pointer.ts";
import { ARROWS, createTypist, type TypedKeys } from "./program-keys.ts";
import { createSpeaker, noSound } from "./speaker.ts";

const FRAME_MS = 1000 / 59.92;
/** What asking for a key costs, so that a loop which only polls still lets time pass. */
const POLL_MS = 0.1;

/** A routine that may wait. Call it with `yield*`. */
export type Waiting<Result = void> = Generator<void, Result, void>;

/** It must keep its variables inside itself, and take chance and time only from the PC. */
export type Program = (pc: Pc, disk: Disk) => Waiting;

export interface ProgramOptions {
  /** Captures the pointer. */
  readonly mouse?: boolean;
  /** One to six buttons for pad and touch: each one's label, and the key that it types. The stick types the arrows. */
  readonly actions?: TypedKeys;
}

type Frame = (input: Input) => Tick<string, DiskWrite>;

export interface ProgramState {
  pc: Pc;
  disk: Disk;
  readonly firstDisk: Disk;
  readonly seed: number;
  ticks: number;
  /** The input of every tick that had any. */
  readonly inputs: Record<number, Input>;
}

/** The screen is shown, keys queue and the tone goes on meanwhile. */
export function* delay(pc: Pc, ms: number): Waiting {
  let leftMs = ms;
  while (pc.spentMs + leftMs >= FRAME_MS) {
    const stepMs = Math.max(0, FRAME_MS - pc.spentMs);
    spend(pc, stepMs);
    leftMs -= stepMs;
    yield;
  }
  spend(pc, leftMs);
}

export function* keyPressed(pc: Pc): Waiting<boolean> {
  yield* delay(pc, POLL_MS);
  return pc.keys.length > 0;
}

/** Waits for a key and gives its character code. A special key gives 0, and its own code next time. */
export function* readKey(pc: Pc): Waiting<number> {
  for (;;) {
    const code = takeKey(pc);
    if (code !== undefined) return code;
    yield;
  }
}

/** Starts a program, and gives a function that runs it for a frame. */
function launch(program: Program, { pc, disk }: ProgramState, keys: TypedKeys): Frame {
  const running = program(pc, disk);
  const typist = createTypist(keys);
  return (input) => {
    const { pointer, held } = input;
    const before = { ...disk };
    for (const keystroke of typist(input)) typeKey(pc, keystroke);
    moveMouse(pc, pointer.dx, pointer.dy, Number(held.includes("leftClick")) + 2 * Number(held.includes("rightClick")));
    if (running.next().done) noSound(pc);
    return { ...finishTick(pc, FRAME_MS), events: writesBetween(before, disk) };
  };
}

/**
 * Makes a `Game` of a program. A suspended function cannot be copied, so a copy of the state finds its place again by
 * running the program from the start on the same input.
 */
export function programGame(
  id: string,
  program: Program,
  { mouse = false, actions = { Space: "Space", Enter: "Enter", Esc: "Escape" } }: ProgramOptions = {},
): Game<ProgramState, string, Disk, DiskWrite> {
  const suspended = new WeakMap<ProgramState, Frame>();
  const labels = Object.keys(actions);
  const keys: TypedKeys = {
    ...ARROWS,
    ...Object.fromEntries(labels.map((label) => [label.toLowerCase(), actions[label]])),
  };

  function catchUp(state: ProgramState): Frame {
    state.pc = createPc(state.seed);
    state.disk = { ...state.firstDisk };
    const frame = launch(program, state, keys);
    for (let tick = 0; tick < state.ticks; tick++) frame(state.inputs[tick] ?? NO_INPUT);
    suspended.set(state, frame);
    return frame;
  }

  return {
    id,
    keys: {
      ...Object.fromEntries(Object.entries(keys).map(([button, code]) => [button, [code]])),
      ...(mouse && { leftClick: ["MouseLeft"], rightClick: ["MouseRight"] }),
    },
    thumbs: { diagonals: false, actions: labels.map((label) => ({ label, button: label.toLowerCase() })) },
    switches: {},
    chip: createSpeaker,
    save: DISK,
    start: (saved, seed) => ({ pc: createPc(seed), disk: {}, firstDisk: { ...saved }, seed, ticks: 0, inputs: {} }),
    tick(state, input) {
      const frame = suspended.get(state) ?? catchUp(state);
      const { typed, held, pressed, pointer } = input;
      if (typed.length || held.length || pressed.length || pointer.dx || pointer.dy) {
        state.inputs[state.ticks] = {
          typed: [...typed],
          held: [...held],
          pressed: [...pressed],
          pointer: { ...pointer },
        };
      }
      state.ticks++;
      return frame(input);
    },
    createPainter() {
      const display = createDisplay();
      return ({ pc, ticks }) => display(withPointer(pc), ticks);
    },
    isTyping: (_state, key) => key !== "Pause",
    wantsPointer: () => mouse,
  };
}
