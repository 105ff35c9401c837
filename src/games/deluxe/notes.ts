// A hint under the picture, and the picture in words for a screen reader.
import type { Note, View } from "../../core/index.ts";
import { TICK_MS } from "../egg/rules/turn.ts";
import { TUTORIAL } from "./map.ts";
import type { Attempt, Best, Button, Cause, Medal, Menu, Show, Stop } from "./state.ts";
import { BIG_BIRD, STORIES } from "./story.ts";
import { WORLD_NAMES } from "./worlds.ts";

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

const menuText = ({ labels, chosen }: Menu): string => `${labels[chosen]} (${chosen + 1} of ${labels.length}).`;

function stopText({ id, name, world, open, best }: Stop): string {
  const standing = best ? `Best: ${resultText(best)}` : "Not cleared yet.";
  return `${id === TUTORIAL ? "Tutorial" : `${WORLD_NAMES[world]}, ${id}`}: ${name}. ${open ? standing : "Locked."}`;
}

function tallyText({ turn, purse }: Attempt): string {
  const tally = `${counted(turn.eggsLeft, "egg", "eggs")} to go, ${counted(purse.lives, "life", "lives")} left.`;
  return turn.round.duckIsLoose ? `${tally} ${BIG_BIRD} is out!` : tally;
}

/** What the picture shows. */
function description({ scene, attempt }: Show): string {
  const { level, purse, ticks, assisted } = attempt;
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
      return `Cleared! ${resultText({ score: purse.score, ticks, medals: scene.medals, assisted })} ${menuText(scene.menu)}`;
    case "failed":
      return `Out of lives. ${menuText(scene.menu)}`;
    default:
      return tallyText(attempt);
  }
}

/** What to do next. "{jump}" and the like stand for the names of keys, as in a lesson. */
function hint({ scene, attempt: { lesson, hasKey, level } }: Show): string {
  if (scene.name === "title") return "{up} and {down} move, and {jump} chooses.";
  if ("menu" in scene) return "{left} and {right} move, and {jump} chooses.";
  if (scene.name === "story") return "{jump} turns the page.";
  if (scene.name === "map") return "{left} and {right} walk, {up} and {down} change world, and {jump} goes in.";
  if (lesson) return lesson.text;
  if (hasKey) return "That key opens a hidden level on the map.";
  return scene.name === "ready" ? `${level.idea} Move to start.` : "";
}

export const hintOf = (state: Show, { keyNames }: View<Button>): Note => ({
  text: hint(state).replace(/\{(\w+)\}/g, (_, button: Button) => keyNames[button][0]),
});

export const notesOf = (state: Show, view: View<Button>): Note[] => [
  hintOf(state, view),
  { text: description(state), spoken: true },
];
