import type { Bindings, Game, Note, PauseAction, View } from "../core/index.ts";
import { createSpeaker } from "./audio/speaker.ts";
import { type Devices, EIGHT_BIT } from "./devices.ts";
import { listenForClicks } from "./input/clicks.ts";
import { readKeyLayout, US_LAYOUT } from "./input/key-names.ts";
import { createKeyboard } from "./input/keyboard.ts";
import { createThumbs } from "./input/pad-and-touch.ts";
import { shortcutOf } from "./input/shortcuts.ts";
import { createTextField } from "./input/text-field.ts";
import { createPacer } from "./pacer.ts";
import { dialFor, keysFor, openSettings, type Settings, type SettingsChange, viewFor } from "./storage/settings.ts";
import { openStore } from "./storage/store.ts";

/** All that the page round a game has to show. */
export interface Status<Button extends string = string> {
  readonly paused: boolean;
  readonly settings: Settings;
  readonly keys: Bindings<Button>;
  readonly view: View<Button>;
  readonly notes: readonly Note[];
  readonly pauseActions: readonly PauseAction<Button>[];
  /** Things that the player should be told, such as that scores cannot be saved. */
  readonly problems: readonly string[];
}

/** A game that is running in the page. */
export interface Session<State = unknown, Button extends string = string> {
  readonly state: State;
  pause(): void;
  /** Carries on, with a button pressed if one is given. */
  resume(button?: Button): void;
  change(change: SettingsChange): void;
  /** Paints again, after the state or the way of showing it has been changed from outside. */
  refresh(): void;
  toggleFullScreen(): void;
  /** Removes the game from the page, with all its listeners. */
  stop(): void;
}

const CHIP_WAS_CALLED = "The game's chip must be passed, not called: write chip: createBeeper, with no brackets.";
const SOUND_NEEDS_GESTURE = "Tap the screen or press a key for sound.";

const sayTheSame = (notes: readonly Note[], others: readonly Note[]): boolean =>
  notes.length === others.length &&
  notes.every(({ label, text }, at) => label === others[at].label && text === others[at].text);

/**
 * Plays a game in `stage` with picture, sound, keyboard and saves. The stage must be positioned, and sized by the page.
 * `onChange` is called at once, and then whenever the status changes.
 */
export function play<State, Button extends string, Saved, Event, Frame, Chip>(
  game: Game<State, Button, Saved, Event, Frame, Chip>,
  stage: HTMLElement,
  onChange?: (status: Status<Button>) => void,
  devices = EIGHT_BIT as Devices<Frame, Chip>,
): Session<State, Button> {
  if (typeof game.chip !== "function") throw new Error(CHIP_WAS_CALLED);
  return playOn(devices, game, stage, onChange);
}

/** `play` with no default devices, so that a page which brings its own does not carry those too. */
export function playOn<State, Button extends string, Saved, Event, Frame, Chip>(
  devices: Devices<Frame, Chip>,
  game: Game<State, Button, Saved, Event, Frame, Chip>,
  stage: HTMLElement,
  onChange?: (status: Status<Button>) => void,
): Session<State, Button> {
  return playOnlyOn({ listenForClicks, createTextField, ...devices }, game, stage, onChange);
}

