import type { Painter, View } from "../../core/index.ts";
import { createDisplay, createPc, type Pc, str } from "../../machines/pc/index.ts";
import { centre } from "./art/lettering.ts";
import type { Button } from "./controls.ts";
import { flightScreen } from "./flight/picture.ts";
import { createPointer } from "./flight/pointer.ts";
import { FULL_ROUNDS, type Level } from "./flight/state.ts";
import {
  drawDos,
  drawInstructions,
  drawList,
  drawMissions,
  drawPage,
  drawRoster,
  drawStatistics,
  drawTitle,
  frameSlot,
} from "./screens/boards.ts";
import { drawBriefing, drawOfficeScene, drawPromotion, drawResult } from "./screens/sheets.ts";
import { promptDelayMs, type Screen, type State, SUSPENSE_MS } from "./screens/state.ts";
import { GRADE_NAMES, SKILL_NAMES } from "./text/instructions.ts";

const STAMP_MS = 100;
const BLINK_MS = 55;
const SHEETS: readonly Screen[] = ["briefing", "result", "office", "promotion", "statistics"];

/** How far the screen's own small animation has got. */
function stageOf({ screen, screenMs }: State): number {
  if (screen === "title") return Math.min(1 + Math.floor(screenMs / STAMP_MS), 4);
  return Number(screen === "result" && screenMs >= SUSPENSE_MS);
}

function drawScreen(pc: Pc, state: State, view: View<Button>): void {
  const { screen, choice, flight, report } = state;
  const career = state.sortie?.career;
  const withRounds = (name: string, index: number): string =>
    `${name.padEnd(22)}${str(FULL_ROUNDS[(index + 1) as Level], 3)} rounds`;
  if (screen === "title") drawTitle(pc, choice, stageOf(state));
  else if (screen === "instructions") drawInstructions(pc, choice, view);
  else if (screen === "credits") drawPage(pc);
  else if (screen === "dos") drawDos(pc);
  else if (screen === "roster" || screen === "naming") drawRoster(pc, state, view);
  else if (screen === "missions") drawMissions(pc, choice);
  else if (screen === "skill") drawList(pc, "Skill Level", SKILL_NAMES.map(withRounds), choice);
  else if (screen === "grade") drawList(pc, "Mission Grade", GRADE_NAMES, choice);
  else if (screen === "briefing" && flight) drawBriefing(pc, flight);
  else if (screen === "result" && flight) drawResult(pc, flight, report, stageOf(state) > 0);
  else if (screen === "office" && report) drawOfficeScene(pc, report);
  else if (screen === "promotion" && report?.promotion && career) drawPromotion(pc, report.promotion, career.rank);
  else if (report && career) drawStatistics(pc, career, report);
}

function promptOf(state: State, { keyNames }: View<Button>): string {
  if (state.screen === "instructions" || state.screen === "credits") return "Press any key";
  return SHEETS.includes(state.screen) && state.screenMs >= promptDelayMs(state) ? `Press ${keyNames.gun[0]}` : "";
}

/** A flight's screen is part of its state. Every other screen is drawn here, and again only when it would differ. */
export function createPainter(): Painter<State, Button> {
  const display = createDisplay();
  const pc = createPc();
  const withPointer = createPointer();
  let drawn = "";
  return (state, view) => {
    const { flashing } = view.switches;
    const { screen, screenMs, flight, slot } = state;
    if (screen === "flight" && flight) {
      const cga = flightScreen(flight, view.switches);
      return display(view.switches.pointer ? withPointer(cga, flight) : cga);
    }
    const prompt = promptOf(state, view);
    const papers = flight && [flight.mission, flight.zone, flight.night, flight.tick, flight.destroyed, flight.pilot];
    const wanted = JSON.stringify([
      { ...state, screenMs: stageOf(state), heldMs: 0, randSeed: 0, flight: papers },
      prompt,
      view.keyNames,
    ]);
    if (wanted !== drawn) drawScreen(pc, state, view);
    drawn = wanted;
    const blink = flashing ? Math.floor(screenMs / BLINK_MS) : 2;
    if (prompt) centre(pc, 186, 1 + (blink % 3), prompt);
    if (screen === "roster") frameSlot(pc, slot, 3 - ((blink >> 2) % 2));
    return display(pc.cga);
  };
}
