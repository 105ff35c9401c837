// Every menu can be worked by typing, or with the four directions and fire alone.
import type { Input } from "../../../core/index.ts";
import { random } from "../../../machines/pc/index.ts";
import { GRADES, LAST_MISSION, MISSIONS, PRACTICE } from "../career/missions.ts";
import { LONGEST_NAME, ROSTER, type RosterEvent, SLOTS } from "../career/roster.ts";
import { type Button, DIRECTIONS } from "../controls.ts";
import { startFlight } from "../flight/start.ts";
import { EAST_BASE, type Level, WEST_BASE } from "../flight/state.ts";
import { PAGES } from "../text/instructions.ts";
import { REFUSALS } from "../text/office.ts";
import { goTo, MENU_TICK_MS, promptDelayMs, type Screen, type State } from "./state.ts";

type Menu = (state: State, input: Input<Button>, events: RosterEvent[]) => void;

export const TITLE_CHOICES = ["Start", "Practice", "Free flight", "Instructions", "Credits", "Quit"];
export const TITLE_KEYS = "spaioq";
/** What Up and Down step through, for a player with no keyboard. */
const NAME_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-. ";

export function announce(state: State, events: RosterEvent[], event: RosterEvent): void {
  ROSTER.record(state.roster, event);
  events.push(event);
}

const REPEAT_AFTER_MS = 8 * MENU_TICK_MS;
const REPEAT_MS = 2 * MENU_TICK_MS;

/** On the long lists, up and down run on while they are held. A stick that strays to the side meanwhile is ignored. */
export function asMenuKeys(state: State, input: Input<Button>): Input<Button> {
  const vertical = input.held.find((button) => button === "up" || button === "down");
  state.heldMs = vertical && !input.pressed.includes(vertical) ? state.heldMs + MENU_TICK_MS : 0;
  if (!vertical) return input;
  const pressed = input.pressed.filter((button) => button !== "left" && button !== "right");
  const isLong = state.screen === "missions" || state.screen === "naming";
  const repeats = isLong && state.heldMs >= REPEAT_AFTER_MS && state.heldMs % REPEAT_MS === 0;
  return { ...input, pressed: repeats ? [...pressed, vertical] : pressed };
}

const confirms = ({ pressed }: Input<Button>): boolean => pressed.includes("gun") || pressed.includes("megaBomb");

const isAnyKey = ({ pressed, typed }: Input<Button>): boolean =>
  pressed.length > 0 || typed.some(({ repeat }) => !repeat);

/** Moves the mark, and says how a choice was made, if one was. Some digits steer too, so a typed key comes first. */
function choose(state: State, input: Input<Button>, keys: string): "typed" | "confirmed" | undefined {
  const stroke = input.typed.find(({ text }) => text && keys.includes(text.toLowerCase()));
  if (stroke) {
    if (!stroke.repeat) state.choice = keys.indexOf(stroke.text.toLowerCase());
    return stroke.repeat ? undefined : "typed";
  }
  const step = Number(input.pressed.includes("down")) - Number(input.pressed.includes("up"));
  state.choice = (state.choice + step + keys.length) % keys.length;
  return confirms(input) ? "confirmed" : undefined;
}

function brief(state: State, mission: number, level: Level): void {
  const { eastChance = 0, nightChance = 0 } = MISSIONS[mission];
  const zone = random(state, 100) < eastChance ? EAST_BASE : WEST_BASE;
  const night = random(state, 100) < nightChance;
  state.flight = startFlight({ mission, level, zone, night, settings: state.settings, bare: false });
  goTo(state, "briefing");
}

const title: Menu = (state, input) => {
  if (!choose(state, input, TITLE_KEYS)) return;
  const screen = (["roster", "briefing", "missions", "instructions", "credits", "dos"] as const)[state.choice];
  if (screen === "briefing") brief(state, PRACTICE, 1);
  else goTo(state, screen, screen === "roster" ? state.slot : 0);
};

/** The missions stand in two columns. */
export const MISSION_ROWS = LAST_MISSION / 2;

const missions: Menu = (state, input) => {
  const [up, down, left, right] = DIRECTIONS.map((button) => Number(input.pressed.includes(button)));
  if (left && state.choice < MISSION_ROWS) goTo(state, "title");
  else if (confirms(input)) {
    state.freeMission = state.choice + 1;
    goTo(state, "skill", state.level - 1);
  } else state.choice = (state.choice + down - up + (right - left) * MISSION_ROWS + 2 * LAST_MISSION) % LAST_MISSION;
};

