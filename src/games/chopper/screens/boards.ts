// The menus and lists, on plain backgrounds.
import type { View } from "../../../core/index.ts";
import {
  CGA_C0,
  CGA_C1,
  closeGraph,
  type Pc,
  rectangle,
  setBkColor,
  setColor,
  setGraphMode,
  str,
  write,
} from "../../../machines/pc/index.ts";
import { BANNER, BODY, centre, heading, letter, MENU, paragraphs } from "../art/lettering.ts";
import { drawHills, drawPoster } from "../art/poster.ts";
import { paintBox } from "../art/shapes.ts";
import { codeOf, LAST_MISSION } from "../career/missions.ts";
import type { Report } from "../career/report.ts";
import { averageOf, type Career, RANKS } from "../career/roster.ts";
import type { Button } from "../controls.ts";
import { BRIEFINGS } from "../text/briefings.ts";
import { CREDITS, FAREWELL, KEY_LINES, PAGES } from "../text/instructions.ts";
import { MISSION_ROWS, TITLE_CHOICES, TITLE_KEYS } from "./menus.ts";
import type { State } from "./state.ts";

const [PAPER, PLAIN, ACCENT, BRIGHT] = [0, 1, 2, 3];
const BLACK = 0;
const DARK_GREY = 8;
const RIGHT = 2;

function startBoard(pc: Pc, mode: number, background: number, title: string): void {
  setGraphMode(pc, mode);
  setBkColor(pc, background);
  heading(pc, -2, BRIGHT, title);
  paintBox(pc, 8, 21, 304, 1, ACCENT);
}

function drawChoice(pc: Pc, x: number, y: number, width: number, key: string, text: string, marked: boolean): void {
  if (marked) paintBox(pc, x, y + 1, width, 15, BRIGHT);
  letter(pc, x + 5, y, marked ? PAPER : PLAIN, key, MENU);
  letter(pc, x + 21, y, marked ? PAPER : BRIGHT, text, MENU);
}

/** The name is stamped four times, a pixel apart. */
export function drawTitle(pc: Pc, choice: number, stamps: number): void {
  setGraphMode(pc, CGA_C0);
  setBkColor(pc, DARK_GREY);
  drawPoster(pc);
  for (let stamp = 0; stamp < stamps; stamp++) {
    const colour = stamp < 2 ? ACCENT : BRIGHT;
    letter(pc, 163 - stamp, -4 - stamp, colour, "CHOPPER", BANNER, 1);
    letter(pc, 163 - stamp, 29 - stamp, colour, "COMMANDO", BANNER, 1);
  }
  centre(pc, 67, PLAIN, "A tribute to Mark Currie's game of 1990");
  TITLE_CHOICES.forEach((text, index) => {
    drawChoice(pc, 186, 79 + 14 * index, 124, TITLE_KEYS[index].toUpperCase(), text, index === choice);
  });
  letter(pc, 316, 188, PAPER, "Version 1. Mouse welcome.", BODY, RIGHT);
}

export function drawList(pc: Pc, title: string, lines: readonly string[], choice: number): void {
  startBoard(pc, CGA_C0, DARK_GREY, title);
  drawHills(pc);
  lines.forEach((text, index) => {
    drawChoice(pc, 12, 90 + 26 * index - 13 * lines.length, 296, `${index + 1}`, text, index === choice);
  });
}

export function drawMissions(pc: Pc, choice: number): void {
  startBoard(pc, CGA_C0, BLACK, "Free Flight");
  for (let at = 0; at < LAST_MISSION; at++) {
    const [x, y] = [at < MISSION_ROWS ? 6 : 162, 28 + 15 * (at % MISSION_ROWS)];
    if (at === choice) paintBox(pc, x, y, 152, 13, BRIGHT);
    letter(pc, x + 3, y, at === choice ? PAPER : PLAIN, codeOf(at + 1));
    letter(pc, x + 33, y, at === choice ? PAPER : BRIGHT, BRIEFINGS[at + 1].title);
  }
  centre(pc, 185, PLAIN, "No pilot is risked, and no points are kept.");
}

export function drawPage(pc: Pc, { title, text } = CREDITS): void {
  startBoard(pc, CGA_C0, BLACK, title);
  paragraphs(pc, 10, 36, 50, PLAIN, text);
}

export function drawInstructions(pc: Pc, page: number, { keyNames }: View<Button>): void {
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

export function drawDos(pc: Pc): void {
  closeGraph(pc);
  write(pc, `${FAREWELL}\n\nC:\\GAMES>_`);
}

export function frameSlot(pc: Pc, slot: number, colour: number): void {
  setColor(pc, colour);
  rectangle(pc, 8, 25 + 25 * slot, 311, 47 + 25 * slot);
}

export function drawRoster(pc: Pc, { roster, screen, slot, name, refusal }: State, { keyNames }: View<Button>): void {
  const isNaming = screen === "naming";
  startBoard(pc, CGA_C1, BLACK, "Duty Roster");
  roster.forEach((career, index) => {
    const y = 25 + 25 * index;
    const colour = index === slot ? BRIGHT : PLAIN;
    frameSlot(pc, index, PLAIN);
    if (index === slot) paintBox(pc, 9, y + 1, 17, 21, BRIGHT);
    letter(pc, 15, y + 3, index === slot ? PAPER : PLAIN, `${index + 1}`, MENU);
    if (isNaming && index === slot) {
      letter(pc, 31, y + 3, BRIGHT, `${name}_`, MENU);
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
  centre(pc, 187, PLAIN, isNaming ? namingHint : `${fire}: fly   ${gear} or ${right}: new pilot   ${left}: title`);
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

export function drawStatistics(pc: Pc, career: Career, report: Report): void {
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
