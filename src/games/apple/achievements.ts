import type { Achievement } from "../../core/replay/support.ts";
import { APPLES, type World } from "./rules/world.ts";
import type { AppleState } from "./state.ts";

/** A sheet of one's own making could give anything away. */
const onOurSheets =
  (measure: (world: World) => number) =>
  ({ isCustom, world }: AppleState): number =>
    isCustom ? 0 : measure(world);

export const ACHIEVEMENTS: readonly Achievement<AppleState>[] = [
  {
    id: "super-bonus",
    name: "All in a Row",
    hint: "Win a super bonus: push all six apples through a gate in one line.",
    goal: 1,
    progress: onOurSheets(({ superBonus }) => +superBonus),
  },
  {
    id: "squash",
    name: "Apple Turnover",
    hint: "Squash a hen with an apple, in the Arcade game.",
    goal: 1,
    progress: onOurSheets(({ cues }) => +cues.some(({ kind }) => kind === "squash")),
  },
  {
    id: "harvest",
    name: "Harvest Home",
    hint: "Clear every apple from level 24, The Big Apple.",
    goal: APPLES,
    progress: onOurSheets(({ level, tally }) => (level === 24 ? tally : 0)),
  },
];
