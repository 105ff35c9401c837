import { REWIND, type Reel } from "./deck.ts";
import type { Smooth } from "./extras.ts";
import type { AnyGame, Note, Painter, View } from "./game.ts";
import type { Input } from "./input.ts";
import type { Replayable } from "./replay.ts";

/** How the player likes every game shown. It is read at each tick, so it can be changed in play. */
export interface Projection {
  /** 1 is the machine's own. */
  readonly speed: number;
  readonly smooth: boolean;
  /** Off, this overrides smooth motion and a game's own switch named `effects`. */
  readonly effects: boolean;
}

/** Each is the key's position and its name alike. A game gets those that it has no use for. */
const REWIND_KEYS = ["Backspace", "PageUp"];

const NOTES: Readonly<Record<string, Note>> = {
  waiting: { text: "Move, or press the main button, to carry on from here." },
  rewinding: { text: "Rewinding. This run now counts as assisted." },
  refusing: { text: "There is no rewinding when a life is for ever." },
};

const blend = ({ leap }: Smooth, before: readonly number[], now: readonly number[], progress: number): number[] =>
  now.map((to, at) => (Math.abs(to - before[at]) <= leap ? before[at] + (to - before[at]) * progress : to));

/**
 * Shows a reel as a game that `play` can run, at the player's speed and smoothness, with a button for rewinding.
 * `load` is given what is saved, and a seed.
 */
export function project<State>(
  { game, extras }: Replayable<State>,
  load: (saved: unknown, seed: number) => Reel<State>,
  projection: () => Projection,
): AnyGame<Reel<State>> {
  const taken = Object.values(game.keys).flat();
  const rewindKeys = REWIND_KEYS.filter((code) => !taken.includes(code));
  /** Where things were before the last tick, while that is wanted. */
  let before: readonly number[] = [];
  let isShared = false;

  function smoothing(): Smooth<State> | undefined {
    const { smooth, effects } = projection();
    return smooth && effects ? extras.smooth : undefined;
  }

  const allowing = (view: View): View =>
    projection().effects ? view : { ...view, switches: { ...view.switches, effects: false } };

  /** The key is not for rewinding while it rubs out a letter, or if the player has also chosen it for a move. */
  function withRewindIfMeant(state: State, input: Input): Input {
    const isHeld = input.held.includes(REWIND);
    isShared = isHeld && (input.pressed.includes(REWIND) ? input.pressed.length > 1 : isShared);
    if (!isHeld || !(isShared || game.isTyping?.(state, rewindKeys[0]))) return input;
    const [held, pressed] = [input.held, input.pressed].map((buttons) => buttons.filter((one) => one !== REWIND));
    return { ...input, held, pressed };
  }

  function createPainter(): Painter<Reel<State>, string, unknown> {
    const paint = game.createPainter();
    let smoothPainter: ReturnType<Smooth<State>["createPainter"]> | undefined;
    return ({ state, mode }, view, progress = 1) => {
      const passed = mode && mode !== "refusing" ? 1 : progress;
      const smooth = smoothing();
      if (!smooth) return paint(state, allowing(view), passed);
      smoothPainter ??= smooth.createPainter();
      return smoothPainter.paint(state, view, blend(smooth, before, smooth.positions(state), passed));
    };
  }

  return {
    ...game,
    // A game's keys may change in play.
    get keys() {
      return { ...game.keys, [REWIND]: rewindKeys };
    },
    start: load,

    tick(reel, input) {
      const { speed } = projection();
      before = smoothing()?.positions(reel.state) ?? before;
      const tick = reel.tick(withRewindIfMeant(reel.state, input), speed);
      if (speed === 1) return tick;
      return { ...tick, ms: tick.ms / speed, sound: tick.sound.map((write) => ({ ...write, ms: write.ms / speed })) };
    },

    createPainter,
    glides: (view) => Boolean(smoothing() ?? game.glides?.(allowing(view))),
    // Help must neither end a wait, by pressing a button, nor prolong it by holding one back.
    assist: ({ state, mode }, input, switches) =>
      mode === "waiting" || !game.assist ? input : game.assist(state, input, switches),
    isTyping: ({ state }, key) => game.isTyping?.(state, key) ?? false,
    wantsPointer: ({ state }) => game.wantsPointer?.(state) ?? false,
    pauseActions: ({ state }) => game.pauseActions?.(state) ?? [],

    notes({ state, mode }, view) {
      const notes = game.notes?.(state, view) ?? [];
      return mode && NOTES[mode] ? [...notes.filter(({ label }) => label), NOTES[mode]] : notes;
    },
  };
}
