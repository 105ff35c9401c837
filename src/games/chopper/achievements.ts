import type { Achievement } from "../../core/replay/support.ts";
import { countTargetsHit } from "./rules/career/missions.ts";
import type { ChopperState } from "./state.ts";

export const ACHIEVEMENTS: readonly Achievement<ChopperState>[] = [
  {
    id: "not-a-scratch",
    name: "Not a Scratch",
    hint: "Complete a mission and come home without being hit.",
    goal: 1,
    progress: ({ report, flight }) =>
      Number(report?.outcome === "done" && report.status === "alive" && !report.hitsTaken && !flight?.ejections),
  },
  {
    id: "urban-renewal",
    name: "Urban Renewal",
    hint: "Flatten all nine enemy buildings in one flight.",
    goal: 9,
    progress: ({ flight }) => (flight ? countTargetsHit(flight) : 0),
  },
  {
    id: "promotion",
    name: "Officer Material",
    hint: "Earn a promotion for a pilot on the roster.",
    goal: 1,
    progress: ({ report }) => Number(!!report?.promotion),
  },
];
