import type { Game, Input, PauseAction, Tick, View } from "../../core/index.ts";
import { createSpeaker, random } from "../../machines/pc/index.ts";
import { startName } from "../kit/name-entry.ts";
import { readStep } from "../kit/repeat.ts";
import { type Button, KEYS, THUMBS } from "./buttons.ts";
import { BRIEFINGS } from "./content/briefings.ts";
import { createPainter } from "./draw/painter.ts";
import { flightNotes } from "./hints.ts";
import { holdToFly } from "./hold-to-fly.ts";
import { KEPT_SETTINGS, RECORDS, type RecordEvent, type Records } from "./records.ts";
import { PRACTICE } from "./rules/career/missions.ts";
import { announcePromotion, writeReport } from "./rules/career/report.ts";
import { credit, type Debriefing, LONGEST_NAME } from "./rules/career/roster.ts";
import { startSettings } from "./rules/flight/settings.ts";
import { type Flight, isAboard } from "./rules/flight/state.ts";
import { isOver, tickFlight } from "./rules/flight/step.ts";
import { MENUS } from "./scenes/menus.ts";
import { type ChopperState, MENU_TICK_MS, record, show } from "./state.ts";
import { targetsOf } from "./targets.ts";

export const SILENCE = [{ ms: 0, register: 0, value: 0 }];

const flying = ({ scene, flight }: ChopperState): Flight | undefined => (scene === "flight" ? flight : undefined);

/** Closes the sortie, if there is one. */
function signOff(
  state: ChopperState,
  events: RecordEvent[],
  { score, damage, status }: Debriefing,
  isEarly?: true,
): void {
  const { sortie, slot, assisted } = state;
  if (!sortie) return;
  const debriefing = { score, damage, status, assisted };
  record(
    { state, events },
    { kind: "debriefed", slot, name: sortie.career.name, sortie: sortie.number, ...debriefing, isEarly },
  );
  if (!isEarly) credit(sortie.career, debriefing);
}

function debrief(state: ChopperState, flight: Flight, events: RecordEvent[]): void {
  show(state, "result");
  if (flight.mission === PRACTICE) return;
  const career = state.sortie?.career;
  const rank = career?.rank ?? Infinity;
  state.report = writeReport(state, flight, rank);
  signOff(state, events, state.report);
  if (career && career.rank > rank) state.report.promotion = announcePromotion(career);
}

const wouldDesert = ({ sortie, flight }: ChopperState): boolean => !!sortie && flight?.endedMs === undefined;

function tick(state: ChopperState, input: Input<Button>): Tick<Button, RecordEvent> {
  const events: RecordEvent[] = [];
  const flight = flying(state);
  if (input.pressed.includes("leave")) {
    if (wouldDesert(state)) signOff(state, events, { score: 0, damage: 0, status: "missing" });
    // A mission that has already ended keeps its result.
    if (flight?.endedMs === undefined) show(state, "title");
    else debrief(state, flight, events);
    return { ms: MENU_TICK_MS, sound: SILENCE, events };
  }
  if (flight) {
    const hadEnded = flight.endedMs !== undefined;
    const played = tickFlight(flight, input);
    if (state.sortie && !hadEnded && flight.endedMs !== undefined) {
      // The page may be closed while the last picture is held. A copy of the dice leaves the debriefing as it was.
      signOff(state, events, writeReport({ ...state }, flight, 0), true);
    }
    for (const name of KEPT_SETTINGS) {
      const setting = flight.settings[name];
      if (setting !== state.settings[name]) events.push({ kind: "settings", changes: { [name]: setting } });
    }
    state.settings = { ...flight.settings };
    if (isOver(flight)) debrief(state, flight, events);
    return { ...played, events };
  }
  // Stirring the seed makes the draw depend on the moment of choosing, as `Randomize` did.
  random(state);
  state.sceneMs += MENU_TICK_MS;
  if (state.scene !== "flight")
    MENUS[state.scene]({ state, input, step: readStep(state, input, MENU_TICK_MS), events });
  return { ms: MENU_TICK_MS, sound: [], events };
}

/** The gun and bomb buttons have no other use on foot, and a pad or a phone has no more to spare. */
const ON_FOOT: Partial<Record<Button, Button>> = { gun: "grenadeWest", bomb: "grenadeEast" };

function assist(state: ChopperState, input: Input<Button>, switches: View["switches"]): Input<Button> {
  const flight = flying(state);
  if (!flight || flight.interludes[0]?.kind === "question") return input;
  const helped = switches.holdToFly && !flight.settings.mouse ? holdToFly(flight, input) : input;
  if (isAboard(flight)) return helped;
  const [held, pressed] = [helped.held, helped.pressed].map((buttons) =>
    buttons.map((button) => ON_FOOT[button] ?? button),
  );
  return { ...helped, held, pressed };
}

function leaveAction(state: ChopperState): PauseAction<Button> {
  if (wouldDesert(state)) {
    const question = `Desert? ${state.sortie?.career.name} is posted missing, and can never fly again.`;
    return { label: "Desert (the pilot is posted missing)", button: "leave", question };
  }
  const flight = flying(state);
  const isAtStake = flight && flight.endedMs === undefined;
  const question = isAtStake ? `Give up this flight, ${BRIEFINGS[flight.mission].title}?` : undefined;
  return { label: "Back to the title", button: "leave", question };
}

function pauseActions(state: ChopperState): PauseAction<Button>[] {
  if (state.scene === "title") return [];
  const leave = leaveAction(state);
  if (!flying(state)) return [leave];
  const { speed, sound } = state.settings;
  return [
    { label: `Change the game's speed (now ${speed})`, button: "speed" },
    { label: `Change the sound (now ${sound})`, button: "sound" },
    leave,
  ];
}

export const createChopper = (): Game<ChopperState, Button, Records, RecordEvent> => ({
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
      initial: true,
    },
    pointer: {
      label: "Pointer",
      hint: "An arrow over you, which tells you from the enemy without the help of colour.",
      initial: true,
    },
    flashing: { label: "Flashing", hint: "Large explosions, the nuclear flash and blinking prompts.", initial: true },
  },
  chip: createSpeaker,
  save: RECORDS,
  start: (saved, seed) => ({
    scene: "title",
    sceneMs: 0,
    choice: 0,
    heldMs: 0,
    randSeed: seed >>> 0,
    roster: saved.roster.map((career) => ({ ...career })),
    settings: { ...startSettings(), ...saved.settings },
    slot: 0,
    refusal: "",
    naming: startName(),
    level: 1,
  }),
  tick,
  createPainter,
  assist,
  // The title's P is for practice, not for pause.
  isTyping: ({ scene }, key) => (scene === "name" ? key !== "Escape" : scene === "title" && /^p$/i.test(key)),
  textField: ({ scene, naming }) =>
    scene === "name" ? { label: "The new pilot's name", text: naming.text, longest: LONGEST_NAME } : undefined,
  targets: targetsOf,
  wantsPointer({ scene, flight }, pressed = []) {
    const isMouseOn = flight?.settings.mouse ?? false;
    if (scene === "flight") return isMouseOn !== pressed.includes("mouse");
    return scene === "briefing" && isMouseOn && pressed.includes("gun");
  },
  notes(state, view) {
    const flight = flying(state);
    return flight ? flightNotes(flight, view) : [];
  },
  pauseActions,
});
