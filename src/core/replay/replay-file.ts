import { readFileHeader } from "../file-header.ts";
import type { AnyGame } from "../game.ts";
import { anything, fields, flag, listOf, optional, parserOf, type Schema, text, whole } from "../schema.ts";
import { lengthOf, openRecording, STORED_RECORDING, type StoredRecording, storeRecording } from "./recording.ts";
import type { Run } from "./run.ts";
import type { ReplaySupport } from "./support.ts";

/** A game whose runs can be recorded. */
export interface Replayable<State = unknown, Saved = unknown, Event = unknown, Setup = unknown> {
  readonly game: AnyGame<State, string, Saved, Event>;
  readonly replaySupport: ReplaySupport<State, string, Saved, Event, Setup>;
  /** The game as it was before each change to its rules or to a level, the latest first, for the replays of its day. */
  readonly earlier?: readonly Replayable<State, Saved, Event, Setup>[];
}

/** One run, as a file holds it. `ticks`, `ms` and `score` are claims, which playing it checks. */
export interface Replay extends StoredRecording {
  readonly game: string;
  readonly rules: number;
  /** The name of the set of levels. */
  readonly levels: string;
  /** The hashes of the built-in levels that it plays. */
  readonly played?: readonly string[];
  readonly table: string;
  readonly ticks: number;
  readonly ms: number;
  readonly score: number;
  readonly assisted: boolean;
  readonly setup: unknown;
}

const FORMAT = "Bedroom Arcade replay";
const VERSION = 1;

const LONGEST_REPLAY_MS = 24 * 60 * 60 * 1000;

export const DAMAGED_REPLAY = "This replay is damaged or cut short.";
const TOO_LONG = "This replay is over the limit of 24 hours of play.";

/** FNV-1a over the JSON. It tells sets of levels apart, and is no defence against forgery. */
export function hashOf(data: unknown): string {
  let hash = 0x811c_9dc5;
  for (const character of JSON.stringify(data)) hash = Math.imul(hash ^ character.charCodeAt(0), 0x0100_0193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

export const levelSetOf = ({ levelSet, levels }: ReplaySupport): string => levelSet ?? hashOf(levels);

/** The replay of a run, up to its present tick. */
export function replayOf({ replayable, timeline, setup, runStatus, assisted, levels }: Run): Replay {
  const { game, replaySupport } = replayable;
  const { now, recording } = timeline;
  return {
    game: game.id,
    rules: replaySupport.rules,
    levels: levelSetOf(replaySupport),
    ...(replaySupport.levelIn && { played: [...levels].map((place) => hashOf(replaySupport.levels[place])) }),
    table: runStatus.table,
    ticks: now.ticks,
    ms: Math.round(now.ms),
    score: runStatus.score,
    assisted,
    setup,
    ...storeRecording(recording, now.ticks),
  };
}

export const encodeReplay = (replay: Replay): string =>
  `${JSON.stringify({ format: FORMAT, version: VERSION, ...replay })}\n`;

const CLAIMS = fields<Omit<Replay, keyof StoredRecording>>({
  game: text(),
  rules: whole(),
  levels: text(),
  played: optional(listOf(text())),
  table: text(),
  ticks: whole(),
  ms: whole(),
  score: whole(Number.MIN_SAFE_INTEGER),
  assisted: flag(),
  setup: anything,
});

export const REPLAY: Schema<Replay> = (data) => ({ ...CLAIMS(data), ...STORED_RECORDING(data) });

/** Refuses, without playing it, a replay that is past the limit or is at odds with itself. */
export function checkLength(replay: Replay): void {
  if (replay.ms > LONGEST_REPLAY_MS) throw new Error(TOO_LONG);
  const recorded = lengthOf(openRecording(replay));
  if (recorded !== replay.ticks) {
    throw new Error(`This replay claims ${replay.ticks} ticks, but holds the input for ${recorded}.`);
  }
}

export function decodeReplay(text: string): Replay {
  const replay = parserOf(REPLAY)(readFileHeader(text, FORMAT, VERSION, "replay"));
  if (!replay) throw new Error(DAMAGED_REPLAY);
  checkLength(replay);
  return replay;
}

/** Why this version of a game cannot play a replay, if it cannot. */
function objectionOf({ game, replaySupport }: Replayable, replay: Replay): string | undefined {
  if (replay.game !== game.id) return `This replay is of another game, "${replay.game}".`;
  if (replay.rules > replaySupport.rules) return "This replay is from a newer version of the game.";
  if (replay.rules < replaySupport.rules) return "This replay is from an older version of the game.";
  const isOfThisSet = replay.levels === levelSetOf(replaySupport);
  const hashes = replaySupport.levels.map(hashOf);
  if (replay.played?.every((hash) => hashes.includes(hash)) ?? isOfThisSet) return undefined;
  return isOfThisSet
    ? "This replay plays a level that is different in this version of the game."
    : "This replay was made with other levels, such as those on an original disc.";
}

/** Finds the version of a game that plays a replay, and the replay's setup. Throws if there is none. */
export function openReplay(replayable: Replayable, replay: Replay): { version: Replayable; setup: unknown } {
  const fitting = [replayable, ...(replayable.earlier ?? [])].filter((one) => !objectionOf(one, replay));
  // One that does not say which levels it plays is from before any was changed.
  const version = fitting.at(replay.played ? 0 : -1);
  if (!version) throw new Error(objectionOf(replayable, replay));
  const setup = version.replaySupport.parseSetup(replay.setup);
  const buttons = replay.inputs.flatMap(({ held = [], pressed = [] }) => [...held, ...pressed]);
  if (setup === undefined || !buttons.every((button) => Object.hasOwn(version.game.keys, button))) {
    throw new Error(DAMAGED_REPLAY);
  }
  return { version, setup };
}
