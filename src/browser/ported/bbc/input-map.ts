// Joins the player's keyboard, pad and touch controls to the BBC's keys and joystick.
import { type Bindings, type Input, NO_INPUT, type Note, type Thumbs } from "../../../core/index.ts";
import { REWIND } from "../../../core/replay/recorder.ts";
import { JOYSTICK, type PortState } from "../../../porter/bbc/game.ts";
import { createGuesser } from "./guess-keys.ts";
import { asThumb, type KeyChoices, THUMBS, type Thumb, type ThumbKeys } from "./key-choices.ts";

export const PAD: Thumbs = {
  diagonals: true,
  actions: [
    { label: "Fire", button: "fire" },
    { label: "2", button: "second" },
    { label: "3", button: "third" },
    { label: "Keys", button: "keyboard" },
  ],
};

/** Nearly every key is the BBC's. It has no Alt keys, and a laptop with no page keys has two. */
const OWN_KEYS: Bindings = { pause: ["AltLeft", "PageDown"], [REWIND]: ["AltRight", "PageUp"] };

export interface InputMap {
  choices(): KeyChoices;
  choose(choices: KeyChoices): void;
  guess(): ThumbKeys;
  bindings(): Bindings;
  route(state: PortState, input: Input): Input;
  /** What the stick and the buttons are doing, once they have been used. */
  notes(): Note[];
}

function bind(usual: Bindings, { keys }: KeyChoices): Bindings {
  const bindings: Record<string, readonly string[]> = { ...usual, ...OWN_KEYS };
  for (const button in bindings) bindings[button] = bindings[button].filter((code) => !keys[code]);
  for (const [code, target] of Object.entries(keys)) bindings[target] = [...(bindings[target] ?? []), code];
  return bindings;
}

export function createInputMap(usual: Bindings, choices: KeyChoices): InputMap {
  const guesser = createGuesser();
  let bindings = bind(usual, choices);
  let hasThumbs = false;

  const keyOf = (thumb: Thumb): string => choices.thumbs[thumb] ?? guesser.keys[thumb];

  const isJoystick = (thumb: Thumb): boolean => choices.stick !== "keys" && JOYSTICK.some((part) => part === thumb);

  const isKey = (thumb: Thumb): boolean => choices.stick !== "joystick" || !isJoystick(thumb);

  function buttonsOf(button: string): string[] {
    const thumb = THUMBS.find((one) => button === one || button === asThumb(one));
    if (!thumb) return [button];
    hasThumbs = true;
    return [...(isKey(thumb) ? [keyOf(thumb)] : []), ...(isJoystick(thumb) ? [thumb] : [])];
  }

  return {
    choices: () => choices,
    guess: () => guesser.keys,
    bindings: () => bindings,

    choose(chosen) {
      choices = chosen;
      bindings = bind(usual, choices);
    },

    route({ machine }, input) {
      const held = [...new Set(input.held.flatMap(buttonsOf))];
      guesser.listen(machine.bbc.keyboard, held.length > 0);
      // The program looks only at what is held. A press ends the wait of a game that is being carried on.
      return { ...NO_INPUT, held, pressed: held.includes(REWIND) ? [] : input.pressed.flatMap(buttonsOf) };
    },

    notes() {
      if (!hasThumbs) return [];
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
}
