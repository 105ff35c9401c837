import type { SoundWrite } from "../../core/index.ts";
import { openAudioContext } from "./context.ts";
import type { SoundNode } from "./sound-node.ts";

export interface Speaker {
  /** Plays the writes of a tick that has just begun, at `startMs` on the machine's clock. It never waits. */
  play(startMs: number, writes: readonly SoundWrite[]): void;
  /** From 0 to 1. At 0 the audio hardware is let sleep. */
  setVolume(volume: number): void;
}

const FADE_SECONDS = 0.005;
const SLEEP_AFTER_MS = 100;
/** Sound that has not begun after this much play is being held back by the browser. */
const PATIENCE_MS = 1000;

/**
 * Sound for one chip, from the player's first gesture until `signal` aborts. Most browsers do not count a pad's buttons
 * as a gesture, so `onSilence` is told when a player with a pad needs to make one, and when that is over.
 */
export function createSpeaker(
  createNode: (context: AudioContext) => Promise<SoundNode>,
  signal: AbortSignal,
  onSilence?: (needsGesture: boolean) => void,
): Speaker {
  /** The last value of each register written while there was nothing to hear it. */
  const missed = new Map<number, SoundWrite>();
  let output: { context: AudioContext; gain: GainNode } | undefined;
  let chip: SoundNode | undefined;
  let volume = 1;
  let sleep: ReturnType<typeof setTimeout> | undefined;
  let lookedAtMs = 0;
  let needsGesture = false;

  function open(): NonNullable<typeof output> {
    const context = openAudioContext();
    const gain = new GainNode(context, { gain: volume });
    gain.connect(context.destination);
    createNode(context).then((made) => {
      made.node.connect(gain);
      chip = made;
    }, reportError);
    return { context, gain };
  }

  /** Browsers allow sound only after a gesture, and a phone call can take it away again. */
  function wake(): void {
    if (volume === 0 || !globalThis.AudioContext) return;
    output ??= open();
    // This fails if the game is left before it is done.
    if (output.context.state !== "running") output.context.resume().catch(() => undefined);
  }

  function watchForSilence(nowMs: number): void {
    const isHeldBack = volume > 0 && output?.context.state !== "running";
    if (isHeldBack && nowMs - lookedAtMs < PATIENCE_MS) return;
    lookedAtMs = nowMs;
    // Chromium does count them, but sends no event.
    if (isHeldBack && navigator.userActivation?.hasBeenActive) wake();
    const needsOne = isHeldBack && Boolean(navigator.getGamepads?.().some(Boolean));
    if (needsOne !== needsGesture) onSilence?.(needsOne);
    needsGesture = needsOne;
  }

  for (const gesture of ["keydown", "pointerup"]) addEventListener(gesture, wake, { signal, capture: true });
  signal.addEventListener("abort", () => {
    clearTimeout(sleep);
    output?.context.close();
  });

  return {
    play(startMs, writes) {
      watchForSilence(startMs);
      if (!writes.length && !missed.size) return;
      if (!chip || output?.context.state !== "running") {
        for (const write of writes) missed.set(write.register, { ...write, ms: 0 });
      } else {
        chip.send(startMs, [...missed.values(), ...writes]);
        missed.clear();
      }
    },
    setVolume(value) {
      volume = value;
      clearTimeout(sleep);
      if (output || navigator.userActivation?.hasBeenActive) wake();
      output?.gain.gain.setTargetAtTime(volume, output.context.currentTime, FADE_SECONDS);
      if (volume === 0) sleep = setTimeout(() => output?.context.suspend(), SLEEP_AFTER_MS);
    },
  };
}
