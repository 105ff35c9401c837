import { random } from "../../../machines/pc/index.ts";
import { isPressed, tickMenu } from "../../kit/menu.ts";
import { PAGES } from "../content/instructions.ts";
import { GRADES, LAST_MISSION, MISSIONS, PRACTICE } from "../rules/career/missions.ts";
import { startFlight } from "../rules/flight/start.ts";
import { EAST_BASE, type Level, WEST_BASE } from "../rules/flight/state.ts";
import { type ChopperState, promptDelayMs, record, type Scene, type SceneContext, show } from "../state.ts";
import { CONFIRM, chooses, goesBack } from "./choices.ts";
import { tickNameQuestion, tickReplace, tickRoster } from "./roster.ts";

export const TITLE_CHOICES = ["Start", "Practice", "Free flight", "Instructions", "Credits", "Quit"];
export const TITLE_KEYS = "spaioq";

/** The missions stand in two columns. */
export const MISSION_ROWS = LAST_MISSION / 2;

const isAnyKey = ({ input: { pressed, typed } }: SceneContext): boolean =>
  pressed.length > 0 || typed.some(({ repeat }) => !repeat);

function brief(state: ChopperState, mission: number, level: Level): void {
  const { eastChance = 0, nightChance = 0 } = MISSIONS[mission];
  const zone = random(state, 100) < eastChance ? EAST_BASE : WEST_BASE;
  const night = random(state, 100) < nightChance;
  state.flight = startFlight({ mission, level, zone, night, settings: state.settings, bare: false });
  show(state, "briefing");
}

function tickTitle(context: SceneContext): void {
  const { state } = context;
  if (!chooses(context, TITLE_KEYS)) return;
  const scene = (["roster", "briefing", "missions", "instructions", "credits", "dos"] as const)[state.choice];
  if (scene === "briefing") brief(state, PRACTICE, 1);
  else show(state, scene, scene === "roster" ? state.slot : 0);
}

function tickMissions({ state, input, step }: SceneContext): void {
  if (step.across < 0 && state.choice < MISSION_ROWS) show(state, "title");
  else if (tickMenu(state, LAST_MISSION, input, { by: step.across * MISSION_ROWS - step.up, confirm: CONFIRM })) {
    state.freeMission = state.choice + 1;
    show(state, "skill", state.level - 1);
  }
}

/** Back to the list that the flight was chosen from. */
function backToList(state: ChopperState): void {
  if (state.freeMission) show(state, "missions", state.freeMission - 1);
  else show(state, "roster", state.slot);
}

function tickSkill(context: SceneContext): void {
  const { state } = context;
  if (goesBack(context)) backToList(state);
  else if (chooses(context, "123")) {
    state.level = (state.choice + 1) as Level;
    if (state.freeMission) brief(state, state.freeMission, state.level);
    else show(state, "grade");
  }
}

export function depart(context: Pick<SceneContext, "state" | "events">): void {
  const { state } = context;
  const { slot, randSeed } = state;
  record(context, { kind: "departed", slot, name: state.roster[slot].name, sortie: randSeed });
  state.sortie = { number: randSeed, career: { ...state.roster[slot], away: undefined } };
}

function tickGrade(context: SceneContext): void {
  const { state } = context;
  if (goesBack(context)) show(state, "skill", state.level - 1);
  else if (chooses(context, "1234")) {
    brief(state, GRADES[state.choice][random(state, 5)], state.level);
    depart(context);
  }
}

/** A sheet of paper, which fire dismisses. `next` gives the one beneath it, if there is one. */
const sheet =
  (next: (state: ChopperState) => Scene | undefined) =>
  ({ state, input }: SceneContext): void => {
    if (state.sceneMs < promptDelayMs(state) || !isPressed(input, CONFIRM)) return;
    const scene = next(state);
    if (scene) show(state, scene);
    else backToList(state);
  };

function backToTitle(context: SceneContext): void {
  if (isAnyKey(context)) show(context.state, "title");
}

export const MENUS: Readonly<Record<Exclude<Scene, "flight">, (context: SceneContext) => void>> = {
  title: tickTitle,
  instructions(context) {
    if (isAnyKey(context) && ++context.state.choice > PAGES.length) show(context.state, "title");
  },
  credits: backToTitle,
  dos: backToTitle,
  roster: tickRoster,
  name: tickNameQuestion,
  replace: tickReplace,
  missions: tickMissions,
  skill: tickSkill,
  grade: tickGrade,
  briefing: sheet(() => "flight"),
  result: sheet(({ sortie }) => sortie && "office"),
  office: sheet(({ report }) => (report?.promotion ? "promotion" : "statistics")),
  promotion: sheet(() => "statistics"),
  statistics: sheet(() => undefined),
};
