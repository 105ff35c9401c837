// Guesses which keys a pad should work, from those that the program is asking about and the habits of BBC games.
import { type Keyboard, keyLegend } from "../../../machines/bbc/index.ts";
import type { ThumbKeys } from "./key-choices.ts";

const USUAL: ThumbKeys = { left: "Z", right: "X", up: ":", down: "/", fire: "SPACE", second: "RETURN", third: "SHIFT" };

const pairs = (...texts: string[]): string[][] => texts.map((text) => text.split(" "));

// The likeliest first.
const ACROSS = pairs("Z X", "CAPSLOCK CTRL", "LEFT RIGHT", ", .", "L ;", "A D", "A S", "O P", "Q W", "N M");
const UP_AND_DOWN = pairs(": /", "UP DOWN", "A Z", "Q A", "W S", "S X", "P L", "K M", "@ :");
const FIRING = ["RETURN", "SPACE", "SHIFT"];

/** These mostly quit, pause or silence a game. So does S, in play, but on a title screen it starts one. */
const NOT_FOR_PLAY = /^(ESCAPE|P|Q|M|DELETE|f\d)$/;

/** A program that asks about more than this is scanning the keyboard, and gives nothing away. */
const MOST_KEYS = 40;

/** A key that has not been asked about for this long is no longer wanted. */
const FORGETTING_TICKS = 25;

/** What the keys that are `asked` about do not settle stays as it was `before`. */
export function guessKeys(asked: readonly string[], before = USUAL): ThumbKeys {
  const among = (candidates: string[][], taken: readonly string[] = []): string[] | undefined =>
    candidates.find((pair) => pair.every((key) => asked.includes(key) && !taken.includes(key)));
  if (asked.length > MOST_KEYS) return before;
  const across = among(ACROSS);
  const [left, right] = across ?? [before.left, before.right];
  const [up, down] = among(UP_AND_DOWN, [left, right]) ?? [before.up, before.down];
  const taken = [left, right, up, down, ...(across ? ["S"] : [])];
  const firing = FIRING.filter((key) => asked.includes(key));
  const other = asked.find((key) => !taken.includes(key) && !NOT_FOR_PLAY.test(key));
  const main = firing[0] ?? other;
  if (!main) return { ...before, left, right, up, down };
  // One is always SPACE, which many programs wait for without asking.
  const [fire, second, third] = new Set([main, ...firing, "SPACE", ...FIRING]);
  return { left, right, up, down, fire, second, third };
}

/** Has `onAsk` told of each key that is looked for among those that are down. Copies of the keyboard are plain. */
function overhear(keyboard: Keyboard, onAsk: (key: number) => void): void {
  const includes = {
    value(this: number[], key: number): boolean {
      if (!this.length && keyboard.repeating === null) onAsk(key);
      return this.indexOf(key) >= 0;
    },
  };
  let { down } = keyboard;
  Object.defineProperty(keyboard, "down", {
    get: () => down,
    set(keys: number[]) {
      down = Object.defineProperty(keys, "includes", includes);
    },
  });
}

export interface Guesser {
  readonly keys: ThumbKeys;
  /** To be called before each tick. */
  listen(keyboard: Keyboard, isAnyKeyDown: boolean): void;
}

/**
 * Listens only while no key is down, since the operating system then asks nothing for itself, and since a button must
 * not change its meaning under the thumb.
 */
export function createGuesser(): Guesser {
  const lastAsked = new Map<number, number>();
  let [keys, ticks, hasChanged, isListening] = [USUAL, 0, false, false];
  let overheard: Keyboard | undefined;

  function onAsk(key: number): void {
    if (!isListening) return;
    hasChanged ||= !lastAsked.has(key);
    lastAsked.set(key, ticks);
  }

  return {
    get keys() {
      return keys;
    },
    listen(keyboard, isAnyKeyDown) {
      if (keyboard !== overheard) overhear(keyboard, onAsk);
      [overheard, isListening] = [keyboard, !isAnyKeyDown];
      if (isAnyKeyDown) return;
      ticks++;
      for (const [key, when] of lastAsked) if (ticks - when > FORGETTING_TICKS) hasChanged = lastAsked.delete(key);
      if (!hasChanged) return;
      hasChanged = false;
      const asked = [...lastAsked.keys()].flatMap((key) => keyLegend(key) ?? []);
      keys = guessKeys(asked, keys);
    },
  };
}
