import { EXPERT } from "./expert.ts";
import { MASTER } from "./master.ts";
import { readSheet, type Sheet } from "./sheet.ts";
import { SKILLED } from "./skilled.ts";
import { TEACHING } from "./teaching.ts";

/** The text of every sheet, in the order of play. */
export const SHEETS: readonly string[] = [...TEACHING, ...SKILLED, ...EXPERT, ...MASTER];

const parsed: Sheet[] = [];

/** Levels count from 1, and the sheets come round again after the last. */
export function sheetFor(level: number): Sheet {
  const index = (level - 1) % SHEETS.length;
  parsed[index] ??= readSheet(SHEETS[index]);
  return parsed[index];
}