/** `playOn` without even the devices for a game's own menus, which a ported program does not have. */
export function playOnlyOn<State, Button extends string, Saved, Event, Frame, Chip>(
  devices: Devices<Frame, Chip>,
  game: Game<State, Button, Saved, Event, Frame, Chip>,
  stage: HTMLElement,
  onChange?: (status: Status<Button>) => void,
): Session<State, Button> {
  const stopped = new AbortController();
  const { signal } = stopped;
  let problems = globalThis.AudioContext ? [] : ["This browser has no Web Audio, so the game is silent."];
  let untold = false;

  function report(problem: string): void {
    if (!problems.includes(problem)) problems = [...problems, problem];
    untold = true;
  }

  function tellOfSilence(needsGesture: boolean): void {
    problems = problems.filter((problem) => problem !== SOUND_NEEDS_GESTURE);
    untold = true;
    if (needsGesture) report(SOUND_NEEDS_GESTURE);
  }

  const settingsStore = openSettings(report);
  const saves = openStore(game.saveId ?? game.id, "scores and progress", game.save, report);
  const state = game.start(saves.read(), Math.floor(Math.random() * 2 ** 32));
  const paint = game.createPainter();
  const screen = stage.appendChild(document.createElement("div"));
  const monitor = devices.createMonitor(screen);
  const speaker = createSpeaker((context) => devices.createSoundNode(context, game.chip), signal, tellOfSilence);
  const pacer = createPacer(tick, draw, () => game.glides?.(view) ?? false);
  const keyboard = createKeyboard(
    {
      bindings: () => keys,
      takes: (key) => (paused ? "none" : game.isTyping?.(state, key) ? "all" : "bound"),
      shortcut,
    },
    signal,
  );
  const willWant = (pressed: readonly Button[]): boolean => !paused && Boolean(game.wantsPointer?.(state, pressed));
  const mouse = devices.createMouse?.(stage, { bindings: () => keys, willWant, escaped: pause }, signal);
  const showTextField = devices.createTextField?.(stage, monitor.canvas, keyboard.type, signal);
  devices.listenForClicks?.(monitor.canvas, () => (paused ? undefined : game.targets?.(state, view)), keyboard);

  const thumbs = createThumbs(
    game.thumbs,
    screen,
    { tap: (button) => paused || keyboard.tap(button), togglePause, changed: refresh },
    signal,
    devices.heldRoles,
  );

  let layout = US_LAYOUT;
  let settings: Settings;
  let keys: Bindings<Button>;
  let view: View<Button>;
  let notes: readonly Note[] = [];
  let paused = false;
  let machineMs = 0;
  let tickMs = 1;
  let leavingFullScreen = false;

  function tick(): number {
    const buttons = thumbs.addTo(keyboard.read());
    const input = mouse?.addTo(buttons) ?? buttons;
    const { ms, sound, events, rebind } = game.tick(state, game.assist?.(state, input, view.switches) ?? input);
    speaker.play(machineMs, sound);
    machineMs += ms;
    tickMs = ms;
    for (const event of events) saves.record(event);
    if (rebind) change({ game: game.id, keys: rebind });
    return ms;
  }

  function draw(untilTickMs = 0): void {
    monitor.show(paint(state, view, 1 - untilTickMs / tickMs));
    mouse?.capture(willWant([]));
    if (thumbs.isTouched()) showTextField?.(game.textField?.(state));
    const before = notes;
    notes = game.notes?.(state, view) ?? [];
    if (!untold && (notes === before || sayTheSame(notes, before))) return;
    untold = false;
    onChange?.({ paused, settings, keys, view, notes, pauseActions: game.pauseActions?.(state) ?? [], problems });
  }

  /** Brings everything into line with the settings and with being paused. */
  function refresh(): void {
    if (signal.aborted) return;
    settings = settingsStore.read();
    keys = keysFor(game, settings);
    view = thumbs.arrange(settings, viewFor(game, settings, layout), paused);
    monitor.setScaling(settings.scaling);
    // Squared, because loudness is heard on a scale that is far from straight.
    speaker.setVolume(paused || settings.muted ? 0 : (settings.volume / 100) ** 2);
    const dials = Object.entries(game.dials ?? {});
    speaker.play(
      machineMs,
      dials.map(([id, { register }]) => ({ ms: 0, register, value: dialFor(game, settings, id) })),
    );
    if (paused) pacer.stop();
    else pacer.start();
    untold = true;
    draw();
  }

  function change(settingsChange: SettingsChange): void {
    settingsStore.record(settingsChange);
    refresh();
  }

  function pause(): void {
    paused = true;
    keyboard.release();
    refresh();
  }

  function resume(button?: Button): void {
    paused = false;
    if (button) keyboard.tap(button);
    refresh();
  }

  function togglePause(): void {
    (paused ? resume : pause)();
  }

  function toggleFullScreen(): void {
    leavingFullScreen = Boolean(document.fullscreenElement);
    if (leavingFullScreen) document.exitFullscreen();
    else if (document.fullscreenEnabled) document.documentElement.requestFullscreen();
  }

  function shortcut(event: KeyboardEvent): boolean {
    const action = shortcutOf(event);
    // A repeat does nothing, but is still used up: the browser would close the pause menu with it.
    if (event.repeat) return action !== undefined;
    if (action === "pause") togglePause();
    else if (action === "mute") change({ muted: !settings.muted });
    else if (action === "fullScreen") toggleFullScreen();
    return action !== undefined;
  }

  addEventListener("blur", pause, { signal });
  document.addEventListener("visibilitychange", () => document.visibilityState === "hidden" && pause(), { signal });
  // In full screen the browser keeps Escape for itself, but the player still meant to pause.
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || leavingFullScreen || pause(), {
    signal,
  });
  readKeyLayout().then((found) => {
    layout = found;
    refresh();
  });
  refresh();

  return {
    state,
    pause,
    resume,
    change,
    refresh,
    toggleFullScreen,
    stop() {
      stopped.abort();
      pacer.stop();
      monitor.remove();
    },
  };
}
