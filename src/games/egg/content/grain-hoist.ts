// The third level stands apart because the cabinet plays it, and should not load the other seven.
import type { LayoutText } from "./layout-text.ts";

/** The Grain Hoist: two warehouses, and only the lifts reach every floor. */
export const GRAIN_HOIST: LayoutText = [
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
