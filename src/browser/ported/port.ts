// What any ported program needs round its game, in the arcade and in its own page alike.
import type { AnyGame } from "../../core/game.ts";
import type { Input } from "../../core/index.ts";
import type { KeyboardLayout } from "./screen-keyboard.ts";

/** Buttons that are for the page, and not for the program. A port binds keys to "pause", and a thumb to "keyboard". */
const COMMANDS = ["pause", "keyboard"] as const;

type Command = (typeof COMMANDS)[number];

/** A ported program, as its machine's own code hands it over. */
export interface Port<State = unknown> {
  /** Each of the machine's keys is a button. */
  readonly game: AnyGame<State>;
  readonly keyboard: KeyboardLayout;
  /** What the porter has to say of it. */
  readonly notes: readonly string[];
  /** Turns the player's input into the game's. */
  route?(state: State, input: Input): Input;
}

export interface PortControls<State = unknown> {
  /** With the commands among its buttons, and the on-screen keyboard in its pause menu. */
  readonly game: AnyGame<State>;
  /** While the on-screen keyboard is out, the pad steers round that. */
  isKeyboardOut: boolean;
  onCommand(command: Command): void;
  /** Says which of the on-screen keys are down. */
  hold(buttons: readonly string[]): void;
  /** Presses one for long enough that a slow program notices. */
  tap(button: string): void;
  /** To be asked before each tick. */
  route(state: State, input: Input): Input;
}

const TAP_TICKS = 10;
const STICK = ["left", "right", "up", "down"];

export function createPortControls<State>({ game, keyboard, route }: Port<State>): PortControls<State> {
  const thumbs = [...STICK, ...(game.thumbs?.actions ?? []).map(({ button }) => button)];
  let onScreen: readonly string[] = [];
  let newlyPressed: string[] = [];
  /** For on-screen keys that were pressed lately, the ticks for which they must stay down. */
  const owed = new Map<string, number>();

  function press(button: string, ticks: number): void {
    owed.set(button, ticks);
    newlyPressed.push(button);
  }

  const isForProgram = (button: string): boolean =>
    !COMMANDS.includes(button as Command) && !(controls.isKeyboardOut && thumbs.includes(button));

  const controls: PortControls<State> = {
    game: {
      ...game,
      // The player may change them in play.
      get keys() {
        return game.keys;
      },
      pauseActions: (state) => [{ label: keyboard.name, button: "keyboard" }, ...(game.pauseActions?.(state) ?? [])],
    },
    isKeyboardOut: false,
    onCommand: () => undefined,

    hold(buttons) {
      for (const button of buttons) if (!onScreen.includes(button)) press(button, 1);
      onScreen = buttons;
    },

    tap: (button) => press(button, TAP_TICKS),

    route(state, input) {
      for (const command of COMMANDS) if (input.pressed.includes(command)) controls.onCommand(command);
      const held = [...new Set([...input.held.filter(isForProgram), ...onScreen, ...owed.keys()])];
      const joined = { ...input, held, pressed: [...input.pressed.filter(isForProgram), ...newlyPressed] };
      newlyPressed = [];
      for (const [button, ticks] of owed) {
        if (ticks > 1) owed.set(button, ticks - 1);
        else owed.delete(button);
      }
      return route?.(state, joined) ?? joined;
    },
  };
  return controls;
}
