// How a Pascal program is started: the same in `run`, in the arcade and in its own page.
import type { Input, Keystroke } from "../../core/input.ts";
import { pointMouseAt } from "../../machines/pc/index.ts";
import type { ScriptStep } from "../key-script.ts";
import type { CompileOptions } from "./compile.ts";
import type { PascalProgram } from "./compiled.ts";
import type { PascalGame, PascalOptions } from "./run/game.ts";
import type { PascalState } from "./run/state.ts";

/** What the user has said about a program. Anything left out is the porter's to decide. */
export type PascalChoices = Omit<CompileOptions, "main"> & Pick<PascalOptions, "speed" | "parameters">;

/** A key, or the pixel at which the mouse's left button is pressed. */
export type PcKey = Pick<Keystroke, "code" | "text"> | { readonly x: number; readonly y: number };

export interface PascalLaunch extends Pick<PascalOptions, "speed" | "parameters"> {
  readonly program: PascalProgram;
  /** Played before the player has the keyboard. */
  readonly steps?: readonly ScriptStep<PcKey>[];
}

/** Plays a script of keys until it or the program ends, and gives the milliseconds so far after each tick. */
export function* playKeys(
  game: PascalGame,
  state: PascalState,
  steps: readonly ScriptStep<PcKey>[],
): Generator<number, void> {
  let ms = 0;
  let dueMs = 0;
  for (const { keys, centiseconds } of steps) {
    for (const key of keys) if ("x" in key) pointMouseAt(state.pc, key.x, key.y);
    const held = keys.map((key) => ("x" in key ? "leftClick" : key.code));
    const typed = keys.flatMap((key) => ("x" in key ? [] : { ...key, repeat: false }));
    const steady: Input = { held, pressed: [], typed: [], pointer: { dx: 0, dy: 0 } };
    let input: Input = { ...steady, pressed: held, typed };
    dueMs += centiseconds * 10;
    // A long tick may have outlasted this step, but its keys must still go down and come up.
    do {
      if (state.hasEnded) return;
      ms += game.tick(state, input).ms;
      input = steady;
      yield ms;
    } while (ms < dueMs);
  }
}
