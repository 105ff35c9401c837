// The end of an attempt, and the way on from it.
import { addScore } from "../../egg/rules/purse.ts";
import { isHidden } from "../map.ts";
import { type DeluxeState, type Moment, record, type SceneNamed, show } from "../moment.ts";
import { medalsOf } from "../play/attempt.ts";
import { happen } from "../play/happenings.ts";
import { bestOf, isCleared } from "../progress.ts";
import { FIRST_MEDAL_TICK, type Level, MEDAL_TICKS, type Show } from "../state.ts";
import type { StoryId } from "../story.ts";
import { launch, showCard, showMap, showStory } from "./front.ts";
import { type Choice, menuOf, tickMenu } from "./menu.ts";

/** The levels after which a story is told. */
const FINALES: Readonly<Record<string, StoryId>> = { "5-5": "ending", "M-6": "summit" };

/** Keys that were meant for the last jump must not choose from the menu. */
const DEAF_TICKS = 15;

export const isDeaf = ({ scene: { name }, sceneTicks }: Show): boolean =>
  (name === "cleared" || name === "failed") && sceneTicks <= DEAF_TICKS;

/** A hidden level comes next only while its key is found and it has yet to be cleared. */
function nextLevel({ state: { attempt, progress }, levels }: Moment): Level {
  const { id } = attempt.level;
  const at = levels.findIndex((level) => level.id === id);
  // Its key may have come from an attempt that failed, and then the way on is still shut.
  if (isHidden(attempt.level) && !isCleared(progress, levels[at - 1].id)) return levels[at - 1];
  const isNewFind = (level: Level): boolean => progress.keys.includes(id) && !isCleared(progress, level.id);
  return levels.slice(at + 1).find((level) => !isHidden(level) || isNewFind(level)) ?? attempt.level;
}

function goOn(moment: Moment): void {
  const { attempt, difficulty } = moment.state;
  const { id, world } = nextLevel(moment);
  const story = FINALES[attempt.level.id];
  if (!story && world === attempt.level.world) {
    showCard(moment, { id, difficulty });
    return;
  }
  // A new world is first seen on the map.
  record(moment, { type: "at", id });
  showMap(moment);
  if (story) showStory(moment, story);
}

function clearedChoices({ setup }: DeluxeState): Choice[] {
  const again: Choice = ["Play again", launch];
  const map: Choice = ["Map", showMap];
  if ("id" in setup) return [["Next", goOn], again, map];
  return [again, ["Options", (moment) => showCard(moment, setup)], map];
}

const failedChoices = (): Choice[] => [
  ["Try again", launch],
  ["Options", (moment) => showCard(moment, moment.state.setup)],
  ["Map", showMap],
];

export function showCleared(moment: Moment): void {
  const { state } = moment;
  const { level, difficulty, purse, ticks, assisted } = state.attempt;
  addScore(purse, purse.bonus);
  const result = { score: purse.score, ticks, medals: medalsOf(state.attempt), assisted };
  const old = state.progress.bests[difficulty][level.id];
  const best = bestOf(old, result);
  if (level.id) record(moment, { type: "cleared", id: level.id, difficulty, result });
  happen(state, "cleared");
  show(state, {
    name: "cleared",
    menu: menuOf(clearedChoices(state)),
    bonus: purse.bonus,
    medals: result.medals,
    isBestScore: old !== undefined && best.score > old.score,
    isBestTime: old !== undefined && best.ticks < old.ticks,
  });
}

export function tickCleared(moment: Moment, { menu, medals }: SceneNamed<"cleared">): void {
  const { state } = moment;
  if (medals[(state.sceneTicks - FIRST_MEDAL_TICK) / MEDAL_TICKS]) happen(state, "medal");
  if (!isDeaf(state)) tickMenu(moment, menu, clearedChoices(state));
}

export function showFailed({ state }: Moment): void {
  happen(state, "failed");
  show(state, { name: "failed", menu: menuOf(failedChoices()) });
}

export function tickFailed(moment: Moment, { menu }: SceneNamed<"failed">): void {
  if (!isDeaf(moment.state)) tickMenu(moment, menu, failedChoices());
}