/** Back to the list that the flight was chosen from. */
function backToList(state: State): void {
  if (state.freeMission) goTo(state, "missions", state.freeMission - 1);
  else goTo(state, "roster", state.slot);
}

/** The 4 key steers left too, and is a grade as well. */
const goesBack = ({ pressed, typed }: Input<Button>): boolean =>
  pressed.includes("left") && !typed.some(({ text }) => /\d/.test(text));

export function depart(state: State, events: RosterEvent[]): void {
  const { slot, randSeed } = state;
  announce(state, events, { kind: "departed", slot, name: state.roster[slot].name, sortie: randSeed });
  state.sortie = { number: randSeed, career: { ...state.roster[slot], away: undefined } };
}

const roster: Menu = (state, input) => {
  const chosen = choose(state, input, "123456".slice(0, SLOTS));
  if (state.slot !== state.choice) state.refusal = "";
  state.slot = state.choice;
  const { slot } = state;
  const { name, status } = state.roster[slot];
  if (chosen === "typed" || input.typed.some(({ text }) => /\d/.test(text))) return;
  if (chosen && status !== "alive") state.refusal = `${name} ${REFUSALS[status]}`;
  else if (chosen) goTo(state, "skill", state.level - 1);
  else if (input.pressed.includes("gear") || input.pressed.includes("right")) {
    state.name = "";
    goTo(state, "naming");
  } else if (input.pressed.includes("left")) goTo(state, "title");
};

function spell(name: string, button: Button): string {
  if (button === "left") return name.slice(0, -1);
  if (button === "right") return `${name}A`;
  if (button !== "up" && button !== "down") return name;
  const at = name ? NAME_LETTERS.indexOf(name.slice(-1).toUpperCase()) + (button === "up" ? 1 : -1) : 0;
  return name.slice(0, -1) + NAME_LETTERS.at(at % NAME_LETTERS.length);
}

const naming: Menu = (state, input, events) => {
  for (const { code, text } of input.typed) {
    // The font has no accents, so a letter is taken without its own.
    const letters = text.normalize("NFD").replace(/[^ -~]/g, "");
    state.name = code === "Backspace" || code === "Delete" ? state.name.slice(0, -1) : state.name + letters;
    state.name = state.name.slice(0, LONGEST_NAME);
  }
  // A key that typed something is not also a button, however long it is held.
  if (input.typed.some(({ text }) => text)) {
    state.heldMs = -Infinity;
    return;
  }
  state.name = input.pressed.reduce(spell, state.name).slice(0, LONGEST_NAME);
  if (!confirms(input)) return;
  const name = state.name.trim();
  if (name) announce(state, events, { kind: "enlisted", slot: state.slot, name });
  goTo(state, "roster", state.slot);
};

/** A sheet of paper, which fire dismisses. `next` gives the one beneath it, if there is one. */
const sheet =
  (next: (state: State) => Screen | undefined): Menu =>
  (state, input) => {
    if (state.screenMs < promptDelayMs(state) || !confirms(input)) return;
    const screen = next(state);
    if (screen) goTo(state, screen);
    else backToList(state);
  };

const backToTitle: Menu = (state, input) => {
  if (isAnyKey(input)) goTo(state, "title");
};

export const MENUS: Readonly<Record<Exclude<Screen, "flight">, Menu>> = {
  title,
  instructions(state, input) {
    if (isAnyKey(input) && ++state.choice > PAGES.length) goTo(state, "title");
  },
  credits: backToTitle,
  dos: backToTitle,
  roster,
  naming,
  missions,
  skill(state, input) {
    if (goesBack(input)) return backToList(state);
    if (!choose(state, input, "123")) return;
    state.level = (state.choice + 1) as Level;
    if (state.freeMission) brief(state, state.freeMission, state.level);
    else goTo(state, "grade");
  },
  grade(state, input, events) {
    if (goesBack(input)) return goTo(state, "skill", state.level - 1);
    if (!choose(state, input, "1234")) return;
    brief(state, GRADES[state.choice][random(state, 5)], state.level);
    depart(state, events);
  },
  briefing: sheet(() => "flight"),
  result: sheet(({ sortie }) => sortie && "office"),
  office: sheet(({ report }) => (report?.promotion ? "promotion" : "statistics")),
  promotion: sheet(() => "statistics"),
  statistics: sheet(() => undefined),
};
