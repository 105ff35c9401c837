import type { AnyGame, Note, Painter, View } from "../game.ts";
import type { Input } from "../input.ts";
import { isForGame, REWIND, type StateSource } from "./recorder.ts";
import type { Replayable } from "./replay-file.ts";
import type { Smooth } from "./support.ts";

/** How the player likes every game shown. It is read at each tick, so it can be changed in play. */
export interface PlaybackSettings {
  /** 1 is the machine's own. */
  readonly speed: number;
  readonly smooth: boolean;
  /** Off, this overrides smooth motion and a game's own switch named `effects`. */
  readonly effects: boolean;
}

/** Each is the key's position and its name alike. A game gets those that it has no use for. */
const REWIND_KEYS = ["Backspace", "PageUp"];

const NOTES: Readonly<Record<string, Note>> = {
  loading: { text: "Winding on to where this run was left…" },
  waiting: { text: "Move, or press the main button, to carry on from here." },
  rewinding: { text: "Rewinding. This run now counts as assisted." },
  refusing: { text: "There is no rewinding when a life is for ever." },
};

const blend = ({ leap }: Smooth, before: readonly number[], now: readonly number[], progress: number): number[] =>
  now.map((to, at) => (Math.abs(to - before[at]) <= leap ? before[at] + (to - before[at]) * progress : to));

/**
 * Shows live play or a replay as a game that `play` can run, at the player's speed and smoothness, with a button for rewinding.
 * `load` is given what is saved, and a seed.
 */
export function createPlayback<State>(
  { game, replaySupport }: Replayable<State>,
  load: (saved: unknown, seed: number) => StateSource<State>,
  playbackSettings: () => PlaybackSettings,
): AnyGame<StateSource<State>> {
  const taken = Object.values(game.keys).flat();
  const spareKeys = REWIND_KEYS.filter((code) => !taken.includes(code));
  /** A game that takes nearly every key may bind some to rewinding itself. */
  const rewindKeys = (): readonly string[] => game.keys[REWIND] ?? spareKeys;
  /** Where things were before the last tick, while that is wanted. */
  let before: readonly number[] = [];
  let isShared = false;

  function smoothing(): Smooth<State> | undefined {
    const { smooth, effects } = playbackSettings();
    return smooth && effects ? replaySupport.smooth : undefined;
  }

  const allowing = (view: View): View =>
    playbackSettings().effects ? view : { ...view, switches: { ...view.switches, effects: false } };

  /** The key is not for rewinding if the game takes it as typing, or if the player has also chosen it for a move. */
  function withRewindIfMeant(state: State, input: Input): Input {
    const isHeld = input.held.includes(REWIND);
    const isTyped = input.typed.some(({ code }) => rewindKeys().includes(code) && game.isTyping?.(state, code));
    isShared = isHeld && (input.pressed.includes(REWIND) ? isTyped || input.pressed.length > 1 : isShared);
    if (!isShared) return input;
    return { ...input, held: input.held.filter(isForGame), pressed: input.pressed.filter(isForGame) };
  }

  function createPainter(): Painter<StateSource<State>, string, unknown> {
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
      return { ...game.keys, [REWIND]: rewindKeys() };
    },
    start: load,

    tick(source, input) {
      const { speed } = playbackSettings();
      before = smoothing()?.positions(source.state) ?? before;
      const tick = source.tick(withRewindIfMeant(source.state, input), speed);
      if (speed === 1) return tick;
      return { ...tick, ms: tick.ms / speed, sound: tick.sound.map((write) => ({ ...write, ms: write.ms / speed })) };
    },

    createPainter,
    glides: (view) => Boolean(smoothing() ?? game.glides?.(allowing(view))),
    // Help must neither end a wait, by pressing a button, nor prolong it by holding one back.
    assist: ({ state, mode }, input, switches) =>
      mode === "waiting" || !game.assist ? input : game.assist(state, input, switches),
    isTyping: ({ state }, key) => game.isTyping?.(state, key) ?? false,
    textField: ({ state, mode }) => (mode ? undefined : game.textField?.(state)),
    // A run that is waiting wants a button, and a tap on the picture gives it one.
    targets: ({ state, mode }, view) => (mode ? undefined : game.targets?.(state, view)),
    wantsPointer: ({ state }, pressed) => game.wantsPointer?.(state, pressed) ?? false,
    pauseActions: ({ state }) => game.pauseActions?.(state) ?? [],

    notes({ state, mode }, view) {
      const notes = game.notes?.(state, view) ?? [];
      return mode && NOTES[mode] ? [...notes.filter(({ label }) => label), NOTES[mode]] : notes;
    },
  };
}
