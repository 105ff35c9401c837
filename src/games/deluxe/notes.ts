// The screen in words, for a screen reader and for a picture too small to read.
import type { Note, View } from "../../core/index.ts";
import { TICK_MS } from "../egg/rules/turn.ts";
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
  return `${WORLD_NAMES[world]}, ${id}: ${name}. ${open ? standing : "Locked."} Left and right walk; up and down change world.`;
}

function playText({ lesson, turn, purse, hasKey }: Attempt, { keyNames }: View<Button>): string {
  if (lesson) return lesson.text.replace(/\{(\w+)\}/g, (_, button: Button) => keyNames[button][0]);
  const tally = `${counted(turn.eggsLeft, "egg", "eggs")} to go, ${counted(purse.lives, "life", "lives")} left.`;
  return `${tally}${turn.round.duckIsLoose ? ` ${BIG_BIRD} is out!` : ""}${hasKey ? " That key opens a hidden level!" : ""}`;
}

function sceneText({ scene, attempt }: Show, view: View<Button>): string {
  const { level, purse, ticks, assisted } = attempt;
  const jump = view.keyNames.jump[0];
  switch (scene.name) {
    case "title":
      return `${menuText(scene.menu)} Up and down move, and ${jump} chooses.`;
    case "story":
      return `${STORIES[scene.story][scene.page]} Press ${jump}.`;
    case "map":
      return stopText(scene.stops[scene.at]);
    case "card":
      return `${level.name}. ${level.idea} Par ${level.par} s. ${menuText(scene.menu)}`;
    case "ready":
      return `${playText(attempt, view)} Move to start.`;
    case "play":
      return playText(attempt, view);
    case "dying":
      return CAUSES[scene.cause];
    case "cleared":
      return `Cleared! ${resultText({ score: purse.score, ticks, medals: scene.medals, assisted })} ${menuText(scene.menu)}`;
    default:
      return `Out of lives. ${menuText(scene.menu)}`;
  }
}

export const notesOf = (state: Show, view: View<Button>): Note[] => [{ text: sceneText(state, view) }];
