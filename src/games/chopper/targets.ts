// What can be clicked or tapped, in the screen's pixels.
import type { Box, Target, Targets } from "../../core/index.ts";
import { lineTargets } from "../kit/menu.ts";
import type { Button } from "./buttons.ts";
import { GRADE_NAMES, SKILL_NAMES } from "./content/instructions.ts";
import { BACK_BOX, listLine, missionLine, ROSTER_ACTIONS, rosterLine, titleLine } from "./draw/menus.ts";
import { LAST_MISSION } from "./rules/career/missions.ts";
import { SLOTS } from "./rules/career/roster.ts";
import { TITLE_CHOICES } from "./scenes/menus.ts";
import type { ChopperState, Scene } from "./state.ts";

const box: Box = [0, 0, 320, 200];

const list = (length: number): Target<Button>[] => [
  ...lineTargets(length, (line) => listLine(line, length)),
  [BACK_BOX, "left"],
];

const MENUS: Partial<Record<Scene, () => Target<Button>[]>> = {
  title: () => lineTargets(TITLE_CHOICES.length, titleLine),
  missions: () => [...lineTargets(LAST_MISSION, missionLine), [BACK_BOX, "leave"]],
  roster: () => [...lineTargets(SLOTS, rosterLine), ...ROSTER_ACTIONS],
  name: () => [],
  replace: () => list(2),
  skill: () => list(SKILL_NAMES.length),
  grade: () => list(GRADE_NAMES.length),
};

export function targetsOf({ scene }: ChopperState): Targets<Button> | undefined {
  if (scene === "flight") return undefined;
  const targets = MENUS[scene]?.();
  return targets ? { box, targets } : { box, targets: [], elsewhere: "gun" };
}
