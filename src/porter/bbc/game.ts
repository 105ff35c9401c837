import type { Bindings, Game } from "../../core/index.ts";
import { createDisplay, createSn76489, keyAt, keyLegend, keyNumber } from "../../machines/bbc/index.ts";
import { describeFault } from "../problems.ts";
import type { CreateEngine } from "./cpu/processor.ts";
import { createTranslator } from "./cpu/translator.ts";
import { copyMachine, type Machine, shownBy } from "./machine.ts";
import { engineFor } from "./pokes.ts";
import { BREAK, FRAME_MS, type Program, runFrame, withBasic } from "./program.ts";
import { createPlainRuntime, type Runtime } from "./runtime.ts";
import { restoreFiles, SAVED_FILES, type SavedFile, takeSavedFiles } from "./saves.ts";

export interface PortState {
  readonly machine: Machine;
  /** Why the program has stopped, once it has. */
  fault: string | null;
}

/** Its buttons are the BBC's keys, by their legends, BREAK, and those of `JOYSTICK`. Its events are the files that it saves. */
export type PortGame = Game<PortState, string, SavedFile[], SavedFile>;

/** The buttons that work the first joystick. No key works them until the player binds one. */
export const JOYSTICK = ["left", "right", "up", "down", "fire"] as const;

const AXIS_MIDDLE = 0x8000;
const AXIS_END = 0xfff0;

const axisOf = (high: boolean, low: boolean): number => (high === low ? AXIS_MIDDLE : +high * AXIS_END);

/** Left and up give the highest readings. */
function moveJoystick({ bbc: { joystick } }: Machine, held: readonly string[]): void {
  joystick.axes[0] = axisOf(held.includes("left"), held.includes("right"));
  joystick.axes[1] = axisOf(held.includes("up"), held.includes("down"));
  joystick.buttons = +held.includes("fire");
}

const CODES = [
  ...[..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => `Key${letter}`),
  ...[..."0123456789"].flatMap((digit) => [`Digit${digit}`, `Numpad${digit}`, `F${Number(digit) + 1}`]),
  ..."Space Enter NumpadEnter Escape Tab Backspace Delete End Home CapsLock".split(" "),
  ..."ShiftLeft ShiftRight ControlLeft ControlRight ArrowLeft ArrowRight ArrowUp ArrowDown".split(" "),
  ..."Minus Equal Backquote BracketLeft BracketRight Semicolon Quote Backslash IntlBackslash Comma Period Slash".split(
    " ",
  ),
];

/** Full attenuation on all four channels. */
export const SILENCE = [4, 5, 6, 7].map((register) => ({ ms: 0, register, value: 15 }));

function wholeKeyboard(): Bindings {
  const keys: Record<string, string[]> = { BREAK: ["F12"] };
  for (const code of CODES) {
    const legend = keyLegend(keyAt(code) as number) as string;
    keys[legend] = [...(keys[legend] ?? []), code];
  }
  return keys;
}

/** A ported program as a game for the arcade. `engine` is for the files that `writeSource` writes. */
export const createPortGame = (program: Omit<Program, "notes">, engine: CreateEngine = createTranslator): PortGame =>
  createPlainPortGame(program, engineFor(program.pokes) ?? engine);

/** Has no translator, and keeps no pokes in place, unless it is given an engine that does. */
export function createPlainPortGame(program: Omit<Program, "notes">, engine?: CreateEngine): PortGame {
  const keys = wholeKeyboard();
  const numbers = new Map(Object.keys(keys).map((legend) => [legend, keyNumber(legend) ?? BREAK]));
  const runtimes = new WeakMap<Machine, Runtime>();

  return {
    id: `port:${program.title}`,
    keys: { ...keys, ...Object.fromEntries(JOYSTICK.map((button) => [button, []])) },
    switches: {},
    chip: createSn76489,
    save: SAVED_FILES,

    start(saved) {
      const machine = copyMachine(program.machine);
      restoreFiles(machine.filing, saved ?? []);
      return { machine, fault: null };
    },

    tick(state, { held }) {
      const { machine } = state;
      if (held.includes("BREAK")) state.fault = null;
      if (state.fault) return { ms: FRAME_MS, sound: [], events: [] };
      const runtime = runtimes.get(machine) ?? createPlainRuntime(machine, withBasic(machine, { engine }));
      runtimes.set(machine, runtime);
      try {
        moveJoystick(machine, held);
        const down = held.map((legend) => numbers.get(legend)).filter((key) => key !== undefined);
        const sound = runFrame(machine, runtime, down);
        return { ms: FRAME_MS, sound, events: takeSavedFiles(machine.filing) };
      } catch (error) {
        state.fault = describeFault(error);
        return { ms: FRAME_MS, sound: SILENCE, events: [] };
      }
    },

    createPainter() {
      const display = createDisplay();
      return ({ machine }) => display(shownBy(machine));
    },
    isTyping: () => true,
    notes: ({ fault }) => (fault ? [{ text: fault }] : []),
  };
}
