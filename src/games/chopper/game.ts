import type { Game, Input, PauseAction, Tick, View } from "../../core/index.ts";
import { createSpeaker, random } from "../../machines/pc/index.ts";
import { PRACTICE } from "./career/missions.ts";
import { announcePromotion, writeReport } from "./career/report.ts";
import { credit, type Debriefing, ROSTER, type Roster, type RosterEvent } from "./career/roster.ts";
import { type Button, KEYS, THUMBS } from "./controls.ts";
import { startSettings } from "./flight/settings.ts";
import { type Flight, isAboard } from "./flight/state.ts";
import { isOver, tickFlight } from "./flight/step.ts";
import { holdToFly } from "./hold-to-fly.ts";
import { flightNotes } from "./notes.ts";
import { createPainter } from "./painter.ts";
import { announce, asMenuKeys, MENUS } from "./screens/menus.ts";
import { goTo, MENU_TICK_MS, type State } from "./screens/state.ts";

export const SILENCE = [{ ms: 0, register: 0, value: 0 }];

const flying = ({ screen, flight }: State): Flight | undefined => (screen === "flight" ? flight : undefined);

/** Closes the sortie, if there is one. */
function signOff(state: State, events: RosterEvent[], { score, damage, status }: Debriefing): void {
  const { sortie, slot, assisted } = state;
  if (!sortie) return;
  const debriefing = { score, damage, status, assisted };
  announce(state, events, { kind: "debriefed", slot, name: sortie.career.name, sortie: sortie.number, ...debriefing });
  credit(sortie.career, debriefing);
}

function debrief(state: State, flight: Flight, events: RosterEvent[]): void {
  goTo(state, "result");
  if (flight.mission === PRACTICE) return;
  const career = state.sortie?.career;
  const rank = career?.rank ?? Infinity;
  state.report = writeReport(state, flight, rank);
  signOff(state, events, state.report);
  if (career && career.rank > rank) state.report.promotion = announcePromotion(career);
}

const wouldDesert = ({ sortie, flight }: State): boolean => !!sortie && flight?.endedMs === undefined;

function tick(state: State, input: Input<Button>): Tick<Button, RosterEvent> {
  const events: RosterEvent[] = [];
  const flight = flying(state);
  if (input.pressed.includes("leave")) {
    if (wouldDesert(state)) signOff(state, events, { score: 0, damage: 0, status: "missing" });
    // A mission that has already ended keeps its result.
    if (flight?.endedMs === undefined) goTo(state, "title");
    else debrief(state, flight, events);
    return { ms: MENU_TICK_MS, sound: SILENCE, events };
  }
  if (flight) {
    const played = tickFlight(flight, input);
    state.settings = { ...flight.settings };
    if (isOver(flight)) debrief(state, flight, events);
    return { ...played, events };
  }
  // Stirring the seed makes the draw depend on the moment of choosing, as `Randomize` did.
  random(state);
  state.screenMs += MENU_TICK_MS;
  if (state.screen !== "flight") MENUS[state.screen](state, asMenuKeys(state, input), events);
  return { ms: MENU_TICK_MS, sound: [], events };
}

/** The gun and bomb buttons have no other use on foot, and a pad or a phone has no more to spare. */
const ON_FOOT: Partial<Record<Button, Button>> = { gun: "grenadeWest", bomb: "grenadeEast" };

function assist(state: State, input: Input<Button>, switches: View["switches"]): Input<Button> {
  const flight = flying(state);
  if (!flight || flight.interludes[0]?.kind === "question") return input;
  const helped = switches.holdToFly && !flight.settings.mouse ? holdToFly(flight, input) : input;
  if (isAboard(flight)) return helped;
  const [held, pressed] = [helped.held, helped.pressed].map((buttons) =>
    buttons.map((button) => ON_FOOT[button] ?? button),
  );
  return { ...helped, held, pressed };
}

function pauseActions(state: State): PauseAction<Button>[] {
  if (state.screen === "title") return [];
  const leave = {
    label: wouldDesert(state) ? "Desert (the pilot is posted missing)" : "Back to the title",
    button: "leave",
  } as const;
  if (!flying(state)) return [leave];
  const { speed, sound } = state.settings;
  return [
    { label: `Change the game's speed (now ${speed})`, button: "speed" },
    { label: `Change the sound (now ${sound})`, button: "sound" },
    leave,
  ];
}

export const chopper: Game<State, Button, Roster, RosterEvent> = {
  id: "chopper",
  keys: KEYS,
  thumbs: THUMBS,
  switches: {
    holdToFly: {
      label: "Hold to fly",
      hint: "Hold a direction to speed up, and let go to hover. When off, each tap changes your speed, as in 1990.",
      initial: true,
    },
    bright: {
      label: "Bright colours",
      hint: "Fly in the card's bright palettes, which are easier to see.",
      initial: false,
    },
    pointer: {
      label: "Pointer",
      hint: "An arrow over you, which tells you from the enemy without the help of colour.",
      initial: true,
    },
    flashing: { label: "Flashing", hint: "Large explosions, the nuclear flash and blinking prompts.", initial: true },
  },
  chip: createSpeaker,
  save: ROSTER,
  start: (saved, seed) => ({
    screen: "title",
    screenMs: 0,
    choice: 0,
    heldMs: 0,
    randSeed: seed >>> 0,
    roster: saved.map((career) => ({ ...career })),
    settings: startSettings(),
    slot: 0,
    refusal: "",
    name: "",
    level: 1,
  }),
  tick,
  createPainter,
  assist,
  // The title's P is for practice, not for pause.
  isTyping: ({ screen }, key) => (screen === "naming" ? key !== "Escape" : screen === "title" && /^p$/i.test(key)),
  wantsPointer: (state) => flying(state)?.settings.mouse ?? false,
  notes(state, view) {
    const flight = flying(state);
    return flight ? flightNotes(flight, view) : [];
  },
  pauseActions,
};
