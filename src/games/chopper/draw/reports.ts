// The paperwork before and after a flight, on white sheets.
import { CGA_C1, type CgaPc, setCgaMode } from "../../../machines/pc/index.ts";
import { BRIEFINGS } from "../content/briefings.ts";
import { codeOf, PRACTICE } from "../rules/career/missions.ts";
import type { Report } from "../rules/career/report.ts";
import { judgePractice } from "../rules/career/verdict.ts";
import { type Flight, WEST_BASE } from "../rules/flight/state.ts";
import { centre, heading, LETTER_WIDTH, LINE_HEIGHT, letter, MENU, paragraphs, wrap } from "./lettering.ts";
import { drawOffice } from "./office.ts";
import { paintBox, paintLines, paintShape } from "./shapes.ts";

const BLACK = 0;
const CYAN = 1;
const MAGENTA = 2;
const WHITE = 3;
const MARGIN = 46;
const COLUMNS = 38;

function drawSheet(pc: CgaPc, top: number, bottom: number, label: string, title: string): void {
  setCgaMode(pc, CGA_C1);
  paintBox(pc, 40, top + 4, 248, bottom - top, CYAN);
  paintBox(pc, 36, top, 248, bottom - top, WHITE);
  paintShape(pc, `270,${top} 283,${top} 283,${top + 11}`, BLACK);
  paintShape(pc, `270,${top} 270,${top + 11} 283,${top + 11}`, CYAN, BLACK);
  letter(pc, MARGIN, top + 2, BLACK, label);
  paintBox(pc, MARGIN, top + 16, 228, 19, BLACK);
  heading(pc, top + 16, WHITE, title, MENU);
  paintBox(pc, MARGIN, top + 33, 228, 2, MAGENTA);
}

export const labelOf = ({ mission }: Flight): string =>
  mission === PRACTICE ? "PRACTICE" : `MISSION ${codeOf(mission)}`;

export function drawBriefing(pc: CgaPc, flight: Flight): void {
  const { title, text } = BRIEFINGS[flight.mission];
  const from = `${flight.zone === WEST_BASE ? "West" : "East"} Base, ${flight.night ? "night" : "day"}`;
  drawSheet(pc, 8, 176, `${labelOf(flight)}  ${from}`, title);
  paragraphs(pc, MARGIN, 48, COLUMNS, BLACK, text);
  paintBox(pc, 196, 158, 78, 13, MAGENTA);
  letter(pc, 200, 158, BLACK, "READ AND EAT");
}

export function drawResult(pc: CgaPc, flight: Flight, report: Report | undefined, findingDue: boolean): void {
  drawSheet(pc, 8, 176, `${labelOf(flight)}  Debriefing`, BRIEFINGS[flight.mission].title);
  const below = paragraphs(pc, MARGIN, 52, COLUMNS, BLACK, report?.text ?? judgePractice(flight));
  if (!report || (report.finding && !findingDue)) return;
  paragraphs(pc, MARGIN, below, COLUMNS, BLACK, report.finding ?? "");
  paintLines(pc, "46,140 273,140", MAGENTA);
  heading(pc, 144, BLACK, `Score ${report.score}`);
}

export function drawOfficeScene(pc: CgaPc, { mood, scene }: Report): void {
  const speechAt = 26 + 9 * LETTER_WIDTH;
  setCgaMode(pc, CGA_C1);
  drawOffice(pc, mood);
  paintBox(pc, 16, 94, 288, 90, WHITE);
  let y = 97;
  for (const line of scene) {
    const [speaker, speech] = line.split(": ");
    if (!speech) {
      centre(pc, 130, BLACK, line);
      continue;
    }
    paintBox(pc, 21, y + 2, speaker.length * LETTER_WIDTH + 5, 9, speaker === "General" ? MAGENTA : CYAN);
    letter(pc, 24, y, BLACK, speaker);
    paragraphs(pc, speechAt, y, 36, BLACK, speech);
    y += wrap(speech, 36).length * LINE_HEIGHT + 4;
  }
}

export function drawPromotion(pc: CgaPc, notice: string, rank: number): void {
  drawSheet(pc, 14, 172, "From the General's desk", "Promotion");
  for (let stripe = 0; stripe < rank; stripe++) {
    const x = 160 + 9 * (2 * stripe + 1 - rank);
    paintShape(pc, `${x},54 ${x + 7},60 ${x + 7},66 ${x},60 ${x - 7},66 ${x - 7},60`, MAGENTA, BLACK);
  }
  paragraphs(pc, MARGIN, 70, COLUMNS, BLACK, notice);
}
