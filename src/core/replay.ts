import { readEnvelope } from "./envelope.ts";
import type { Extras, Standing } from "./extras.ts";
import type { AnyGame } from "./game.ts";
import type { Input } from "./input.ts";
import {
  isStoredRecording,
  lengthOf,
  openRecording,
  recordingOf,
  type StoredRecording,
  storeRecording,
} from "./recording.ts";
import { isRecord, isWhole } from "./save.ts";
import { createTimeline, FOR_SEEKING, type Timeline } from "./timeline.ts";

/** A game whose runs can be recorded. */
export interface Replayable<State = unknown, Saved = unknown, Event = unknown, Setup = unknown> {
  readonly game: AnyGame<State, string, Saved, Event>;
  readonly extras: Extras<State, string, Saved, Event, Setup>;
}

/** One run, as a file holds it. `ticks`, `ms` and `score` are claims, which playing it checks. */
export interface Replay extends StoredRecording {
  readonly game: string;
  readonly rules: number;
  readonly levels: string;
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

const DAMAGED = "This replay is damaged or cut short.";
const TOO_LONG = "This replay is over the limit of 24 hours of play.";

/** FNV-1a over the JSON. It tells sets of levels apart, and is no defence against forgery. */
export function hashOf(data: unknown): string {
  let hash = 0x811c_9dc5;
  for (const character of JSON.stringify(data)) hash = Math.imul(hash ^ character.charCodeAt(0), 0x0100_0193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

/** The replay of a timeline, up to its present tick. */
export function replayOf(
  { game, extras }: Replayable,
  { now, recording }: Timeline,
  { setup, standing, assisted }: { setup: unknown; standing: Standing; assisted: boolean },
): Replay {
  const { table, score } = standing;
  const [levels, ms] = [hashOf(extras.levels), Math.round(now.ms)];
  const claims = { game: game.id, rules: extras.rules, levels, table, ticks: now.ticks, ms, score, assisted };
  return { ...claims, setup, ...storeRecording(recording, now.ticks) };
}

/** Plays inputs from a setup, until they end or the run is over, and gives the replay. */
export function makeReplay(replayable: Replayable, setup: unknown, inputs: Iterable<Input>): Replay {
  const { game, extras } = replayable;
  const timeline = createTimeline(game, extras.begin(game.save.fresh(), setup), FOR_SEEKING, recordingOf(inputs));
  return replayOf(replayable, timeline, { setup, standing: playThrough(extras, timeline), assisted: false });
}

/** Gives the last standing. A run that was left, and not finished, has none on its last tick. */
function playThrough(extras: Extras, timeline: Timeline): Standing {
  let last = extras.standing(timeline.now.state) as Standing;
  for (const end = lengthOf(timeline.recording); timeline.now.ticks < end && !last.over; ) {
    timeline.replay();
    if (timeline.now.ms > LONGEST_REPLAY_MS) throw new Error(TOO_LONG);
    last = extras.standing(timeline.now.state) ?? { ...last, over: true };
  }
  return last;
}

export const encodeReplay = (replay: Replay): string =>
  `${JSON.stringify({ format: FORMAT, version: VERSION, ...replay })}\n`;

export const isReplay = (data: unknown): data is Replay =>
  isRecord(data) &&
  [data.game, data.levels, data.table].every((text) => typeof text === "string") &&
  [data.rules, data.ticks, data.ms].every((number) => isWhole(number, 0, Number.MAX_SAFE_INTEGER)) &&
  Number.isInteger(data.score) &&
  typeof data.assisted === "boolean" &&
  "setup" in data &&
  isStoredRecording(data);

export function decodeReplay(text: string): Replay {
  const { format: _, version: __, ...replay } = readEnvelope(text, FORMAT, VERSION, "replay");
  if (!isReplay(replay)) throw new Error(DAMAGED);
  if (replay.ms > LONGEST_REPLAY_MS) throw new Error(TOO_LONG);
  return replay;
}

/** Checks that this game can play a replay, and gives its setup. */
export function setupIn({ game, extras }: Replayable, replay: Replay): unknown {
  if (replay.game !== game.id) throw new Error(`This replay is of another game, "${replay.game}".`);
  if (replay.rules > extras.rules) throw new Error("This replay is from a newer version of the game.");
  if (replay.rules < extras.rules) throw new Error("This replay is from an older version of the game.");
  if (replay.levels !== hashOf(extras.levels)) {
    throw new Error("This replay was made with other levels, such as those on an original disc.");
  }
  const setup = extras.parseSetup(replay.setup);
  const buttons = replay.inputs.flatMap(({ held = [], pressed = [] }) => [...held, ...pressed]);
  if (setup === undefined || !buttons.every((button) => Object.hasOwn(game.keys, button))) throw new Error(DAMAGED);
  return setup;
}

/** Plays a replay to its end, where the timeline is left. Throws if it does not do what it claims. */
export function verifyReplay(replayable: Replayable, replay: Replay): Timeline {
  const { game, extras } = replayable;
  const first = extras.begin(game.save.fresh(), setupIn(replayable, replay));
  if (replay.assisted) extras.markAssisted(first);
  const timeline = createTimeline(game, first, FOR_SEEKING, openRecording(replay));
  const { score, table } = playThrough(extras, timeline);
  const { ticks, ms } = timeline.now;
  if (ticks !== replay.ticks || score !== replay.score) {
    throw new Error(
      `This replay claims ${replay.ticks} ticks and a score of ${replay.score}, but plays for ${ticks} and scores ${score}.`,
    );
  }
  if (ticks < lengthOf(timeline.recording) || Math.round(ms) !== replay.ms || table !== replay.table) {
    throw new Error(DAMAGED);
  }
  return timeline;
}
