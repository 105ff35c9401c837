// "." is background, "+" land, "o" the colour of fire and "#" the colour of machines and people.
import { parsePic } from "../../../machines/pc/index.ts";

/** Splits a sheet whose frames stand side by side. */
function frames(sheet: string): Uint8Array[] {
  const rows = sheet
    .trim()
    .split("\n")
    .map((row) => row.trim().split(" "));
  return rows[0].map((_, frame) => parsePic(rows.map((row) => row[frame]).join(" ")));
}

export const LAND = 1;
export const FIRE = 2;
export const METAL = 3;

/**
 * East then west, each with the two halves of the rotor. The bottom row and the space over the nose are left empty,
 * because a pilot who walks in from the east must not hit them.
 */
export const CHOPPER = frames(`
  ..######.. .....##### ..######.. #####.....
  #.....#... #.....#... ...#.....# ...#.....#
  ##...####. ##...####. .####...## .####...##
  .######..# .######..# #..######. #..######.
  ....#####. ....#####. .#####.... .#####....
  .......... .......... .......... ..........`);

export const HELICOPTER = frames(`
  ..oooooooo oooooooo..
  #.....#... ...#.....#
  ##...####. .####...##
  .######..# #..######.
  ....#####. .#####....
  .......... ..........`);

export const FIGURE = frames(`
  .#. .#.
  ### ###
  .#. .#.
  #.# .#.`);

export const [PARACHUTIST] = frames(`
  .ooo.
  ooooo
  ooooo
  o...o
  #...#
  .#.#.
  ..#..
  .###.
  ..#..
  .#.#.`);

export const [CORPSE] = frames(`
  .#.
  o##`);

export const TANK = frames(`
  .....##... .....##...
  .#######.. .#######..
  .....###.. .....###..
  ..######## ..########
  .######### .#########
  ..#.#.#.#. ...#.#.#..`);

export const [PLANE] = frames(`
  ..................#
  ...........##....##
  ..........###...###
  .........###...####
  ..################.
  .oo###############.
  ################...
  .#############.....
  ........####.......
  .........####......
  ...........###.....`);

export const CRUISE_MISSILE = frames(`
  .......##... .......##...
  .########oo. .########o..
  #########ooo #########o..
  .......##... .......##...`);

export const [SHOT] = frames("o");
export const [MISSILE] = frames("########");
export const [CAPSULE] = frames("oo");
