// The way in to a level: title, story, map and card.
import { DIFFICULTIES, otherDifficulty } from "../difficulties.ts";
import { stopsOf, TUTORIAL } from "../map.ts";
import { type DeluxeState, type Moment, record, type SceneNamed, type Setup, show } from "../moment.ts";
import { happen } from "../play/happenings.ts";
import { attemptOf } from "../setups.ts";
import type { Button, Scene, Stop } from "../state.ts";
import { STORIES, type StoryId } from "../story.ts";
import { type Choice, isConfirmed, menuOf, nudgeOf, tickMenu } from "./menu.ts";

/** A page of the story turns by itself after eight seconds. */
const PAGE_TICKS = 267;

const difficultyLabel = ({ difficulty }: DeluxeState): string => `Difficulty: ${DIFFICULTIES[difficulty].label}`;

function switchDifficulty(moment: Moment): void {
  const difficulty = otherDifficulty(moment.state.difficulty);
  moment.state.difficulty = difficulty;
  record(moment, { type: "difficulty", difficulty });
}

/** Changes a setting, and with it the menu's label, without starting the scene afresh. */
const setting =
  (change: (moment: Moment) => void, sceneOf: (state: DeluxeState, chosen: number) => Scene) =>
  (moment: Moment): void => {
    const { state } = moment;
    change(moment);
    if ("menu" in state.scene) state.scene = sceneOf(state, state.scene.menu.chosen);
  };

export const showStory = ({ state }: Moment, story: StoryId): void => show(state, { name: "story", story, page: 0 });

function enter(moment: Moment): void {
  if (moment.state.progress.at) showMap(moment);
  else {
    record(moment, { type: "at", id: TUTORIAL });
    showStory(moment, "opening");
  }
}

const titleChoices = (state: DeluxeState): Choice[] => [
  ["Play", enter],
  [difficultyLabel(state), setting(switchDifficulty, titleScene)],
  [
    `Levels: ${state.progress.allOpen ? "All open" : "In order"}`,
    setting((moment) => record(moment, { type: "allOpen", allOpen: !state.progress.allOpen }), titleScene),
  ],
  ["The story", (moment) => showStory(moment, "opening")],
];

export const titleScene = (state: DeluxeState, chosen = 0): Scene => ({
  name: "title",
  menu: menuOf(titleChoices(state), chosen),
});

export const tickTitle = (moment: Moment, { menu }: SceneNamed<"title">): void =>
  tickMenu(moment, menu, titleChoices(moment.state));

export function tickStory(moment: Moment, scene: SceneNamed<"story">): void {
  const { state, input } = moment;
  const isSkipped = input.pressed.includes("back");
  if (isConfirmed(input)) happen(state, "menuMove");
  else if (!isSkipped && state.sceneTicks < PAGE_TICKS) return;
  if (isSkipped || scene.page + 1 === STORIES[scene.story].length) showMap(moment);
  else show(state, { ...scene, page: scene.page + 1 });
}

export function showMap({ state, levels }: Moment): void {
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

export function tickMap(moment: Moment, scene: SceneNamed<"map">): void {
  const { state, input } = moment;
  const { stops } = scene;
  const at = input.pressed.includes("back") ? -1 : stopAfter(stops, scene.at, nudgeOf(input));
  if (at !== scene.at) {
    happen(state, "menuMove");
    show(state, at < 0 ? titleScene(state) : { ...scene, at, from: scene.at });
  } else if (isConfirmed(input)) {
    happen(state, stops[at].open ? "menuChoose" : "menuRefuse");
    if (stops[at].open) showCard(moment, { id: stops[at].id, difficulty: state.difficulty });
  }
}

function setUp({ state, levels }: Moment, setup: Setup): void {
  state.setup = setup;
  state.attempt = attemptOf(levels, setup);
  state.isUnderWay = false;
}

/** Starts the level on show from the beginning. */
export function launch(moment: Moment): void {
  setUp(moment, moment.state.setup);
  show(moment.state, { name: "ready" });
}

function switchCardDifficulty(moment: Moment): void {
  switchDifficulty(moment);
  setUp(moment, { ...moment.state.setup, difficulty: moment.state.difficulty });
}

const cardChoices = (state: DeluxeState): Choice[] => [
  ["Play", launch],
  [difficultyLabel(state), setting(switchCardDifficulty, cardScene)],
  ["Map", showMap],
];

const cardScene = (state: DeluxeState, chosen = 0): Scene => ({
  name: "card",
  menu: menuOf(cardChoices(state), chosen),
  best: state.progress.bests[state.difficulty][state.attempt.level.id],
});

export function showCard(moment: Moment, setup: Setup): void {
  if ("id" in setup) record(moment, { type: "at", id: setup.id });
  setUp(moment, setup);
  show(moment.state, cardScene(moment.state));
}

export const tickCard = (moment: Moment, { menu }: SceneNamed<"card">): void =>
  tickMenu(moment, menu, cardChoices(moment.state));
