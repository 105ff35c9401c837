import { type Extras, isRecord, isWhole, type Standing } from "../../core/index.ts";
import { ACHIEVEMENTS } from "./achievements.ts";
import type { Button } from "./buttons.ts";
import type { Edition } from "./edition.ts";
import { createEgg } from "./game.ts";
import { MOST_PLAYERS, startMatch } from "./match.ts";
import { RECORDS, type RecordEvent, type Records } from "./records.ts";
import { LAST_LEVEL } from "./rules/round.ts";
import type { EggState, Scene } from "./state.ts";

export interface EggSetup {
  readonly players: number;
  readonly level: number;
  /**
   * With several players, the ten scores to beat. One who is out signs the table while the others wait, so the table
   * decides what the keys that follow mean.
   */
  readonly toBeat?: readonly number[];
}

const MENUS: readonly Scene["name"][] = ["title", "keys", "players"];
const ENDINGS: readonly Scene["name"][] = ["gameOver", "name", "named"];

function standing({ scene, match }: EggState): Standing | undefined {
  if (MENUS.includes(scene.name)) return undefined;
  const { players, custom, isPractice, current } = match;
  return {
    table: custom ? "Custom level" : isPractice ? "Practice" : "High scores",
    score: Math.max(...players.map(({ score }) => score)),
    over: ENDINGS.includes(scene.name) && players.every(({ lives }) => lives === 0),
    ...(players.length > 1 && { player: current }),
  };
}

const setupOf = ({ match: { players }, records }: EggState): EggSetup => ({
  players: players.length,
  level: players[0].level,
  ...(players.length > 1 && { toBeat: records.scores.map(({ score }) => score) }),
});

const isTable = (data: unknown): data is number[] =>
  Array.isArray(data) && !!RECORDS.parse({ scores: data.map((score) => ({ score, name: "" })), reached: 1 }, 1);

function parseSetup(data: unknown): EggSetup | undefined {
  if (!isRecord(data)) return undefined;
  const { players, level, toBeat } = data;
  if (!isWhole(players, 1, MOST_PLAYERS) || !isWhole(level, 1, LAST_LEVEL)) return undefined;
  if (players === 1) return { players, level };
  return isTable(toBeat) ? { players, level, toBeat } : undefined;
}

/** The table as it was when the game began, with the names that are still known. */
function recordsFor(saved: Records, { toBeat }: EggSetup): Records {
  if (!toBeat) return saved;
  const known = [...saved.scores];
  const scores = toBeat.map((score) => {
    const at = known.findIndex((entry) => entry.score === score);
    return at < 0 ? { score, name: "-" } : known.splice(at, 1)[0];
  });
  return { ...saved, scores };
}

export const eggExtras = (edition: Edition): Extras<EggState, Button, Records, RecordEvent, EggSetup> => ({
  rules: 1,
  levels: edition.layouts,
  standing,
  setupOf,
  parseSetup,
  begin: (saved, setup) => ({
    ...createEgg(edition).start(recordsFor(saved, setup), 0),
    scene: { name: "ready" },
    match: startMatch(edition.layouts, setup.players, setup.level),
  }),
  markAssisted({ match }) {
    match.assisted = true;
  },
  // The score goes in without a name, and the name follows.
  entryOf: (event) => (event.type === "level" ? undefined : { name: event.name, score: event.score }),
  achievements: ACHIEVEMENTS,
});
