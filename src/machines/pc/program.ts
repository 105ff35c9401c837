// Runs straight-line code, which waits by suspending: `yield* delay(pc, 100)`.
import type { Game } from "../../core/game.ts";
import { type Input, NO_INPUT } from "../../core/input.ts";
import { createDisplay } from "./display.ts";
import { takeKey, typeKey } from "./keyboard.ts";
import { moveMouse } from "./mouse.ts";
import { createPc, finishTick, type Pc, spend } from "./pc.ts";
import { createSpeaker, noSound } from "./speaker.ts";

const FRAME_MS = 1000 / 59.92;
/** What asking for a key costs, so that a loop which only polls still lets time pass. */
const POLL_MS = 0.1;

/** A routine that may wait. Call it with `yield*`. */
export type Waiting<Result = void> = Generator<void, Result, void>;

/** It must keep its variables inside itself, and take chance and time only from the PC. */
export type Program = (pc: Pc) => Waiting;

type MouseButton = "leftClick" | "rightClick";

export interface ProgramState {
  pc: Pc;
  readonly seed: number;
  ticks: number;
  /** The input of every tick that had any. */
  readonly inputs: Record<number, Input<MouseButton>>;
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

function runFrame(
  pc: Pc,
  running: Waiting,
  { typed, pointer, held }: Input<MouseButton>,
): ReturnType<typeof finishTick> {
  for (const keystroke of typed) typeKey(pc, keystroke);
  moveMouse(pc, pointer.dx, pointer.dy, Number(held.includes("leftClick")) + 2 * Number(held.includes("rightClick")));
  if (running.next().done) noSound(pc);
  return finishTick(pc, FRAME_MS);
}

/**
 * Makes a `Game` of a program. A suspended function cannot be copied, so a copy of the state finds its place again by
 * running the program from the start on the same input.
 */
export function programGame(
  id: string,
  program: Program,
  { mouse = false } = {},
): Game<ProgramState, MouseButton, null, never> {
  const suspended = new WeakMap<ProgramState, Waiting>();

  function catchUp(state: ProgramState): Waiting {
    state.pc = createPc(state.seed);
    const running = program(state.pc);
    for (let tick = 0; tick < state.ticks; tick++) runFrame(state.pc, running, state.inputs[tick] ?? NO_INPUT);
    suspended.set(state, running);
    return running;
  }

  return {
    id,
    keys: { leftClick: ["MouseLeft"], rightClick: ["MouseRight"] },
    switches: {},
    chip: createSpeaker,
    save: { version: 1, fresh: () => null, parse: () => null, record() {} },
    start: (_saved, seed) => ({ pc: createPc(seed), seed, ticks: 0, inputs: {} }),
    tick(state, input) {
      const running = suspended.get(state) ?? catchUp(state);
      const { typed, held, pointer } = input;
      if (typed.length || held.length || pointer.dx || pointer.dy) {
        state.inputs[state.ticks] = { typed: [...typed], held: [...held], pressed: [], pointer: { ...pointer } };
      }
      state.ticks++;
      return { ...runFrame(state.pc, running, input), events: [] };
    },
    createPainter() {
      const display = createDisplay();
      return (state) => display(state.pc.cga);
    },
    isTyping: () => true,
    wantsPointer: () => mouse,
  };
}
