import { parseLevel } from "../../src/games/egg/level-file.ts";

/** A level's text, from the bottom few rows of its grid. */
export const levelText = (...bottom) =>
  [...Array(25 - bottom.length).fill(""), ...bottom].map((row) => row.padEnd(20, ".")).join("\n");

export const layoutOf = (...bottom) => parseLevel(levelText(...bottom)).layout;

export const FLOOR = "=".repeat(20);

/** Walking right clears it. */
export const STROLL = levelText("g.......oooooooooooo", FLOOR, "");
