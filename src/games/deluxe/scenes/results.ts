// The end of an attempt, and the way on from it.
import { addScore } from "../../egg/rules/scorecard.ts";
import type { StoryId } from "../content/story.ts";
import { isHidden } from "../map.ts";
import { bestOf, isCleared } from "../records.ts";
import { medalsOf } from "../rules/attempt.ts";
import { addCue } from "../rules/cues.ts";
import { type DisplayState, FIRST_MEDAL_TICK, type Level, MEDAL_TICKS } from "../state.ts";
import { type Choice, menuOf, tickChoices } from "./choices.ts";
import { type DeluxeState, record, type SceneContext, type SceneNamed, show } from "./context.ts";
import { launch, showCard, showMap, showStory } from "./menus.ts";

/** The levels after which a story is told. */
const FINALES: Readonly<Record<string, StoryId>> = { "5-5": "ending", "M-6": "summit" };

/** Keys that were meant for the last jump must not choose from the menu. */
const DEAF_TICKS = 15;

const isDeaf = ({ scene: { name }, sceneTicks }: DisplayState): boolean =>
  (name === "cleared" || name === "failed") && sceneTicks <= DEAF_TICKS;

/** A hidden level comes next only while its key is found and it has yet to be cleared. */
function nextLevel({ state: { attempt, progress }, levels }: SceneContext): Level {
  const { id } = attempt.level;
  const at = levels.findIndex((level) => level.id === id);
  // Its key may have come from an attempt that failed, and then the way on is still shut.
  if (isHidden(attempt.level) && !isCleared(progress, levels[at - 1].id)) return levels[at - 1];
  const isNewFind = (level: Level): boolean => progress.keys.includes(id) && !isCleared(progress, level.id);
  return levels.slice(at + 1).find((level) => !isHidden(level) || isNewFind(level)) ?? attempt.level;
}

function goOn(context: SceneContext): void {
  const { attempt, difficulty } = context.state;
  const { id, world } = nextLevel(context);
  const story = FINALES[attempt.level.id];
  if (!story && world === attempt.level.world) {
    showCard(context, { id, difficulty });
    return;
  }
  // A new world is first seen on the map.
  record(context, { type: "at", id });
  showMap(context);
  if (story) showStory(context, story);
}

/** A player's own level has no card and no place on the map. */
const LEAVE: Choice = ["Leave", showMap];

function clearedChoices({ setup }: DeluxeState): Choice[] {
  const again: Choice = ["Play again", launch];
  return "id" in setup ? [["Next", goOn], again, ["Map", showMap]] : [again, LEAVE];
}

function failedChoices({ setup }: DeluxeState): Choice[] {
  const again: Choice = ["Try again", launch];
  return "id" in setup ? [again, ["Options", (context) => showCard(context, setup)], ["Map", showMap]] : [again, LEAVE];
}

export function showCleared(context: SceneContext): void {
  const { state } = context;
  const { level, difficulty, scorecard, ticks, assisted } = state.attempt;
  addScore(scorecard, scorecard.bonus);
  const result = { score: scorecard.score, ticks, medals: medalsOf(state.attempt), assisted };
  const old = state.progress.bests[difficulty][level.id];
  const best = bestOf(old, result);
  if (level.id) record(context, { type: "cleared", id: level.id, difficulty, result });
  addCue(state, "cleared");
  show(state, {
    name: "cleared",
    menu: menuOf(clearedChoices(state)),
    bonus: scorecard.bonus,
    medals: result.medals,
    isBestScore: old !== undefined && best.score > old.score,
    isBestTime: old !== undefined && best.ticks < old.ticks,
  });
}

export function tickCleared(context: SceneContext, { menu, medals }: SceneNamed<"cleared">): void {
  const { state } = context;
  if (medals[(state.sceneTicks - FIRST_MEDAL_TICK) / MEDAL_TICKS]) addCue(state, "medal");
  if (!isDeaf(state)) tickChoices(context, menu, clearedChoices(state));
}

export function showFailed({ state }: SceneContext): void {
  addCue(state, "failed");
  show(state, { name: "failed", menu: menuOf(failedChoices(state)) });
}

export function tickFailed(context: SceneContext, { menu }: SceneNamed<"failed">): void {
  if (!isDeaf(context.state)) tickChoices(context, menu, failedChoices(context.state));
}
