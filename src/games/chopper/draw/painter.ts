import type { Painter, View } from "../../../core/index.ts";
import { type CgaPc, createCgaDisplay, createCgaPc, str } from "../../../machines/pc/index.ts";
import type { Button } from "../buttons.ts";
import { GRADE_NAMES, SKILL_NAMES } from "../content/instructions.ts";
import { flightScreen } from "../rules/flight/picture.ts";
import { createPointer } from "../rules/flight/pointer.ts";
import { FULL_ROUNDS, type Level } from "../rules/flight/state.ts";
import { type ChopperState, promptDelayMs, type Scene, SUSPENSE_MS } from "../state.ts";
import { centre } from "./lettering.ts";
import {
  drawDos,
  drawInstructions,
  drawList,
  drawMissions,
  drawPage,
  drawReplace,
  drawRoster,
  drawStatistics,
  drawTitle,
  frameSlot,
} from "./menus.ts";
import { drawBriefing, drawOfficeScene, drawPromotion, drawResult } from "./reports.ts";

const STAMP_MS = 100;
const BLINK_MS = 55;
const SHEETS: readonly Scene[] = ["briefing", "result", "office", "promotion", "statistics"];

/** How far the screen's own small animation has got. */
function stageOf({ scene, sceneMs }: ChopperState): number {
  if (scene === "title") return Math.min(1 + Math.floor(sceneMs / STAMP_MS), 4);
  return Number(scene === "result" && sceneMs >= SUSPENSE_MS);
}

function drawScene(pc: CgaPc, state: ChopperState, view: View<Button>): void {
  const { scene, choice, flight, report } = state;
  const career = state.sortie?.career;
  const withRounds = (name: string, index: number): string =>
    `${name.padEnd(22)}${str(FULL_ROUNDS[(index + 1) as Level], 3)} rounds`;
  if (scene === "title") drawTitle(pc, choice, stageOf(state));
  else if (scene === "instructions") drawInstructions(pc, choice, view);
  else if (scene === "credits") drawPage(pc);
  else if (scene === "dos") drawDos(pc);
  else if (scene === "roster" || scene === "name") drawRoster(pc, state, view);
  else if (scene === "replace") drawReplace(pc, state);
  else if (scene === "missions") drawMissions(pc, choice);
  else if (scene === "skill") drawList(pc, "Skill Level", SKILL_NAMES.map(withRounds), choice);
  else if (scene === "grade") drawList(pc, "Mission Grade", GRADE_NAMES, choice);
  else if (scene === "briefing" && flight) drawBriefing(pc, flight);
  else if (scene === "result" && flight) drawResult(pc, flight, report, stageOf(state) > 0);
  else if (scene === "office" && report) drawOfficeScene(pc, report);
  else if (scene === "promotion" && report?.promotion && career) drawPromotion(pc, report.promotion, career.rank);
  else if (report && career) drawStatistics(pc, career, report);
}

function promptOf(state: ChopperState, { keyNames }: View<Button>): string {
  if (state.scene === "instructions" || state.scene === "credits") return "Press any key";
  return SHEETS.includes(state.scene) && state.sceneMs >= promptDelayMs(state) ? `Press ${keyNames.gun[0]}` : "";
}

/** A flight's screen is part of its state. Every other screen is drawn here, and again only when it would differ. */
export function createPainter(): Painter<ChopperState, Button> {
  const display = createCgaDisplay();
  const pc = createCgaPc();
  const withPointer = createPointer();
  let drawn = "";
  return (state, view) => {
    const { flashing } = view.switches;
    const { scene, sceneMs, flight, slot } = state;
    if (scene === "flight" && flight) {
      const cga = flightScreen(flight, view.switches);
      return display(view.switches.pointer ? withPointer(cga, flight) : cga);
    }
    const prompt = promptOf(state, view);
    const papers = flight && [flight.mission, flight.zone, flight.night, flight.tick, flight.destroyed, flight.pilot];
    const wanted = JSON.stringify([
      { ...state, sceneMs: stageOf(state), heldMs: 0, naming: state.naming.text, randSeed: 0, flight: papers },
      prompt,
      view.keyNames,
    ]);
    if (wanted !== drawn) drawScene(pc, state, view);
    drawn = wanted;
    const blink = flashing ? Math.floor(sceneMs / BLINK_MS) : 2;
    if (prompt) centre(pc, 186, 1 + (blink % 3), prompt);
    if (scene === "roster") frameSlot(pc, slot, 3 - ((blink >> 2) % 2));
    return display(pc.cga);
  };
}
