// The menus and lists, on plain backgrounds.
import type { Box, View } from "../../../core/index.ts";
import {
  CGA_C0,
  CGA_C1,
  type CgaPc,
  rectangle,
  setBkColor,
  setCgaMode,
  setCgaText,
  setColor,
  str,
  write,
} from "../../../machines/pc/index.ts";
import type { Button } from "../buttons.ts";
import { BRIEFINGS } from "../content/briefings.ts";
import { CREDITS, FAREWELL, KEY_LINES, PAGES } from "../content/instructions.ts";
import { codeOf, LAST_MISSION } from "../rules/career/missions.ts";
import type { Report } from "../rules/career/report.ts";
import { averageOf, type Career, RANKS } from "../rules/career/roster.ts";
import { MISSION_ROWS, TITLE_CHOICES, TITLE_KEYS } from "../scenes/menus.ts";
import type { ChopperState } from "../state.ts";
import { BANNER, BODY, centre, heading, letter, MENU, paragraphs } from "./lettering.ts";
import { drawHills, drawPoster } from "./poster.ts";
import { paintBox } from "./shapes.ts";

const PAPER = 0;
const PLAIN = 1;
const ACCENT = 2;
const BRIGHT = 3;
const BLACK = 0;
const DARK_GREY = 8;
const CENTRED = 1;
const RIGHT = 2;

function startBoard(pc: CgaPc, mode: number, background: number, title: string): void {
  setCgaMode(pc, mode);
  setBkColor(pc, background);
  heading(pc, -2, BRIGHT, title);
  paintBox(pc, 8, 21, 304, 1, ACCENT);
}

// Where each line of each menu is, for drawing it and for clicking it.
export const titleLine = (line: number): Box => [186, 80 + 14 * line, 124, 15];
export const listLine = (line: number, lines: number): Box => [12, 91 + 26 * line - 13 * lines, 296, 15];
export const rosterLine = (slot: number): Box => [8, 25 + 25 * slot, 303, 22];
export const missionLine = (at: number): Box => [at < MISSION_ROWS ? 6 : 162, 28 + 15 * (at % MISSION_ROWS), 152, 13];
export const BACK_BOX: Box = [8, 6, 36, 10];
export const ROSTER_ACTIONS: readonly (readonly [Box, Button])[] = [
  [[0, 187, 90, 12], "gun"],
  [[90, 187, 140, 12], "right"],
  [[230, 187, 90, 12], "left"],
];

const drawBack = (pc: CgaPc): void => letter(pc, BACK_BOX[0], BACK_BOX[1], PLAIN, "< Back");

function drawChoice(pc: CgaPc, [x, y, width, height]: Box, key: string, text: string, marked: boolean): void {
  if (marked) paintBox(pc, x, y, width, height, BRIGHT);
  letter(pc, x + 5, y - 1, marked ? PAPER : PLAIN, key, MENU);
  letter(pc, x + 21, y - 1, marked ? PAPER : BRIGHT, text, MENU);
}

/** The name is stamped four times, a pixel apart. */
export function drawTitle(pc: CgaPc, choice: number, stamps: number): void {
  setCgaMode(pc, CGA_C0);
  setBkColor(pc, DARK_GREY);
  drawPoster(pc);
  for (let stamp = 0; stamp < stamps; stamp++) {
    const colour = stamp < 2 ? ACCENT : BRIGHT;
    letter(pc, 163 - stamp, -4 - stamp, colour, "CHOPPER", BANNER, 1);
    letter(pc, 163 - stamp, 29 - stamp, colour, "COMMANDO", BANNER, 1);
  }
  centre(pc, 67, PLAIN, "A tribute to Mark Currie's game of 1990");
  TITLE_CHOICES.forEach((text, index) => {
    drawChoice(pc, titleLine(index), TITLE_KEYS[index].toUpperCase(), text, index === choice);
  });
  letter(pc, 316, 188, PAPER, "Version 1. Mouse welcome.", BODY, RIGHT);
}

export function drawList(pc: CgaPc, title: string, lines: readonly string[], choice: number): void {
  startBoard(pc, CGA_C0, DARK_GREY, title);
  drawBack(pc);
  drawHills(pc);
  lines.forEach((text, index) => {
    drawChoice(pc, listLine(index, lines.length), `${index + 1}`, text, index === choice);
  });
}

export const replaceTitle = ({ roster, slot }: ChopperState): string => `Replace ${roster[slot].name}?`;

export const replaceChoices = ({ roster, slot, naming }: ChopperState): string[] => [
  `No, keep ${roster[slot].name}`,
  `Yes, enlist ${naming.text.trim()}`,
];

export function drawReplace(pc: CgaPc, state: ChopperState): void {
  drawList(pc, "Are You Sure?", replaceChoices(state), state.choice);
  centre(pc, 28, BRIGHT, replaceTitle(state), MENU);
  centre(pc, 45, PLAIN, "That pilot's whole record is lost for good.");
}

