// Joins the player's keyboard, pad, touch controls and on-screen keyboard to the BBC's keys and joystick.
import type { Store } from "../../browser/store.ts";
import { type Bindings, type Input, NO_INPUT, type Note, REWIND, type Thumbs } from "../../core/index.ts";
import { JOYSTICK, type PortState } from "../../porter/index.ts";
import { createGuesser } from "./guess.ts";
import { asThumb, type KeyChange, type KeyChoices, THUMBS, type Thumb, type ThumbKeys } from "./key-choices.ts";

/** Buttons that are for the page, and not for the program. */
const COMMANDS = ["pause", "keyboard"] as const;

type Command = (typeof COMMANDS)[number];

export const PAD: Thumbs = {
  diagonals: true,
  actions: [
    { label: "Fire", button: "fire" },
    { label: "2", button: "second" },
    { label: "3", button: "third" },
    { label: "Keys", button: "keyboard" },
  ],
};

export interface Switchboard {
  readonly choices: KeyChoices;
  readonly guess: ThumbKeys;
  readonly bindings: Bindings;
  /** While the on-screen keyboard is out, the pad steers round that. */
  isKeyboardOut: boolean;
  onCommand(command: Command): void;
  change(change: KeyChange): void;
  /** Says which of the on-screen keys are down. */
  hold(legends: readonly string[]): void;
  /** Presses one for long enough that a slow program notices. */
  tap(legend: string): void;
  route(state: PortState, input: Input): Input;
  /** What the stick and the buttons are doing, once they have been used. */
  notes(): Note[];
}

const TAP_TICKS = 10;

function bind(usual: Bindings, { keys }: KeyChoices): Bindings {
  const bindings: Record<string, string[]> = {};
  for (const button in usual) bindings[button] = usual[button].filter((code) => !keys[code]);
  for (const [code, target] of Object.entries(keys)) bindings[target] = [...(bindings[target] ?? []), code];
  return { ...bindings, pause: ["PageDown"] };
}

export function createSwitchboard(usual: Bindings, store: Store<KeyChoices, KeyChange>): Switchboard {
  const guesser = createGuesser();
  let choices = store.read();
  let bindings = bind(usual, choices);
  let onScreen: readonly string[] = [];
  /** For on-screen keys that were pressed lately, the ticks for which they must stay down. */
  const owed = new Map<string, number>();
  let hasThumbs = false;

  const keyOf = (thumb: Thumb): string => choices.thumbs[thumb] ?? guesser.keys[thumb];

  const isJoystick = (thumb: Thumb): boolean => choices.stick !== "keys" && JOYSTICK.some((part) => part === thumb);

  const isKey = (thumb: Thumb): boolean => choices.stick !== "joystick" || !isJoystick(thumb);

  function buttonsOf(button: string): string[] {
    const thumb = THUMBS.find((one) => button === one || button === asThumb(one));
    if (!thumb) return COMMANDS.includes(button as Command) ? [] : [button];
    if (thumb === button && board.isKeyboardOut) return [];
    hasThumbs = true;
    return [...(isKey(thumb) ? [keyOf(thumb)] : []), ...(isJoystick(thumb) ? [thumb] : [])];
  }

  const board: Switchboard = {
    get choices() {
      return choices;
    },
    get guess() {
      return guesser.keys;
    },
    get bindings() {
      return bindings;
    },
    isKeyboardOut: false,
    onCommand: () => undefined,

    change(change) {
      store.record(change);
      choices = store.read();
      bindings = bind(usual, choices);
    },

    hold(legends) {
      for (const legend of legends) if (!onScreen.includes(legend)) owed.set(legend, 1);
      onScreen = legends;
    },

    tap: (legend) => void owed.set(legend, TAP_TICKS),

    route({ machine }, input) {
      for (const command of COMMANDS) if (input.pressed.includes(command)) board.onCommand(command);
      const tapped = [...owed.keys()];
      for (const [legend, ticks] of owed) {
        if (ticks > 1) owed.set(legend, ticks - 1);
        else owed.delete(legend);
      }
      const held = [...new Set([...input.held.flatMap(buttonsOf), ...onScreen, ...tapped])];
      guesser.listen(machine.bbc.keyboard, held.length > 0);
      // The program looks only at what is held. A press ends the wait of a game that is being carried on.
      const pressed = held.includes(REWIND) ? [] : [...input.pressed.flatMap(buttonsOf), ...tapped];
      return { ...NO_INPUT, held, pressed };
    },

    notes() {
      if (!hasThumbs || board.isKeyboardOut) return [];
      const [left, right, up, down, fire, second, third] = THUMBS.map(keyOf);
      const usesKeys = isKey("fire");
      return [
        { label: "Stick", text: usesKeys ? `${left} ${right} ${up} ${down}` : "joystick" },
        { label: "Fire", text: usesKeys ? fire : "joystick" },
        { label: "2", text: second },
        { label: "3", text: third },
      ];
    },
  };
  return board;
}
