import type { ReplaySupport, RunStatus } from "../../core/replay/support.ts";
import { isRecord } from "../../core/save.ts";
import { fields, listOf, optional, parserOf, text, where, whole } from "../../core/schema.ts";
import { attenuationOf, SILENT } from "../../machines/bbc/sound/registers.ts";
import { ACHIEVEMENTS } from "./achievements.ts";
import type { Button } from "./buttons.ts";
import { smoothMotion } from "./draw/smooth.ts";
import type { Edition } from "./edition.ts";
import { createEgg } from "./game.ts";
import { readLevel, writeLevel } from "./level-file.ts";
import { MOST_PLAYERS, playerOf, startMatch } from "./match.ts";
import { RECORDS, type RecordEvent, type Records } from "./records.ts";
import type { Layout } from "./rules/grid.ts";
import { LAST_LEVEL } from "./rules/round.ts";
import type { EggState, Scene } from "./state.ts";

interface Campaign {
  readonly players: number;
  readonly level: number;
  /**
   * With several players, the ten scores to beat. One who is out signs the table while the others wait, so the table
   * decides what the keys that follow mean.
   */
  readonly toBeat?: readonly number[];
}

/** A game of the edition's levels, or one player on a player-made level, given as its file's text. */
export type EggSetup = Campaign | { readonly custom: string };

const MENUS: readonly Scene["name"][] = ["title", "keys", "players", "lateName"];
const ENDINGS: readonly Scene["name"][] = ["gameOver", "name", "named"];

function runStatus({ scene, match }: EggState): RunStatus | undefined {
  if (MENUS.includes(scene.name)) return undefined;
  const { players, isPractice, current } = match;
  return {
    table: match.custom ? "Custom level" : isPractice ? "Practice" : "High scores",
    score: Math.max(...players.map(({ score }) => score)),
    over: ENDINGS.includes(scene.name) && players.every(({ lives }) => lives === 0),
    ...(players.length > 1 && { player: current }),
  };
}

/** The name is left out, since the game does not show it. */
export const setupOn = (layout: Layout): EggSetup => ({ custom: writeLevel({ name: "", layout }) });

const custom = (text: string): EggSetup => setupOn(readLevel(text).layout);

function setupOf({ match, records }: EggState): EggSetup {
  if (match.custom) return setupOn(match.custom);
  const setup = { players: match.players.length, level: match.players[0].level };
  return setup.players > 1 ? { ...setup, toBeat: records.scores.map(({ score }) => score) } : setup;
}

const isTable = (scores: readonly number[]): boolean =>
  !!RECORDS.parse({ ...RECORDS.fresh(), scores: scores.map((score) => ({ score, name: "" })) }, RECORDS.version);

const CAMPAIGN = where(
  fields<Campaign>({
    players: whole(1, MOST_PLAYERS),
    level: whole(1, LAST_LEVEL),
    toBeat: optional(where(listOf(whole()), isTable)),
  }),
  ({ players, toBeat }) => players > 1 === (toBeat !== undefined),
);

const parseSetup = parserOf((data) =>
  isRecord(data) && "custom" in data ? custom(text()(data.custom)) : CAMPAIGN(data),
);

/** The table as it was when the game began, with the names that are still known. */
function recordsFor(saved: Records, { toBeat }: Campaign): Records {
  if (!toBeat) return saved;
  const known = [...saved.scores];
  const scores = toBeat.map((score) => {
    const at = known.findIndex((entry) => entry.score === score);
    return at < 0 ? { score, name: "-" } : known.splice(at, 1)[0];
  });
  return { ...saved, scores };
}

function begin(edition: Edition, saved: Records, setup: EggSetup): EggState {
  const { start } = createEgg(edition);
  if ("custom" in setup) {
    const { layout } = readLevel(setup.custom);
    const match = { ...startMatch([layout], 1, 1), isPractice: true, custom: layout };
    return { ...start(saved, 0), scene: { name: "drawing" }, match };
  }
  const match = startMatch(edition.layouts, setup.players, setup.level);
  return { ...start(recordsFor(saved, setup), 0), scene: { name: "ready" }, match };
}

export const eggReplaySupport = (
  edition: Edition,
): ReplaySupport<EggState, Button, Records, RecordEvent, EggSetup> => ({
  rules: 1,
  levels: edition.layouts,
  levelSet: edition.id === "egg" ? "08788692" : undefined,
  levelIn: ({ match }) => (match.custom ? undefined : (playerOf(match).level - 1) % edition.layouts.length),
  silence: [0, 1, 2, 3].map((channel) => ({ ms: 0, register: attenuationOf(channel), value: SILENT })),
  runStatus,
  setupOf,
  parseSetup,
  begin: (saved, setup) => begin(edition, saved, setup),
  custom,
  markAssisted({ match }) {
    match.assisted = true;
  },
  // The score goes in without a name, and the name follows.
  entryOf: (event) => (event.type === "level" ? undefined : { name: event.name, score: event.score }),
  smooth: smoothMotion(edition.pictures),
  achievements: ACHIEVEMENTS,
});
