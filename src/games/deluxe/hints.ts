// A hint under the picture, and the picture in words for a screen reader.
import type { Note, View } from "../../core/index.ts";
import { TICK_MS } from "../egg/rules/turn.ts";
import { BIG_BIRD, STORIES } from "./content/story.ts";
import { WORLD_NAMES } from "./content/worlds.ts";
import { TUTORIAL } from "./map.ts";
import type { Attempt, Best, Button, Cause, DisplayState, Medal, Menu, Stop } from "./state.ts";

const CAUSES: Readonly<Record<Cause, string>> = {
  ostrich: "An ostrich got Harry.",
  bigBird: `${BIG_BIRD} got Harry.`,
  snowball: "A snowball got Harry.",
  fall: "Harry fell off the screen.",
  lift: "Harry rode the lift too far.",
  time: "Time ran out.",
};

const MEDAL_NAMES: Readonly<Record<Medal, string>> = {
  golden: "golden egg",
  flawless: "no life lost",
  swift: "under par",
};

const counted = (count: number, one: string, many: string): string => `${count} ${count === 1 ? one : many}`;

const resultText = ({ score, ticks, medals, assisted }: Best): string =>
  `${score} points, ${((ticks * TICK_MS) / 1000).toFixed(1)} s${assisted ? ", assisted" : ""}. ` +
  `Medals: ${medals.map((medal) => MEDAL_NAMES[medal]).join(", ") || "none"}.`;

const menuText = ({ labels, choice }: Menu): string => `${labels[choice]} (${choice + 1} of ${labels.length}).`;

function stopText({ id, name, world, open, best }: Stop): string {
  const standing = best ? `Best: ${resultText(best)}` : "Not cleared yet.";
  return `${id === TUTORIAL ? "Tutorial" : `${WORLD_NAMES[world]}, ${id}`}: ${name}. ${open ? standing : "Locked."}`;
}

function tallyText({ turn, scorecard }: Attempt): string {
  const tally = `${counted(turn.eggsLeft, "egg", "eggs")} to go, ${counted(scorecard.lives, "life", "lives")} left.`;
  return turn.round.duckIsLoose ? `${tally} ${BIG_BIRD} is out!` : tally;
}

/** What the picture shows. */
function description({ scene, attempt }: DisplayState): string {
  const { level, scorecard, ticks, assisted } = attempt;
  switch (scene.name) {
    case "title":
      return menuText(scene.menu);
    case "story":
      return STORIES[scene.story][scene.page];
    case "map":
      return stopText(scene.stops[scene.at]);
    case "card":
      return `${level.name}. ${level.idea} Par ${level.par} s. ${menuText(scene.menu)}`;
    case "dying":
      return CAUSES[scene.cause];
    case "cleared":
      return `Cleared! ${resultText({ score: scorecard.score, ticks, medals: scene.medals, assisted })} ${menuText(scene.menu)}`;
    case "failed":
      return `Out of lives. ${menuText(scene.menu)}`;
    default:
      return tallyText(attempt);
  }
}

/** What to do next. "{jump}" and the like stand for the names of keys, as in a lesson. */
function hint({ scene, asking, attempt: { lesson, hasKey, level } }: DisplayState): string {
  if (asking) return `Give up this attempt at ${level.name}? Press {${asking}} again, or move to play on.`;
  if (scene.name === "title") return "{up} and {down} move, and {jump} chooses.";
  if ("menu" in scene) return "{left} and {right} move, and {jump} chooses.";
  if (scene.name === "story") return "{jump} turns the page.";
  if (scene.name === "map") return "{left} and {right} walk, {up} and {down} change world, and {jump} goes in.";
  if (lesson) return lesson.text;
  if (hasKey) return "That key opens a hidden level on the map.";
  return scene.name === "ready" ? `${level.idea} Move to start.` : "";
}

const hintOf = (state: DisplayState, { keyNames }: View<Button>): Note => ({
  text: hint(state).replace(/\{(\w+)\}/g, (_, button: Button) => keyNames[button][0]),
});

export const notesOf = (state: DisplayState, view: View<Button>): Note[] => [
  hintOf(state, view),
  { text: description(state), spoken: true },
];
