import { parseLevel } from "../../src/games/egg/level-file.ts";

/** A level's text, from the bottom few rows of its grid. */
export const levelText = (...bottom) =>
  [...Array(25 - bottom.length).fill(""), ...bottom].map((row) => row.padEnd(20, ".")).join("\n");

export const layoutOf = (...bottom) => parseLevel(levelText(...bottom)).layout;

export const FLOOR = "=".repeat(20);

/** Walking right clears it. */
export const STROLL = levelText("g.......oooooooooooo", FLOOR, "");

/** A sheet of two passages, each given as a row less its left wall, which a ladder joins on the left. */
export function sheetText(upper, lower) {
  const wall = "#".repeat(32);
  const twice = (row) => [row, row];
  const rows = [...Array(11).fill(wall), ...twice(`#${upper}`), ...twice("#==".padEnd(32, "#")), ...twice(`#${lower}`)];
  return [...rows, wall].join("\n");
}

/** Pushing right, and then going down and along the lower passage, clears it. */
export const SHOVE = sheetText("HH()()()()()()G################", "..E############################");