export function drawMissions(pc: CgaPc, choice: number): void {
  startBoard(pc, CGA_C0, BLACK, "Free Flight");
  drawBack(pc);
  for (let at = 0; at < LAST_MISSION; at++) {
    const [x, y, width, height] = missionLine(at);
    if (at === choice) paintBox(pc, x, y, width, height, BRIGHT);
    letter(pc, x + 3, y, at === choice ? PAPER : PLAIN, codeOf(at + 1));
    letter(pc, x + 33, y, at === choice ? PAPER : BRIGHT, BRIEFINGS[at + 1].title);
  }
  centre(pc, 185, PLAIN, "No pilot is risked, and no points are kept.");
}

export function drawPage(pc: CgaPc, { title, text } = CREDITS): void {
  startBoard(pc, CGA_C0, BLACK, title);
  paragraphs(pc, 10, 36, 50, PLAIN, text);
}

export function drawInstructions(pc: CgaPc, page: number, { keyNames }: View<Button>): void {
  drawPage(pc, page ? PAGES[page - 1] : { title: "The Keys", text: "" });
  if (page) return;
  KEY_LINES.forEach(([action, ...buttons], index) => {
    letter(
      pc,
      136,
      25 + 12 * index,
      BRIGHT,
      buttons.map((button) => keyNames[button][0] ?? "-").join(" / "),
      BODY,
      RIGHT,
    );
    letter(pc, 148, 25 + 12 * index, PLAIN, action);
  });
}

export function drawDos(pc: CgaPc): void {
  setCgaText(pc, 80);
  write(pc, `${FAREWELL}\n\nC:\\GAMES>_`);
}

export function frameSlot(pc: CgaPc, slot: number, colour: number): void {
  const [x, y, width, height] = rosterLine(slot);
  setColor(pc, colour);
  rectangle(pc, x, y, x + width, y + height);
}

export function drawRoster(
  pc: CgaPc,
  { roster, scene, slot, naming, refusal }: ChopperState,
  { keyNames }: View<Button>,
): void {
  const isNaming = scene === "name";
  startBoard(pc, CGA_C1, BLACK, "Duty Roster");
  roster.forEach((career, index) => {
    const [, y] = rosterLine(index);
    const colour = index === slot ? BRIGHT : PLAIN;
    frameSlot(pc, index, PLAIN);
    if (index === slot) paintBox(pc, 9, y + 1, 17, 21, BRIGHT);
    letter(pc, 15, y + 3, index === slot ? PAPER : PLAIN, `${index + 1}`, MENU);
    if (isNaming && index === slot) {
      letter(pc, 31, y + 3, BRIGHT, `${naming.text}_`, MENU);
      return;
    }
    letter(pc, 31, y + 3, career.status === "alive" ? BRIGHT : PLAIN, career.name, MENU);
    letter(pc, 156, y, colour, RANKS[career.rank]);
    letter(pc, 156, y + 9, career.status === "alive" ? colour : ACCENT, career.status);
    letter(pc, 308, y, colour, `${career.missions} flown`, BODY, RIGHT);
    letter(pc, 308, y + 9, colour, `${career.assisted ? "*" : ""}avg ${str(averageOf(career), 0, 2)}`, BODY, RIGHT);
  });
  const [fire, gear, left, right] = (["gun", "gear", "left", "right"] as const).map((button) => keyNames[button][0]);
  const namingHint = keyNames.megaBomb.includes("Enter")
    ? "Type, or spell with the arrows. Enter signs."
    : `Up, Down: letter   Right: next   ${fire}: sign`;
  const legend = roster.some(({ assisted }) => assisted) ? "* assisted: slowed by the arcade" : "";
  centre(pc, 175, BRIGHT, isNaming ? `Replacing ${roster[slot].name}. No name cancels.` : refusal || legend);
  const actions = [`${fire}: fly`, `${gear} or ${right}: new pilot`, `${left}: title`];
  if (isNaming) centre(pc, 187, PLAIN, namingHint);
  else
    for (const [at, [[x, y, width]]] of ROSTER_ACTIONS.entries())
      letter(pc, x + width / 2, y, PLAIN, actions[at], BODY, CENTRED);
}

export function statisticsOf(career: Career, report: Report): Record<string, Record<string, string | number>> {
  const dollars = (thousands: number): string => `$${str(thousands / 1000, 0, 1)} million`;
  return {
    "This mission": {
      Score: report.score,
      Seconds: report.seconds,
      "Damage done": dollars(report.damage),
      "Hits taken": report.hitsTaken,
      Status: career.status,
    },
    Career: {
      Missions: career.missions,
      "Total score": career.score,
      Average: str(averageOf(career), 0, 2),
      Rank: RANKS[career.rank],
      "Damage done": dollars(career.damage),
    },
  };
}

export function drawStatistics(pc: CgaPc, career: Career, report: Report): void {
  startBoard(pc, CGA_C1, BLACK, career.name);
  Object.entries(statisticsOf(career, report)).forEach(([title, figures], section) => {
    const top = 26 + 78 * section;
    letter(pc, 60, top, ACCENT, title, MENU);
    Object.entries(figures).forEach(([label, figure], row) => {
      letter(pc, 60, top + 16 + 11 * row, PLAIN, label);
      letter(pc, 260, top + 16 + 11 * row, BRIGHT, `${figure}`, BODY, RIGHT);
    });
  });
}
