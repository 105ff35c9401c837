// The third level stands apart because the cabinet plays it, and should not load the other seven.
import type { Drawing } from "./drawing.ts";

/** The Grain Hoist: two warehouses, and only the lifts reach every floor. */
export const GRAIN_HOIST: Drawing = [
  3,
  `
....................
..................H.
....o.g......o.3g.Ho
....=====..=======#=
..................H.
..................H.
.....H........H...H.
.o.2.H.g....g.H.o.H.
=====#===...==#=====
.....H........H.....
.....H........H.....
.....H........H.....
o.g..H......5.H..g.o
========...=========
....................
....................
..H..............H..
o.H.4o.g.....o.g.H..
==#======...=====#==
..H..............H..
..H..............H..
..H..............H..
o.H.g........g1..H.o
=========..=========
.........^..........`,
];

export const GRAIN_HOIST_RUN = `56:left 12:right 31:left+up 1:left 56:right 1:right+jump 21: 1:right+jump 17: 36:right 20:left+down 13:right
  13:left 57:left+up 10:right 1:left+jump 81: 2:right 1:right+jump 7: 59:right 37:left 20:left+up 32:right
  20:left+up 5:right 41:left 36:right 52:left+down 19:left 1:left+jump 21: 1:left 1:left+jump 20: 38:left 38:right
  1:right+jump 68: 1:left+jump 13: 49:left 15:right 30:left+down 10:right 3:left+up 1:jump 18: 4:up 1:left+jump 23:
  12:left`;
