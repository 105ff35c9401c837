// The way in to a level: title, story, map and card.

import { clickedLine } from "../../../core/index.ts";
import { STORIES, type StoryId } from "../content/story.ts";
import { DIFFICULTIES, otherDifficulty } from "../difficulties.ts";
import { stopsOf, TUTORIAL } from "../map.ts";
import { addCue } from "../rules/cues.ts";
import { attemptOf } from "../setups.ts";
import type { Button, Scene, Stop } from "../state.ts";
import { type Choice, isConfirmed, menuOf, nudgeOf, tickChoices } from "./choices.ts";
import { type DeluxeState, record, type SceneContext, type SceneNamed, type Setup, show } from "./context.ts";

/** A page of the story turns by itself after eight seconds. */
const PAGE_TICKS = 267;

const difficultyLabel = ({ difficulty }: DeluxeState): string => `Difficulty: ${DIFFICULTIES[difficulty].label}`;

function switchDifficulty(context: SceneContext): void {
  const difficulty = otherDifficulty(context.state.difficulty);
  context.state.difficulty = difficulty;
  record(context, { type: "difficulty", difficulty });
}

/** Changes a setting, and with it the menu's label, without starting the scene afresh. */
const setting =
  (change: (context: SceneContext) => void, sceneOf: (state: DeluxeState, choice: number) => Scene) =>
  (context: SceneContext): void => {
    const { state } = context;
    change(context);
    if ("menu" in state.scene) state.scene = sceneOf(state, state.scene.menu.choice);
  };

export const showStory = ({ state }: SceneContext, story: StoryId): void =>
  show(state, { name: "story", story, page: 0 });

function enter(context: SceneContext): void {
  if (context.state.progress.at) showMap(context);
  else {
    record(context, { type: "at", id: TUTORIAL });
    showStory(context, "opening");
  }
}

const titleChoices = (state: DeluxeState): Choice[] => [
  ["Play", enter],
  [difficultyLabel(state), setting(switchDifficulty, titleScene)],
  [
    `Levels: ${state.progress.allOpen ? "All open" : "In order"}`,
    setting((context) => record(context, { type: "allOpen", allOpen: !state.progress.allOpen }), titleScene),
  ],
  ["The story", (context) => showStory(context, "opening")],
];

export const titleScene = (state: DeluxeState, choice = 0): Scene => ({
  name: "title",
  menu: menuOf(titleChoices(state), choice),
});

export const tickTitle = (context: SceneContext, { menu }: SceneNamed<"title">): void =>
  tickChoices(context, menu, titleChoices(context.state));

export function tickStory(context: SceneContext, scene: SceneNamed<"story">): void {
  const { state, input } = context;
  const isSkipped = input.pressed.includes("back");
  if (isConfirmed(input)) addCue(state, "menuMove");
  else if (!isSkipped && state.sceneTicks < PAGE_TICKS) return;
  if (isSkipped || scene.page + 1 === STORIES[scene.story].length) showMap(context);
  else show(state, { ...scene, page: scene.page + 1 });
}

export function showMap({ state, levels }: SceneContext): void {
  const stops = stopsOf(levels, state.progress, state.difficulty);
  const at = Math.max(
    0,
    stops.findIndex(({ id }) => id === state.progress.at),
  );
  state.isUnderWay = false;
  show(state, { name: "map", stops, at, from: at });
}

/** Left and right go from stop to stop, and up and down from world to world. Before the first, at -1, is the title. */
function stopAfter(stops: readonly Stop[], at: number, button: Button | undefined): number {
  const firstOfWorld = (stop: number): number => stops.findIndex(({ world }) => world === stops[stop]?.world);
  if (button === "left") return at - 1;
  if (button === "right") return Math.min(at + 1, stops.length - 1);
  if (button === "down") return firstOfWorld(firstOfWorld(at) - 1);
  if (button === "up")
    return Math.max(
      at,
      stops.findIndex(({ world }, next) => next > at && world !== stops[at].world),
    );
  return at;
}

export function tickMap(context: SceneContext, scene: SceneNamed<"map">): void {
  const { state, input } = context;
  const { stops } = scene;
  const clicked = stops[clickedLine(input) ?? -1];
  const stepped = input.pressed.includes("back") ? -1 : stopAfter(stops, scene.at, nudgeOf(input));
  const at = clicked ? stops.indexOf(clicked) : stepped;
  if (at !== scene.at) {
    addCue(state, "menuMove");
    show(state, at < 0 ? titleScene(state) : { ...scene, at, from: scene.at });
  }
  if (clicked || (at === scene.at && isConfirmed(input))) {
    addCue(state, stops[at].open ? "menuChoose" : "menuRefuse");
    if (stops[at].open) showCard(context, { id: stops[at].id, difficulty: state.difficulty });
  }
}

function setUp({ state, levels }: SceneContext, setup: Setup): void {
  state.setup = setup;
  state.attempt = attemptOf(levels, setup);
  state.isUnderWay = false;
}

/** Starts the level on show from the beginning. */
export function launch(context: SceneContext): void {
  setUp(context, context.state.setup);
  show(context.state, { name: "ready" });
}

function switchCardDifficulty(context: SceneContext): void {
  switchDifficulty(context);
  setUp(context, { ...context.state.setup, difficulty: context.state.difficulty });
}

const cardChoices = (state: DeluxeState): Choice[] => [
  ["Play", launch],
  [difficultyLabel(state), setting(switchCardDifficulty, cardScene)],
  ["Map", showMap],
];

const cardScene = (state: DeluxeState, choice = 0): Scene => ({
  name: "card",
  menu: menuOf(cardChoices(state), choice),
  best: state.progress.bests[state.difficulty][state.attempt.level.id],
});

export function showCard(context: SceneContext, setup: Setup): void {
  if ("id" in setup) record(context, { type: "at", id: setup.id });
  setUp(context, setup);
  show(context.state, cardScene(context.state));
}

export const tickCard = (context: SceneContext, { menu }: SceneNamed<"card">): void =>
  tickChoices(context, menu, cardChoices(context.state));
